//! Places the items: supplies on the main route, treasure in the side branches and prizes in the
//! alcoves.

use super::Populator;
use crate::cave::model::{Placed, Region};
use crate::content::{Id, ItemKind, Role};
use crate::dice::Dice;
use crate::stable_sort::StableSort as _;

/// These are the values of an item's `worth` in content/.
pub(super) const EVERYDAY: i32 = 1;
pub(super) const TREASURE: i32 = 2;
pub(super) const PRIZE: i32 = 3;

impl Populator<'_> {
    pub(super) fn add_items(&mut self, dice: &mut Dice) {
        self.add_supplies(dice);
        let mut treasures = self.spec.shuffled_items(TREASURE, |_| true, dice).into_iter().cycle();
        for branch in self.branches.clone().into_iter().filter(|branch| branch.treasure) {
            self.add_item(treasures.next(), branch.area, dice);
        }
        let prizes = self.spec.shuffled_items(PRIZE, |_| true, dice);
        let alcoves =
            self.layout.areas.iter().filter(|area| matches!(area.region, Region::Alcove(_)));
        let placed = alcoves.zip(prizes).map(|(alcove, id)| Placed { id, at: alcove.centre });
        self.population.items.extend(placed);
        self.hide_bone_key(dice);
    }

    fn add_supplies(&mut self, dice: &mut Dice) {
        let section = self.spec.settings;
        let is_food: fn(Role) -> bool = |role| matches!(role, Role::Food { .. });
        let weapons = i32::from(dice.percent(self.spec.caves.weapon_percent));
        let wants = [
            (dice.roll(section.foods), is_food),
            (weapons, |role| matches!(role, Role::Weapon { .. })),
            (dice.roll(section.finds), |role| {
                !matches!(role, Role::Weapon { .. } | Role::Food { .. })
            }),
        ];
        let mut areas = self.route_areas_in_turn(dice);
        for (count, suits) in wants {
            let items = self.spec.shuffled_items(EVERYDAY, suits, dice).into_iter().cycle();
            for (item, area) in items.take(count as usize).zip(&mut areas) {
                self.add_item(Some(item), area, dice);
            }
        }
    }

    pub(super) fn add_forage(&mut self, dice: &mut Dice) {
        let spec = self.spec;
        for (parts, area) in spec.caves.forage.iter().zip(self.route_areas_in_turn(dice)) {
            let suits = |(_, kind): &(&Id, &ItemKind)| {
                let is_local =
                    kind.depths.is_some_and(|depths| depths.holds(spec.template_depth as i32));
                (is_local && parts.iter().any(|part| kind.fills.first() == Some(part))).into()
            };
            let found = dice.weighted(spec.content.items.iter(), suits);
            self.add_item(found.map(|(id, _)| id.clone()), area, dice);
        }
    }

    /// The bone key lies no later on the route than the alcoves, so that nobody walks back to use
    /// it.
    fn hide_bone_key(&mut self, dice: &mut Dice) {
        let layout = self.layout;
        let Some(alcove) = layout.alcoves.first() else { return };
        let gates_passed = |region| match region {
            Region::Start => Some(0),
            Region::Lock(lock) => Some(lock + 1),
            Region::Sealed | Region::Alcove(_) | Region::Secret => None,
        };
        let sides = alcove.bars.neighbours().into_iter();
        let latest = sides.filter_map(|side| gates_passed(layout.area(side).region)).max();
        let mut areas = self.route.clone();
        dice.shuffle(&mut areas);
        if dice.percent(self.spec.caves.alcoves.key_in_branch_percent) {
            // A branch with no treasure of its own has first claim.
            let mut branches = self.branches.clone();
            branches.stable_sort_by_key(|branch| branch.treasure);
            areas.splice(0..0, branches.iter().map(|branch| branch.area));
        }
        self.population.bone_key = (areas.into_iter())
            .filter(|&area| gates_passed(layout.areas[area].region) <= latest)
            .find_map(|area| self.take_spot(area, |_, _| true, dice));
    }

    fn add_item(&mut self, item: Option<Id>, area: usize, dice: &mut Dice) {
        if let Some((id, at)) = item.zip(self.take_spot(area, |_, _| true, dice)) {
            self.population.items.push(Placed { id, at });
        }
    }
}
