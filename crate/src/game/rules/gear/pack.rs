//! Getting things into and out of the Magic Backpack. What does not fit stays on the ground.

use crate::content::rule::Quantity;
use std::num::NonZeroU16;

use super::Item;
use super::stores::{fits, pile};
use crate::game::rules::{Deed, Event, Gear, Refusal, State, What};

/// With no more slots free than these, a pack is crowded.
const SPARE_SLOTS: usize = 3;
/// The most things that the player may leave in one cave, which keeps its save within storage.
const MOST_LITTER: usize = 200;

impl State {
    pub fn held(&self, gear: Gear) -> Option<&Item> {
        self.player.worn.get(&gear)
    }

    pub fn in_slot(&self, slot: usize) -> Result<&Item, Refusal> {
        self.player.pack.get(slot).ok_or(Refusal::EmptySlot)
    }

    /// The pack may hold more than this, if it has shrunk.
    pub fn pack_slots(&self) -> usize {
        let pockets =
            self.house.as_ref().map_or(0, |house| self.content.house.stages[house.stage].slots);
        self.own(Quantity::PackSlots, self.content.tuning.player.pack_slots + pockets) as usize
    }

    fn has_free_slot(&self) -> bool {
        self.player.pack.len() < self.pack_slots()
    }

    fn empty_place_for(&self, item: &Item) -> Option<Gear> {
        item.role(&self.content).gear().filter(|&gear| self.held(gear).is_none())
    }

    pub(super) fn fits_in_pack(&self, item: &Item) -> bool {
        self.empty_place_for(item).is_some()
            || fits(&self.content, &self.player.pack, self.pack_slots(), item)
    }

    pub fn has_room_for(&self, item: &Item) -> bool {
        self.fits_in_pack(item) || self.fits_in_chest(item)
    }

    /// Walking about never starts a second stack of a material, or the pack would fill with flint.
    /// In a crowded pack, any other that makes the same part counts as the first.
    pub fn has_plenty_of(&self, item: &Item) -> bool {
        let pack = &self.player.pack;
        let is_crowded = pack.len() + SPARE_SLOTS >= self.pack_slots();
        let part = |item: &Item| self.content.items[&item.kind].fills.first();
        let serves = |stack: &Item| {
            stack.stacks_with(item)
                || is_crowded && part(item).is_some() && part(stack) == part(item)
        };
        item.role(&self.content).is_material()
            && !fits(&self.content, pack, 0, item)
            && !self.fits_in_chest(item)
            && pack.iter().any(serves)
    }

    /// Onto the player, onto its stacks, then into slots. Returns what did not fit.
    pub(super) fn put_in_pack(&mut self, item: Item) -> Option<Item> {
        if let Some(gear) = self.empty_place_for(&item) {
            return self.player.worn.insert(gear, item);
        }
        let slots = self.pack_slots();
        pile(&self.content, &mut self.player.pack, slots, item)
    }

    /// Into the pack, and what overflows into the chest. Returns what did not fit.
    pub fn put_away(&mut self, item: Item) -> Option<Item> {
        let rest = self.put_in_pack(item)?;
        self.put_in_chest(rest)
    }

    pub fn give(&mut self, item: Item) {
        self.emit(Event::Gained { item: item.clone() });
        self.keep(item);
    }

    /// In the pack if it fits, and on the ground if not. Between caves it waits for the next ground.
    pub fn keep(&mut self, item: Item) {
        match self.put_away(item) {
            Some(item) if self.is_playing() => {
                self.emit(Event::NoRoom { item: item.clone() });
                self.set_down(item, true);
            }
            rest => self.player.overflow.extend(rest),
        }
    }

    /// Nothing is left on the floor of the house: it goes out through the flap.
    pub(super) fn set_down(&mut self, item: Item, no_room: bool) {
        let what = What::Item { item, left: true, no_room };
        if let Some(outside) = self.outside.as_mut().filter(|outside| !outside.besieged) {
            return outside.section.put(outside.at, what);
        }
        let here = self.here();
        let at = if self.section.bears(here) { here } else { self.safe_ground_near(here) };
        self.section.put(at, what);
    }

    pub fn plan_drop(&self, slot: usize) -> Result<Deed, Refusal> {
        self.in_reach(slot)?;
        self.check_litter().map(|()| Deed::Drop(slot))
    }

    pub fn drop_item(&mut self, slot: usize) {
        let item = self.take_stack(slot);
        self.emit(Event::Dropped { item: item.clone() });
        self.set_down(item, false);
    }

    /// How many things the player has left in this cave, or had stolen.
    fn litter(&self) -> usize {
        let is_left = |what| matches!(what, &What::Item { left: true, .. } | &What::Snare { .. });
        let (cave, besieged) = (self.cave(), self.is_besieged().then_some(&self.section));
        let things = cave.things.iter().chain(besieged.into_iter().flat_map(|one| &one.things));
        things.filter(|thing| is_left(&thing.what)).count()
            + cave.creatures.iter().map(|creature| creature.stolen.len()).sum::<usize>()
    }

    /// For the deeds that can put one more thing on the ground.
    pub fn check_litter(&self) -> Result<(), Refusal> {
        if self.litter() < MOST_LITTER { Ok(()) } else { Err(Refusal::Littered) }
    }

    /// Gifts stop well before the player's own deeds do.
    pub fn has_room_for_gifts(&self) -> bool {
        self.litter() < MOST_LITTER / 4
    }

    pub fn plan_stow(&self, gear: Gear) -> Result<Deed, Refusal> {
        self.held(gear).ok_or(Refusal::EmptySlot)?;
        self.has_free_slot().then_some(Deed::Stow(gear)).ok_or(Refusal::PackFull)
    }

    pub fn stow(&mut self, gear: Gear) {
        if let Some(item) = self.player.worn.remove(&gear) {
            self.emit(Event::Stowed { item: item.clone() });
            self.player.pack.push(item);
        }
    }

    /// Takes one portion from a stack.
    pub fn use_up(&mut self, slot: usize) -> Item {
        self.take_out(&[(slot, NonZeroU16::MIN)]).remove(0)
    }
}
