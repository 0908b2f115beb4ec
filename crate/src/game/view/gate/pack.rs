//! What the player carries, wears and stores, and what lies at their feet.

use crate::content::Gear;
use crate::game::rules::{Item, State, What};

#[derive(Clone, Copy)]
pub struct KnownPack<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownPack<'a> {
    /// Returns the items in the pack itself.
    pub fn carried(self) -> &'a [Item] {
        &self.state.player.pack
    }

    /// Returns the items of the pack and then those of the chest, in the order of their slots.
    pub fn stores(self) -> impl Iterator<Item = &'a Item> {
        self.state.stores()
    }

    pub fn pack_slots(self) -> usize {
        self.state.pack_slots()
    }

    pub fn chest_slots(self) -> usize {
        self.state.chest_slots()
    }

    pub fn gems(self) -> u32 {
        self.state.player.gems
    }

    pub fn worn(self, gear: Gear) -> Option<&'a Item> {
        self.state.player.worn.get(&gear)
    }

    pub fn all_worn(self) -> impl Iterator<Item = &'a Item> {
        self.state.player.worn.values()
    }

    /// Returns the item that the player would throw next.
    pub fn missile(self) -> Option<&'a Item> {
        self.state.missile().map(|slot| &self.carried()[slot])
    }

    /// Returns the gifts that did not fit between caves, which are set down on arrival.
    pub fn overflow(self) -> &'a [Item] {
        &self.state.player.overflow
    }

    /// Returns the item that stays underfoot because the pack has no room for it.
    pub fn left_over(self) -> Option<&'a Item> {
        self.state.left_over().map(|index| self.state.underfoot()[index].0)
    }

    /// Returns each distinct item on the player's tile, with how many there are of it. Nothing is
    /// in reach between caves or after the run.
    pub fn underfoot(self) -> Vec<(&'a Item, u32)> {
        if self.state.is_playing() { self.state.underfoot() } else { vec![] }
    }

    /// Returns what `Action::Take` would pick up, and whether that is everything on the tile.
    pub fn would_take(self) -> (Vec<What>, bool) {
        self.state.would_take()
    }

    /// Returns the health that the player would really gain from food that heals `base`.
    pub fn healing(self, base: i32) -> i32 {
        self.state.healing(base)
    }

    pub fn is_nearly_broken(self, item: &Item) -> bool {
        self.state.is_nearly_broken(item)
    }
}
