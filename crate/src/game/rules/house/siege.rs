//! The last guardian's final phase, which is fought inside the house if there is one.

use std::collections::BTreeMap;

use crate::game::rules::{Activity, Actors, Awareness, Creature, Event, State, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// The intruders start this many steps from the player, or as near to that as the house allows.
const OPENING_DISTANCE: i32 = 6;

impl State {
    /// Moves the fight indoors if its time has come. Call it only at the end of an action, since it
    /// renumbers the creatures.
    pub(in crate::game::rules) fn begin_siege_if_due(&mut self) {
        let is_last_cave =
            self.is_playing() && self.outside.is_none() && self.depth == self.content.last_depth();
        let Some(house) = self.house.as_ref().filter(|_| is_last_cave) else { return };
        let Some(index) = guardian_in_last_phase(self.actors()) else { return };

        let followers = self.content.house.stages[house.stage].intruders;
        self.drop_key(index);
        let guardian = self.section.creatures.remove(index);
        let summoned: Vec<Creature> =
            self.section.creatures.extract_if(.., |one| one.summoned).collect();
        self.climb_in();
        if let Some(outside) = &mut self.outside {
            outside.besieged = true;
        }

        let intruders = [guardian].into_iter().chain(summoned.into_iter().take(followers));
        for (mut intruder, at) in intruders.zip(opening_spots(self.actors())) {
            intruder.body.at = at;
            self.section.creatures.push(Creature {
                home: at,
                awareness: Awareness::hunting(&self.content, self.here()),
                activity: Activity::Recovering(1),
                ready_at: BTreeMap::new(),
                ..intruder
            });
        }
        self.remember_creatures();
        self.actors_mut().announce(Who::Creature(0), |by| Event::Besieged { by });
    }
}

fn guardian_in_last_phase(actors: Actors) -> Option<usize> {
    actors.guardian().filter(|&index| {
        usize::from(actors.section.creatures[index].phase) == actors.monster(index).phases.len()
    })
}

/// The free tiles of the house, the best for an intruder first.
fn opening_spots(actors: Actors) -> Vec<Pos> {
    let (here, reachable) = (actors.here(), actors.section.reachable_on_foot());
    let is_free = |&at: &Pos| reachable[at] && actors.who_is_at(at).is_none();
    let mut spots: Vec<_> = reachable.positions().filter(is_free).collect();
    spots.stable_sort_by_key(|at| {
        ((at.steps_to(here) - OPENING_DISTANCE).abs(), at.distance_squared(here))
    });
    spots
}
