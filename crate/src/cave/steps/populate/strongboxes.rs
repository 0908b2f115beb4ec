//! Places the gems that pay for a risk: in guarded branches, behind the short way's door, in the
//! path of a flood, and in a secret.

use super::Populator;
use super::items::{EVERYDAY, PRIZE, TREASURE};
use crate::cave::model::{Placed, Region, Strongbox};
use crate::cave::steps::plan::Purpose;
use crate::content::Role;
use crate::dice::Dice;

impl Populator<'_> {
    pub(super) fn add_strongboxes(&mut self, dice: &mut Dice) {
        let (spec, layout) = (self.spec, self.layout);
        let guarded = self.branches.iter().filter(|branch| branch.is_guarded);
        let mut hoards: Vec<_> = guarded.map(|branch| (branch.area, spec.branch_gems())).collect();
        hoards.extend(self.dug.area_for(Purpose::ShortWay).zip(Some(spec.caves.two_doors.gems)));
        for (area, gems) in hoards {
            let spot = self.take_spot(area, |_, _| true, dice);
            self.population.strongboxes.extend(spot.map(|at| Strongbox {
                at,
                items: vec![],
                gems,
            }));
        }

        for puzzle in &layout.puzzles {
            if let &[at, beside, ..] = puzzle.flooded_tiles() {
                let gems = spec.caves.flood.gems;
                self.population.strongboxes.push(Strongbox { at, items: vec![], gems });
                let treasure = spec.shuffled_items(TREASURE, |_| true, dice).pop();
                self.population.items.extend(treasure.map(|id| Placed { id, at: beside }));
            }
        }

        let hidden = layout.areas.iter().find(|area| area.region == Region::Secret);
        if let Some((area, secret)) = hidden.zip(layout.secret.as_ref()) {
            let mut items = spec.shuffled_items(PRIZE, |_| true, dice);
            items.truncate(1);
            // A passage saves a walk, and a cache makes up for that with food, which is never wasted.
            if secret.walls.len() == 1 {
                let is_food = |role| matches!(role, Role::Food { .. });
                let mut food = |worth| spec.shuffled_items(worth, is_food, dice).pop();
                items.extend(food(TREASURE).or_else(|| food(EVERYDAY)));
            }
            let gems = spec.caves.secrets.gems;
            self.population.strongboxes.push(Strongbox { at: area.centre, items, gems });
        }
    }
}
