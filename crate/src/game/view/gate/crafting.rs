//! Which materials fit a recipe, and what they would make.

use std::borrow::Cow;

use crate::content::rule::Quantity;
use crate::content::{Gear, Id, Need};
use crate::game::rules::{Item, State};

#[derive(Clone, Copy)]
pub struct KnownCrafting<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownCrafting<'a> {
    /// Returns the parts that a recipe takes, as the player's forge would have it.
    pub fn needs(self, recipe: &Id) -> Cow<'a, [Need]> {
        self.state.crafter().needs(recipe)
    }

    /// Returns what a punch deals, or `None` while the player holds a weapon.
    pub fn punch_damage(self) -> Option<i32> {
        let State { content, pack, .. } = self.state;
        let fists = content.tuning.fight.fist_damage;
        let is_unarmed = pack.worn(Gear::Weapon).is_none();
        is_unarmed.then(|| self.state.rulebook().for_player(Quantity::StrikeDamage, fists))
    }

    /// Returns `chosen` followed by a suggested slot for each further part that can be filled.
    pub fn suggest_slots(self, recipe: &Id, chosen: &[usize]) -> Vec<usize> {
        self.state.crafter().suggest(recipe, chosen)
    }

    /// Returns whether `slot` can meet the next of `needs` once the `earlier` slots are used.
    pub fn would_fill(self, needs: &[Need], earlier: &[usize], slot: usize) -> bool {
        self.state.crafter().would_fill(needs, earlier, slot)
    }

    /// Returns the item that the materials would make. It carries all of their cues, but its number
    /// of uses counts only the properties that the player understands.
    pub fn product(self, recipe: &Id, slots: &[usize]) -> Item {
        let state = self.state;
        let materials: Vec<Item> =
            slots.iter().filter_map(|&slot| state.pack.slot(slot).cloned()).collect();
        let understood: Vec<Item> =
            materials.iter().map(|item| state.resources.as_known(item)).collect();
        Item {
            left: state.crafter().product(recipe, &understood).left,
            ..state.crafter().product(recipe, &materials)
        }
    }
}
