//! Side branches are added after locking, so that treasure can never hide a key.

use super::{Chamber, Passage, Plan};
use crate::cave::recipe::Recipe;
use crate::dice::Dice;

const TRIES: usize = 10;

impl Plan {
    /// Hangs each branch from a different chamber, and fails if too few fit.
    pub fn add_branches(&mut self, recipe: &Recipe, dice: &mut Dice) -> Option<()> {
        let rules = &recipe.caves.branches;
        let wanted = dice.roll(recipe.section.branches);
        // The goal room comes last, and is left to the exit.
        let mut hosts: Vec<usize> = (0..self.chambers.len() - 1).collect();
        dice.shuffle(&mut hosts);
        let mut added = 0;
        for host in hosts {
            if added == wanted {
                break;
            }
            let branch = added as u8;
            let room = recipe.room_for_camp(branch);
            let Some(first) = self.extend(host, branch, room, Passage::BranchMouth, recipe, dice)
            else {
                continue;
            };
            if room.is_none() && dice.percent(rules.second_chamber_percent) {
                self.extend(first, branch, None, Passage::Open, recipe, dice);
            }
            added += 1;
        }
        // Dropping a branch because its camp did not fit would bend the odds.
        let is_fair = added == wanted || recipe.room_for_camp(added as u8).is_none();
        (added >= recipe.section.branches.low && is_fair).then_some(())
    }

    fn extend(
        &mut self,
        parent: usize,
        branch: u8,
        room: Option<i32>,
        passage: Passage,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<usize> {
        let rolled = Chamber::roll(self.chambers[parent].region, recipe, dice);
        let radius = (rolled.radius - 1).max(rolled.shape.least_radius());
        let chamber = Chamber {
            branch: Some(branch),
            radius: room.unwrap_or(radius),
            hollow: room.map(|room| room.min(radius)),
            ..rolled
        };
        let placed = (0..TRIES).find_map(|_| self.try_beside(parent, chamber, recipe, dice))?;
        Some(self.attach(parent, placed, passage))
    }
}
