//! Plans the shortcuts and ledges, which cut the walk from a key back to its door.

use super::{CavePlan, Passage};
use crate::cave::spec::Spec;
use crate::dice::Dice;
use crate::grid::Pos;

impl CavePlan {
    /// Adds the shortcut that saves most, if any saves enough. Every chamber placed so far has been
    /// reached before `key_room`, so a shortcut from there leads to nothing new.
    pub(super) fn add_shortcut(
        &mut self,
        key_room: usize,
        junction: usize,
        spec: &Spec,
        dice: &mut Dice,
    ) {
        let rules = &spec.caves.shortcuts;
        let steps = self.steps_from(junction);
        let room = self.chambers[key_room];
        let total = |&to: &usize| room.centre.steps_to(self.chambers[to].centre) + steps[to];
        let can_be_dug = |&to: &usize| {
            self.chambers[to].purpose.is_shared() && self.can_join(to, key_room, rules.longest)
        };
        let best = (0..key_room)
            .filter(|to| total(to) + rules.least_saving <= steps[key_room])
            .filter(can_be_dug)
            .min_by_key(total);
        if let Some(to) = best {
            let passage =
                if dice.percent(spec.ledge_percent) { Passage::Ledge } else { Passage::Shortcut };
            self.link(to, key_room, passage, Pos::default());
        }
        self.retraced_steps += steps[best.unwrap_or(key_room)];
    }

    /// How far each chamber is from `origin`, by the tunnels planned so far.
    fn steps_from(&self, origin: usize) -> Vec<i32> {
        let mut steps = vec![i32::MAX / 2; self.chambers.len()];
        steps[origin] = 0;
        let mut improved = true;
        while std::mem::take(&mut improved) {
            // Links run from the root outwards, so one sweep up and one down settle a plain tree.
            for link in self.links.iter().rev().chain(&self.links) {
                for (near, far) in [(link.from, link.to), (link.to, link.from)] {
                    if steps[near] + link.steps < steps[far] {
                        steps[far] = steps[near] + link.steps;
                        improved = true;
                    }
                }
            }
        }
        steps
    }
}
