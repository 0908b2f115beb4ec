//! What the player carries, wears and stores, and what lies at their feet.

use crate::content::Gear;
use crate::content::rule::Quantity;
use crate::game::rules::{Item, State, ThingKind};

#[derive(Clone, Copy)]
pub struct KnownPack<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownPack<'a> {
    /// Returns the items in the pack itself.
    pub fn carried(self) -> &'a [Item] {
        self.state.pack.items()
    }

    /// Returns the items of the pack and then those of the chest, in the order of their slots.
    pub fn stores(self) -> impl Iterator<Item = &'a Item> {
        self.state.pack.stored()
    }

    pub fn pack_slots(self) -> usize {
        self.state.inventory().capacity.pack
    }

    pub fn used_slots(self) -> usize {
        self.state.inventory().used_slots()
    }

    pub fn chest_slots(self) -> usize {
        self.state.inventory().capacity.chest
    }

    pub fn gems(self) -> u32 {
        self.state.pack.gems()
    }

    pub fn worn(self, gear: Gear) -> Option<&'a Item> {
        self.state.pack.worn(gear)
    }

    pub fn all_worn(self) -> impl Iterator<Item = &'a Item> {
        self.state.pack.all_worn().values()
    }

    /// Returns the item that the player would throw next.
    pub fn missile(self) -> Option<&'a Item> {
        self.state.pack.missile(&self.state.content).map(|(_, item)| item)
    }

    /// Returns the gifts that did not fit between caves, which are set down on arrival.
    pub fn overflow(self) -> &'a [Item] {
        self.state.pack.overflow()
    }

    /// Returns the item that stays underfoot because the pack has no room for it.
    pub fn left_over(self) -> Option<&'a Item> {
        self.state.pack_planner().left_over()
    }

    /// Returns each distinct item on the player's tile, with how many there are of it. Nothing is
    /// in reach between caves or after the run.
    pub fn underfoot(self) -> Vec<(&'a Item, u32)> {
        if self.state.is_playing() { self.state.pack_planner().underfoot() } else { vec![] }
    }

    /// Returns what `Action::Take` would pick up, and whether that is everything on the tile.
    pub fn would_take(self) -> (Vec<ThingKind>, bool) {
        self.state.inventory().preview_take_all(&self.state.section.things, self.state.here())
    }

    /// Returns the health that the player would really gain from food that heals `base`.
    pub fn healing(self, base: i32) -> i32 {
        self.state.rulebook().for_player(Quantity::Healing, base)
    }

    pub fn is_nearly_broken(self, item: &Item) -> bool {
        item.is_nearly_broken(&self.state.content)
    }
}
