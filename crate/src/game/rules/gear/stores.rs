//! The pack and the chest as one row of slots, the pack's first.

use crate::stable_sort::StableSort as _;
use std::num::NonZeroU16;

use super::Item;
use crate::content::Content;
use crate::content::rule::Quantity;
use crate::game::rules::{Deed, Event, Refusal, State};

/// A stack of the same thing, and how many more it takes.
fn open_stack(content: &Content, stacks: &[Item], item: &Item) -> Option<(usize, u16)> {
    let limit = item.role(content).stack()?.get();
    let slot =
        stacks.iter().position(|stack| stack.stacks_with(item) && stack.left.get() < limit)?;
    Some((slot, limit - stacks[slot].left.get()))
}

/// Whether any of `item` would.
pub(super) fn fits(content: &Content, stacks: &[Item], slots: usize, item: &Item) -> bool {
    stacks.len() < slots || open_stack(content, stacks, item).is_some()
}

/// Onto its own stacks, then into free slots. Returns what did not fit.
pub(super) fn pile(
    content: &Content,
    stacks: &mut Vec<Item>,
    slots: usize,
    mut item: Item,
) -> Option<Item> {
    while let Some((slot, room)) = open_stack(content, stacks, &item) {
        let moved = room.min(item.left.get());
        stacks[slot].left = stacks[slot].left.saturating_add(moved);
        item = item.less(moved)?;
    }
    while stacks.len() < slots {
        let left = item.role(content).stack().map_or(item.left, |limit| limit.min(item.left));
        stacks.push(Item { left, ..item.clone() });
        item = item.less(left.get())?;
    }
    Some(item)
}

impl State {
    pub fn chest(&self) -> &[Item] {
        self.house.as_ref().map_or(&[], |house| &house.chest)
    }

    pub fn chest_slots(&self) -> usize {
        self.house.as_ref().map_or(0, |_| self.own(Quantity::Storage, 0) as usize)
    }

    pub fn stores(&self) -> impl Iterator<Item = &Item> {
        self.player.pack.iter().chain(self.chest())
    }

    pub fn stored(&self, slot: usize) -> Option<&Item> {
        self.stores().nth(slot)
    }

    /// The chest is out of reach in a fight.
    pub fn in_reach(&self, slot: usize) -> Result<&Item, Refusal> {
        let item = self.stored(slot).ok_or(Refusal::EmptySlot)?;
        if slot >= self.player.pack.len() && self.is_hunted() {
            Err(Refusal::Hunted)
        } else {
            Ok(item)
        }
    }

    fn stacks_at(&mut self, slot: usize) -> (&mut Vec<Item>, usize) {
        match (slot.checked_sub(self.player.pack.len()), &mut self.house) {
            (Some(index), Some(house)) => (&mut house.chest, index),
            _ => (&mut self.player.pack, slot),
        }
    }

    pub fn replace_stored(&mut self, slot: usize, item: Item) {
        let (stacks, index) = self.stacks_at(slot);
        stacks[index] = item;
    }

    pub(super) fn take_stack(&mut self, slot: usize) -> Item {
        let (stacks, index) = self.stacks_at(slot);
        stacks.remove(index)
    }

    /// Takes so many portions from each slot, as the slots were numbered beforehand.
    pub fn take_out(&mut self, claims: &[(usize, NonZeroU16)]) -> Vec<Item> {
        let taken = claims
            .iter()
            .filter_map(|&(slot, left)| Some(Item { left, ..self.stored(slot)?.clone() }))
            .collect();
        let mut last_first = claims.to_vec();
        last_first.stable_sort_by(|a, b| b.cmp(a));
        for (slot, count) in last_first {
            let (stacks, index) = self.stacks_at(slot);
            match stacks[index].less(count.get()) {
                Some(rest) => stacks[index] = rest,
                None => drop(stacks.remove(index)),
            }
        }
        taken
    }

    pub(super) fn fits_in_chest(&self, item: &Item) -> bool {
        fits(&self.content, self.chest(), self.chest_slots(), item)
    }

    /// Returns what did not fit.
    pub(super) fn put_in_chest(&mut self, item: Item) -> Option<Item> {
        let slots = self.chest_slots();
        let Some(house) = &mut self.house else { return Some(item) };
        let rest = pile(&self.content, &mut house.chest, slots, item.clone());
        if let Some(item) = item.less(rest.as_ref().map_or(0, |rest| rest.left.get())) {
            self.emit(Event::Stored { item });
        }
        rest
    }

    /// The house's produce.
    pub fn stock(&mut self, item: Item) {
        self.emit(Event::Produced { item: item.clone() });
        self.put_in_chest(item).into_iter().for_each(|rest| self.keep(rest));
    }

    pub fn plan_transfer(&self, slot: usize) -> Result<Deed, Refusal> {
        let item = self.in_reach(slot)?;
        match slot < self.player.pack.len() {
            _ if self.is_hunted() => Err(Refusal::Hunted),
            true if !self.fits_in_chest(item) => Err(Refusal::ChestFull),
            false if !self.fits_in_pack(item) => Err(Refusal::PackFull),
            _ => Ok(Deed::Transfer(slot)),
        }
    }

    /// What does not fit stays where it was.
    pub fn transfer(&mut self, slot: usize) {
        let is_packed = slot < self.player.pack.len();
        let index = self.stacks_at(slot).1;
        let item = self.take_stack(slot);
        if is_packed {
            if let Some(rest) = self.put_in_chest(item) {
                self.player.pack.insert(index, rest);
            }
            return;
        }
        let rest = self.put_in_pack(item.clone());
        if let Some(item) = item.less(rest.as_ref().map_or(0, |rest| rest.left.get())) {
            self.emit(Event::Fetched { item });
        }
        if let Some((rest, house)) = rest.zip(self.house.as_mut()) {
            house.chest.insert(index, rest);
        }
    }
}
