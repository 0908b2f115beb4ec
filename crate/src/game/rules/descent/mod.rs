//! Going down: leaving a cave, choosing an Artifact, and arriving in the next section.

mod actions;
mod new_run;

use std::sync::Arc;

pub use actions::{DescentAction, meal, plan_choice, plan_descend};
pub use new_run::RunSetup;

use super::{
    Bounty, Dungeon, Event, GaspTiming, House, Keyring, RunPhase, Section, State, Who, climate,
    dungeon, puzzles,
};
use crate::cave::{self, Cave, CaveRequest, ForcedCamp, Location};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;

/// Whether the exit at `depth` wins the run.
pub fn is_last_floor(content: &Content, depth: u32, dungeon: Option<&Dungeon>) -> bool {
    dungeon.map_or(depth == content.last_depth(), |dungeon| dungeon.ahead.is_empty())
}

/// The cave at `depth`, with the camp of `bounty` in it if that is for this depth.
fn generate_cave(
    content: &Content,
    geology: &Arc<Geology>,
    seed: &Seed,
    depth: u32,
    bounty: Option<&Bounty>,
) -> Cave {
    let by_bounty = bounty.filter(|bounty| bounty.depth == depth).map(|bounty| bounty.camp.clone());
    cave::generate(&CaveRequest {
        content,
        seed,
        geology: geology.clone(),
        location: Location::at_depth(content, seed, depth),
        forced_camp: ForcedCamp { by_hand: None, by_bounty },
    })
}

impl State {
    pub fn make_offer(&mut self) {
        let count =
            self.rulebook().for_player(Quantity::Offers, self.content.tuning.artifacts.offered);
        self.phase =
            RunPhase::Choosing { offer: self.draw_artifacts("offer", count.max(1) as usize) };
    }

    fn enter_generated_cave(&mut self) {
        let Self { ref content, ref geology, ref seed, depth, .. } = *self;
        let cave = generate_cave(content, geology, seed, depth, self.bounty.as_ref());
        self.section = Section::new(content, cave, seed, depth);
        self.section.weather = climate::weather(content, seed, depth);
        dungeon::forget_zone_notes(self);
        self.arrive();
    }

    /// Puts the player at the start of `section`, and fires all that waits for a new cave.
    pub fn arrive(&mut self) {
        self.phase = RunPhase::Playing;
        self.player.body.at = self.section.layout.start;
        self.player.body.stamina = self.actors().max_stamina(Who::Player, self.rulebook());
        self.keys = Keyring::default();
        self.emit(Event::Arrived);
        self.gather_company();
        climate::apply_time_of_day(self.glow_phase(), self.actors_mut());
        self.look();
        if self.section.waystation.is_none() {
            self.house.iter_mut().for_each(House::renew_services);
            self.point_to_bounty();
            self.fire(Trigger::SectionBegins, Who::Player, None);
            while self.release_gasp(GaspTiming::Arrival) {}
            self.cross_zones(None);
            puzzles::meet_puzzles(self);
        }
        // This comes last, so that the news of the place does not push it out of the log.
        for item in self.pack.take_overflow() {
            self.store_or_drop(item);
        }
    }

    fn draw_artifacts(&mut self, purpose: &str, count: usize) -> Vec<Id> {
        // The floors of a dungeon may all be of one depth, and must still get different offers.
        let place = self.dungeon.as_ref().map_or(self.depth, |dungeon| dungeon.number);
        self.artifacts.draw(&self.content, self.seed.dice(purpose, place), count)
    }
}
