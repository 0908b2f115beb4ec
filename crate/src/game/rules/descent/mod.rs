//! Going down: leaving a cave, stopping at home, and arriving in the next section.

mod actions;
mod home;
mod new_run;
mod route;

use std::sync::Arc;

pub use actions::{DescentAction, plan_descend, plan_way};
#[cfg(all(test, not(target_arch = "wasm32")))]
pub use home::come_home;
pub use home::{plan_pick, redraw_offer, serve, supper};
pub use new_run::{RunSetup, origin_of_seed};
pub use route::Route;

use super::{
    Bounty, Dungeon, Event, GaspTiming, Keyring, RunPhase, STEADY, Section, State, Who, artifacts,
    climate, dungeon, puzzles,
};
use crate::cave::{self, Cave, CaveRequest, ForcedCamp, Location};
use crate::content::Content;
use crate::content::rule::Trigger;
use crate::dice::Seed;
use crate::geology::Geology;

/// Whether the exit at `depth` wins the run.
pub fn is_last_floor(
    content: &Content,
    depth: u32,
    route: &Route,
    dungeon: Option<&Dungeon>,
) -> bool {
    dungeon.map_or(depth == route.last_depth(content), |dungeon| dungeon.ahead.is_empty())
}

/// Makes the cave at `location` and adds it to `route`. It has the camp of `bounty`, if that is for
/// its depth.
fn generate_cave(
    content: &Content,
    geology: &Arc<Geology>,
    seed: &Seed,
    route: &mut Route,
    location: Location,
    bounty: Option<&Bounty>,
) -> Cave {
    let by_bounty = bounty.filter(|one| one.depth == location.depth).map(|one| one.camp.clone());
    let cave = cave::generate(&CaveRequest {
        content,
        seed,
        geology: geology.clone(),
        location: location.clone(),
        earlier: &route.caves,
        has_two_ways: route.has_two_ways_from(content, &location),
        forced_camp: ForcedCamp { by_hand: None, by_bounty },
    });
    route.caves.push(location);
    cave
}

impl State {
    fn enter_generated_cave(&mut self) {
        let Self { ref content, ref geology, ref seed, ref mut route, depth, .. } = *self;
        let location = route.follow(content, seed, depth, &self.section.layout.network);
        let cave = generate_cave(content, geology, seed, route, location, self.bounty.as_ref());
        self.section = Section::new(content, cave, seed, depth);
        self.section.weather = climate::weather(content, seed, depth);
        dungeon::forget_zone_notes(self);
        self.player.power = STEADY;
        self.arrive();
    }

    /// Puts the player at the start of `section`, and fires all that waits for a new cave.
    pub fn arrive(&mut self) {
        self.phase = RunPhase::Playing;
        artifacts::update_sets(self);
        self.player.body.at = self.section.layout.start;
        self.player.body.stamina = self.actors().max_stamina(Who::Player, self.rulebook());
        self.keys = Keyring::default();
        self.emit(Event::Arrived);
        self.gather_company();
        climate::apply_time_of_day(self.glow_phase(), self.actors_mut());
        self.look();
        if self.section.waystation.is_none() {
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
}
