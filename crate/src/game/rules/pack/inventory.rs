//! Fitting items into the slots of the pack and the chest.

use super::{Item, Pack};
use crate::content::Content;
use crate::content::rule::{Ability, Quantity};
use crate::game::rules::{Event, Gear, House, Rulebook, State};

/// The stacks that the pouch holds. No run fills it, but a zone can give ingredients without end.
const POUCH: usize = 60;

/// How many slots there are. Ingredients take none of the pack's.
/// The pack may hold more stacks than this, if it has shrunk.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub pack: usize,
    pub chest: usize,
    /// Whether an empty hand counts as a place for a weapon.
    pub hand: bool,
}

/// A pack together with its present capacity, which is enough to say what would fit.
#[derive(Clone, Copy)]
pub struct Inventory<'a> {
    pub content: &'a Content,
    pub pack: &'a Pack,
    pub capacity: Capacity,
}

/// An `Inventory` into which items can be put.
pub struct InventoryMut<'a> {
    pub(super) content: &'a Content,
    pub(super) pack: &'a mut Pack,
    pub(super) capacity: Capacity,
    pub(super) events: &'a mut Vec<Event>,
}

impl State {
    pub fn inventory(&self) -> Inventory<'_> {
        Inventory::new(&self.content, &self.pack, self.house.as_ref(), self.rulebook())
    }

    pub fn inventory_mut(&mut self) -> InventoryMut<'_> {
        let capacity = self.inventory().capacity;
        let Self { content, pack, events, .. } = self;
        InventoryMut { content, pack, capacity, events }
    }
}

impl<'a> Inventory<'a> {
    /// This goes through every rule on the player twice, so keep the result for a run of questions.
    pub(super) fn new(
        content: &'a Content,
        pack: &'a Pack,
        house: Option<&House>,
        rules: Rulebook,
    ) -> Self {
        let pockets = house.map_or(0, |house| content.house.stages[house.stage].slots);
        let slots =
            rules.for_player(Quantity::PackSlots, content.tuning.player.pack_slots + pockets);
        let chest = house.map_or(0, |_| rules.for_player(Quantity::Storage, 0));
        let hand = !rules.grants(Ability::Fists);
        Self {
            content,
            pack,
            capacity: Capacity { pack: slots as usize, chest: chest as usize, hand },
        }
    }

    /// Whether at least a part of `item` can be worn, packed or put in the chest.
    pub fn has_room_for(self, item: &Item) -> bool {
        self.fits_in_pack(item) || self.fits_in_chest(item)
    }

    /// Whether walking over `item` should leave it lying. Walking takes a second spare of a kind of
    /// gear only if it is the best of them, or the pack would fill with other people's knives.
    pub fn has_plenty_of(self, item: &Item) -> bool {
        let Some(gear) = item.role(self.content).gear() else { return false };
        let spares = || self.pack.spares(self.content, gear).map(|(_, spare)| spare);
        let is_as_good = |other: &Item| other.strength(self.content) >= item.strength(self.content);
        self.vacant_gear_for(item).is_none()
            && spares().next().is_some()
            && spares().chain(self.pack.worn(gear)).any(is_as_good)
    }

    /// The slots of the pack that are in use.
    pub fn used_slots(self) -> usize {
        self.pack.items.iter().filter(|item| !item.is_ingredient(self.content)).count()
    }

    /// How many more stacks like `item` the pack takes, in its slots or in its pouch.
    pub(super) fn free_places_for(self, item: &Item) -> usize {
        match item.is_ingredient(self.content) {
            true => POUCH.saturating_sub(self.pack.items.len() - self.used_slots()),
            false => self.capacity.pack.saturating_sub(self.used_slots()),
        }
    }

    pub(super) fn fits_in_pack(self, item: &Item) -> bool {
        self.vacant_gear_for(item).is_some()
            || self.free_places_for(item) > 0
            || open_stack(self.content, &self.pack.items, item).is_some()
    }

    pub(super) fn fits_in_chest(self, item: &Item) -> bool {
        self.pack.chest.len() < self.capacity.chest
            || open_stack(self.content, &self.pack.chest, item).is_some()
    }

    /// The place in which `item` is worn, if nothing is worn there now.
    fn vacant_gear_for(self, item: &Item) -> Option<Gear> {
        let gear = item
            .role(self.content)
            .gear()
            .filter(|&gear| gear != Gear::Weapon || self.capacity.hand);
        gear.filter(|&gear| self.pack.worn(gear).is_none())
    }
}

/// Each method that takes an item returns the part of it that did not fit.
impl InventoryMut<'_> {
    pub(super) fn read(&self) -> Inventory<'_> {
        Inventory { content: self.content, pack: self.pack, capacity: self.capacity }
    }

    /// Wears or packs `item`, and puts what is left in the chest.
    pub fn put_away(&mut self, item: Item) -> Option<Item> {
        let rest = self.put_in_pack(item)?;
        self.put_in_chest(rest)
    }

    /// Puts `item` away after a stack has been dropped for it. The freed slot is used even if the
    /// pack has shrunk and still holds more stacks than it has slots.
    pub(super) fn put_in_freed_slot(&mut self, item: Item) -> Option<Item> {
        let stacks = self.pack.items.len();
        let rest = self.put_in_pack(item)?;
        let free = usize::from(self.pack.items.len() == stacks);
        let rest = pile(self.content, &mut self.pack.items, free, rest)?;
        self.put_in_chest(rest)
    }

    pub(super) fn put_in_chest(&mut self, item: Item) -> Option<Item> {
        let free = self.capacity.chest.saturating_sub(self.pack.chest.len());
        let rest = pile(self.content, &mut self.pack.chest, free, item.clone());
        self.events.extend(item.without(rest.as_ref()).map(|item| Event::Stored { item }));
        rest
    }

    fn put_in_pack(&mut self, item: Item) -> Option<Item> {
        match self.read().vacant_gear_for(&item) {
            Some(gear) => self.pack.equip(gear, item),
            None => {
                let free = self.read().free_places_for(&item);
                pile(self.content, &mut self.pack.items, free, item)
            }
        }
    }

    /// Moves a stack from the pack to the chest, or back. What does not fit stays where it was.
    pub(super) fn transfer(&mut self, slot: usize) {
        let (was_in_chest, index) = (self.pack.is_in_chest(slot), self.pack.locate(slot).1);
        let item = self.pack.take_stack(slot);
        if was_in_chest {
            let rest = self.put_in_pack(item.clone());
            self.events.extend(item.without(rest.as_ref()).map(|item| Event::Fetched { item }));
            if let Some(rest) = rest {
                self.pack.chest.insert(index, rest);
            }
        } else if let Some(rest) = self.put_in_chest(item) {
            self.pack.items.insert(index, rest);
        }
    }

    /// Removes and returns the stacks that no longer fit in a chest that has shrunk.
    pub fn empty_surplus_of_chest(&mut self) -> Vec<Item> {
        let chest = &mut self.pack.chest;
        chest.split_off(self.capacity.chest.min(chest.len()))
    }
}

/// The index of a stack that `item` could join, and how many more portions it takes.
fn open_stack(content: &Content, stacks: &[Item], item: &Item) -> Option<(usize, u16)> {
    let limit = item.role(content).stack()?.get();
    let index =
        stacks.iter().position(|stack| stack.stacks_with(item) && stack.left.get() < limit)?;
    Some((index, limit - stacks[index].left.get()))
}

/// Tops up the stacks of `item`, then starts up to `free` new ones. Returns what did not fit.
fn pile(content: &Content, stacks: &mut Vec<Item>, free: usize, mut item: Item) -> Option<Item> {
    while let Some((index, room)) = open_stack(content, stacks, &item) {
        let moved = room.min(item.left.get());
        stacks[index].left = stacks[index].left.saturating_add(moved);
        item = item.less(moved)?;
    }
    for _ in 0..free {
        let left = item.role(content).stack().map_or(item.left, |limit| limit.min(item.left));
        stacks.push(Item { left, ..item.clone() });
        item = item.less(left.get())?;
    }
    Some(item)
}
