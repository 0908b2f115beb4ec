//! What the player wears and carries: the Magic Backpack, the house's chest, and gems.

mod actions;
mod giving;
mod inventory;
mod item;
mod litter;
mod payment;
mod taking;
mod using;
mod wear;

use std::collections::BTreeMap;
use std::num::NonZeroU16;

pub use actions::{PackAction, PackPlanner};
pub use inventory::Inventory;
pub use item::{Composition, Item};
pub use litter::Litter;
pub use payment::Payment;
use serde::{Deserialize, Serialize};
pub use wear::retire;

use super::validation::LARGEST_COUNT;
use super::{Event, Gear, Refusal};
use crate::content::{Content, Role};
use crate::stable_sort::StableSort as _;

/// The player's belongings.
///
/// The pack and the chest are numbered as one row of slots, the pack's first. Anything that needs
/// to know how many slots there are is on `Inventory`, since content rules change that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pack {
    worn: BTreeMap<Gear, Item>,
    items: Vec<Item>,
    /// This is empty until the house has a structure that stores things.
    #[serde(default)]
    chest: Vec<Item>,
    gems: u32,
    /// What was gained between caves with no room for it. It is set down on arrival.
    overflow: Vec<Item>,
}

impl Pack {
    pub fn worn(&self, gear: Gear) -> Option<&Item> {
        self.worn.get(&gear)
    }

    pub fn all_worn(&self) -> &BTreeMap<Gear, Item> {
        &self.worn
    }

    /// The stacks in the pack itself.
    pub fn items(&self) -> &[Item] {
        &self.items
    }

    pub fn chest(&self) -> &[Item] {
        &self.chest
    }

    pub fn gems(&self) -> u32 {
        self.gems
    }

    pub fn overflow(&self) -> &[Item] {
        &self.overflow
    }

    /// The stacks in the pack and then in the chest, in the order of their slots.
    pub fn stored(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().chain(&self.chest)
    }

    pub fn slot(&self, slot: usize) -> Option<&Item> {
        self.stored().nth(slot)
    }

    /// The item in `slot`, if the player can get at it. The chest is out of reach in a fight.
    pub fn reach(&self, slot: usize, in_a_fight: bool) -> Result<&Item, Refusal> {
        let item = self.slot(slot).ok_or(Refusal::EmptySlot)?;
        if self.is_in_chest(slot) && in_a_fight { Err(Refusal::Hunted) } else { Ok(item) }
    }

    /// The slot and the stack of what would be thrown next, which is the first missile in the pack.
    pub fn missile(&self, content: &Content) -> Option<(usize, &Item)> {
        let is_thrown = |item: &Item| matches!(item.role(content), Role::Thrown { .. });
        self.items.iter().enumerate().find(|(_, item)| is_thrown(item))
    }

    /// The slot and the item of each piece of this kind of gear in the pack itself.
    pub fn spares(&self, content: &Content, gear: Gear) -> impl Iterator<Item = (usize, &Item)> {
        self.items
            .iter()
            .enumerate()
            .filter(move |(_, item)| item.role(content).gear() == Some(gear))
    }

    /// Takes one portion from the stack in `slot`.
    pub fn take_portion(&mut self, slot: usize) -> Item {
        self.take_portions(&[(slot, NonZeroU16::MIN)]).remove(0)
    }

    /// Takes so many portions from each slot, as the slots were numbered beforehand.
    pub fn take_portions(&mut self, claims: &[(usize, NonZeroU16)]) -> Vec<Item> {
        let taken = claims
            .iter()
            .filter_map(|&(slot, left)| Some(Item { left, ..self.slot(slot)?.clone() }))
            .collect();
        let mut last_first = claims.to_vec();
        last_first.stable_sort_by(|a, b| b.cmp(a));
        for (slot, count) in last_first {
            let (stacks, index) = self.locate(slot);
            match stacks[index].less(count.get()) {
                Some(rest) => stacks[index] = rest,
                None => drop(stacks.remove(index)),
            }
        }
        taken
    }

    /// Takes what a thief would: a portion of the first food, or else of the pack's last slot.
    pub fn take_for_thief(&mut self, content: &Content) -> Option<Item> {
        let is_food = |item: &Item| matches!(item.role(content), Role::Food { .. });
        let slot = self.items.iter().position(is_food).or(self.items.len().checked_sub(1))?;
        let is_a_stack = self.items[slot].role(content).stack().is_some();
        Some(if is_a_stack { self.take_portion(slot) } else { self.take_stack(slot) })
    }

    pub fn replace(&mut self, slot: usize, item: Item) {
        let (stacks, index) = self.locate(slot);
        stacks[index] = item;
    }

    /// Wears `item`, and returns what was worn in its place.
    pub fn equip(&mut self, gear: Gear, item: Item) -> Option<Item> {
        self.worn.insert(gear, item)
    }

    /// Wears the item in `slot`. What was worn goes where that item was, in the pack or the chest.
    pub fn equip_from(&mut self, slot: usize, gear: Gear, events: &mut Vec<Event>) {
        let Some(item) = self.slot(slot).cloned() else { return };
        events.push(Event::Equipped { item: item.clone() });
        match self.equip(gear, item) {
            Some(put_back) => self.replace(slot, put_back),
            None => drop(self.take_stack(slot)),
        }
    }

    pub fn find_gems(&mut self, count: u32, events: &mut Vec<Event>) {
        if count > 0 {
            // A zone can give gems without end, and a save with too many would not open. Stopping
            // at half of the limit leaves room for refunds.
            self.gems += count.min((LARGEST_COUNT / 2).saturating_sub(self.gems));
            events.push(Event::GemsFound { count });
        }
    }

    /// Takes `count` gems, or as many as there are.
    pub fn lose_gems(&mut self, count: u32, events: &mut Vec<Event>) {
        let count = count.min(self.gems);
        self.gems -= count;
        events.extend((count > 0).then_some(Event::GemsSpent { count }));
    }

    pub fn refund_gems(&mut self, count: u32) {
        self.gems += count;
    }

    pub fn take_overflow(&mut self) -> Vec<Item> {
        std::mem::take(&mut self.overflow)
    }

    fn is_in_chest(&self, slot: usize) -> bool {
        slot >= self.items.len()
    }

    /// The list that holds `slot`, and the slot's index in it.
    fn locate(&mut self, slot: usize) -> (&mut Vec<Item>, usize) {
        match slot.checked_sub(self.items.len()) {
            Some(index) => (&mut self.chest, index),
            None => (&mut self.items, slot),
        }
    }

    fn take_stack(&mut self, slot: usize) -> Item {
        let (stacks, index) = self.locate(slot);
        stacks.remove(index)
    }
}

/// Tests set a pack up directly, with no regard to its limits.
#[cfg(all(test, not(target_arch = "wasm32")))]
impl Pack {
    pub fn worn_mut(&mut self) -> &mut BTreeMap<Gear, Item> {
        &mut self.worn
    }

    pub fn items_mut(&mut self) -> &mut Vec<Item> {
        &mut self.items
    }

    pub fn chest_mut(&mut self) -> &mut Vec<Item> {
        &mut self.chest
    }

    pub fn gems_mut(&mut self) -> &mut u32 {
        &mut self.gems
    }
}
