//! Supplies on the main route, treasure in the side branches, prizes in the alcoves.

use super::Stocking;
use crate::cave::{Placed, Region};
use crate::content::{Id, ItemKind, Role};
use crate::dice::Dice;
use crate::stable_sort::StableSort as _;

const EVERYDAY: i32 = 1;
const TREASURE: i32 = 2;
const PRIZE: i32 = 3;

impl Stocking<'_> {
    pub(super) fn lay_items(&mut self, dice: &mut Dice) {
        self.lay_supplies(dice);
        let mut treasures = self.recipe.deck(TREASURE, |_| true, dice).into_iter().cycle();
        for promise in self.promises.clone().into_iter().filter(|promise| promise.treasure) {
            self.lay(treasures.next(), promise.area, dice);
        }
        let prizes = self.recipe.deck(PRIZE, |_| true, dice);
        let alcoves =
            self.layout.areas.iter().filter(|area| matches!(area.region, Region::Alcove(_)));
        let placed = alcoves.zip(prizes).map(|(alcove, id)| Placed { id, at: alcove.centre });
        self.population.items.extend(placed);
        self.hide_bone_key(dice);
    }

    fn lay_supplies(&mut self, dice: &mut Dice) {
        let section = self.recipe.section;
        let is_food: fn(Role) -> bool = |role| matches!(role, Role::Food { .. });
        let weapons = i32::from(dice.percent(self.recipe.caves.weapon_percent));
        let wants = [
            (dice.roll(section.foods), is_food),
            (weapons, |role| matches!(role, Role::Weapon { .. })),
            (dice.roll(section.finds), |role| {
                !matches!(role, Role::Weapon { .. } | Role::Food { .. })
            }),
        ];
        let mut areas = self.rounds(dice);
        for (count, suits) in wants {
            let deck = self.recipe.deck(EVERYDAY, suits, dice).into_iter().cycle();
            for (item, area) in deck.take(count as usize).zip(&mut areas) {
                self.lay(Some(item), area, dice);
            }
        }
    }

    pub(super) fn lay_forage(&mut self, dice: &mut Dice) {
        let recipe = self.recipe;
        for (parts, area) in recipe.caves.forage.iter().zip(self.rounds(dice)) {
            let suits = |(_, kind): &(&Id, &ItemKind)| {
                let is_local =
                    kind.depths.is_some_and(|depths| depths.holds(recipe.likeness as i32));
                (is_local && parts.iter().any(|part| kind.fills.first() == Some(part))).into()
            };
            let found = dice.weighted(recipe.content.items.iter(), suits);
            self.lay(found.map(|(id, _)| id.clone()), area, dice);
        }
    }

    /// It lies no later on the route than the alcoves, so that nobody walks back to use it.
    fn hide_bone_key(&mut self, dice: &mut Dice) {
        let layout = self.layout;
        let Some(alcove) = layout.alcoves.first() else { return };
        let stage = |region| match region {
            Region::Start => Some(0),
            Region::Lock(lock) => Some(lock + 1),
            Region::Sealed | Region::Alcove(_) => None,
        };
        let sides = alcove.bars.neighbours().into_iter();
        let latest = sides.filter_map(|side| stage(layout.area(side).region)).max();
        let mut areas = self.route.clone();
        dice.shuffle(&mut areas);
        if dice.percent(self.recipe.caves.alcoves.key_in_branch_percent) {
            // A branch with no treasure of its own has first claim.
            let mut promises = self.promises.clone();
            promises.stable_sort_by_key(|promise| promise.treasure);
            areas.splice(0..0, promises.iter().map(|promise| promise.area));
        }
        self.population.bone_key = (areas.into_iter())
            .filter(|&area| stage(layout.areas[area].region) <= latest)
            .find_map(|area| self.take_spot(area, |_, _| true, dice));
    }

    fn lay(&mut self, item: Option<Id>, area: usize, dice: &mut Dice) {
        if let Some((id, at)) = item.zip(self.take_spot(area, |_, _| true, dice)) {
            self.population.items.push(Placed { id, at });
        }
    }
}
