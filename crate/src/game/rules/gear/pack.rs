//! Getting things into and out of the Magic Backpack. What does not fit stays on the ground.

use crate::content::rule::Quantity;
use std::num::NonZeroU16;

use super::Item;
use super::stores::{fits, pile};
use crate::game::rules::{Deed, Event, Gear, Refusal, State, Thing, What};

/// With no more slots free than these, a pack is crowded.
const SPARE_SLOTS: usize = 3;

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

    /// In the pack if it fits, and on the ground if not.
    pub fn keep(&mut self, item: Item) {
        if let Some(item) = self.put_away(item) {
            self.emit(Event::NoRoom { item: item.clone() });
            if self.is_playing() { self.set_down(item) } else { self.player.overflow.push(item) }
        }
    }

    /// Nothing is left on the floor of the house: it goes out through the flap.
    pub fn set_down(&mut self, item: Item) {
        if let Some(outside) = self.outside.as_mut().filter(|outside| !outside.besieged) {
            return outside.section.put(outside.at, What::Item { item, left: true });
        }
        let here = self.here();
        let at = if self.section.bears(here) { here } else { self.safe_ground_near(here) };
        self.section.put(at, What::Item { item, left: true });
    }

    fn underfoot(&self) -> impl Iterator<Item = &Item> {
        self.section.things_at(self.here()).flat_map(|what| match what {
            What::Item { item, .. } | What::Snare { item } => std::slice::from_ref(item),
            What::Corpse { holds, .. } | What::Strongbox { holds, .. } => holds,
            _ => &[],
        })
    }

    /// Something underfoot that the pack has no room for.
    pub fn left_over(&self) -> Option<&Item> {
        self.underfoot().find(|item| !self.has_room_for(item))
    }

    pub fn plan_take(&self) -> Result<Deed, Refusal> {
        let is_key = |what: &What| matches!(what, What::Key { .. } | What::BoneKey);
        let keys = self.section.things_at(self.here()).filter(|what| is_key(what)).map(|_| true);
        match self.underfoot().map(|item| self.has_room_for(item)).chain(keys).max() {
            Some(true) => Ok(Deed::Take),
            Some(false) => Err(Refusal::PackFull),
            None => Err(Refusal::NothingHere),
        }
    }

    pub fn pick_up(&mut self, on_purpose: bool) {
        let here = self.here();
        let mut things = std::mem::take(&mut self.section.things);
        things.retain_mut(|thing| thing.at != here || !self.take(thing, on_purpose));
        self.section.things = things;
    }

    /// Returns whether all of `thing` was taken.
    fn take(&mut self, thing: &mut Thing, on_purpose: bool) -> bool {
        match &mut thing.what {
            What::Key { lock } => self.player.keys.push(*lock),
            What::BoneKey => self.player.bone_key = true,
            What::Item { item, left } if on_purpose || !*left => {
                return self.take_item(item, on_purpose);
            }
            What::Snare { item } if on_purpose => return self.take_item(item, true),
            What::Strongbox { holds, gems, opened } => {
                *opened = true;
                self.find_gems(std::mem::take(gems));
                holds.retain_mut(|item| !self.take_item(item, on_purpose));
                return false;
            }
            What::Corpse { holds, .. } => {
                holds.retain_mut(|item| !self.take_item(item, on_purpose));
                return false;
            }
            _ => return false,
        }
        self.emit(Event::Took { what: thing.what.clone() });
        true
    }

    /// Leaves in `item` what does not fit, and returns whether all of it did.
    fn take_item(&mut self, item: &mut Item, on_purpose: bool) -> bool {
        if !on_purpose && self.has_plenty_of(item) {
            return false;
        }
        let told = self.scratch.events.len();
        let rest = self.put_away(item.clone());
        if let Some(item) = item.less(rest.as_ref().map_or(0, |rest| rest.left.get())) {
            // The taking is told before where it went.
            self.scratch
                .events
                .insert(told, Event::Took { what: What::Item { item, left: false } });
        }
        let Some(rest) = rest else { return true };
        self.emit(Event::NoRoom { item: rest.clone() });
        *item = rest;
        false
    }

    pub fn drop_item(&mut self, slot: usize) {
        let item = self.take_stack(slot);
        self.emit(Event::Dropped { item: item.clone() });
        self.set_down(item);
    }

    pub fn plan_swap(&self, slot: usize) -> Result<Deed, Refusal> {
        self.in_slot(slot)?;
        self.left_over().map(|_| Deed::Swap(slot)).ok_or(Refusal::NothingToSwap)
    }

    pub fn swap(&mut self, slot: usize) {
        let item = self.player.pack.remove(slot);
        self.emit(Event::Dropped { item: item.clone() });
        self.pick_up(true);
        self.set_down(item);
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
