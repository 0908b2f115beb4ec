//! Picking things up from the player's tile.

use super::inventory::InventoryMut;
use super::{Inventory, Item};
use crate::game::rules::{Event, Keyring, State, Thing, ThingKind};
use crate::grid::Pos;

/// Moves the things on one tile into the pack and onto the keyring.
pub struct Pickup<'a> {
    inventory: InventoryMut<'a>,
    keys: &'a mut Keyring,
    things: &'a mut Vec<Thing>,
    at: Pos,
}

/// Puts an item somewhere, and returns what did not fit.
type Store = fn(&mut InventoryMut, Item) -> Option<Item>;

impl State {
    pub fn pickup(&mut self) -> Pickup<'_> {
        let (capacity, at) = (self.inventory().capacity, self.here());
        let Self { content, pack, events, keys, section, .. } = self;
        let inventory = InventoryMut { content, pack, capacity, events };
        Pickup { inventory, keys, things: &mut section.things, at }
    }
}

impl Inventory<'_> {
    /// What taking all of `things` on `at` would pick up, and whether that leaves no item behind.
    pub fn preview_take_all(self, things: &[Thing], at: Pos) -> (Vec<ThingKind>, bool) {
        let Self { content, capacity, .. } = self;
        let (pack, events) = (&mut self.pack.clone(), &mut vec![]);
        let things = &mut things.iter().filter(|thing| thing.at == at).cloned().collect();
        let inventory = InventoryMut { content, pack, capacity, events };
        Pickup { inventory, keys: &mut Keyring::default(), things, at }.take_all();
        let taken = events.drain(..).filter_map(|event| match event {
            Event::Took { thing } => Some(thing),
            _ => None,
        });
        (taken.collect(), things.iter().all(|thing| thing.kind.items().is_empty()))
    }
}

impl Pickup<'_> {
    /// Takes everything that fits.
    pub(super) fn take_all(self) {
        self.take_things(true);
    }

    /// Takes what the player would want on walking over the tile. That leaves what they dropped
    /// themselves, and materials that they have plenty of.
    pub fn take_in_passing(self) {
        self.take_things(false);
    }

    /// Takes the first item that is like `wanted`, and nothing else.
    pub(super) fn take_one(mut self, wanted: &Item, store: Store) {
        let holds_it = |thing: &Thing| thing.at == self.at && thing.kind.items().contains(wanted);
        let Some(index) = self.things.iter().position(holds_it) else { return };
        let mut rest = wanted.clone();
        let is_gone = take_item(&mut self.inventory, &mut rest, store);
        match &mut self.things[index].kind {
            ThingKind::Corpse { holds, .. } | ThingKind::Strongbox { holds, .. } => {
                let Some(place) = holds.iter().position(|item| item == wanted) else { return };
                if is_gone { drop(holds.remove(place)) } else { holds[place] = rest }
            }
            ThingKind::Item { item, .. } | ThingKind::Snare { item } if !is_gone => *item = rest,
            _ => drop(self.things.remove(index)),
        }
    }

    fn take_things(self, on_purpose: bool) {
        let Self { mut inventory, keys, things, at } = self;
        things.retain_mut(|thing| {
            thing.at != at || !take_thing(&mut inventory, keys, &mut thing.kind, on_purpose)
        });
    }
}

/// Returns whether nothing is left of `thing`.
fn take_thing(
    inventory: &mut InventoryMut,
    keys: &mut Keyring,
    thing: &mut ThingKind,
    on_purpose: bool,
) -> bool {
    let take = |inventory: &mut InventoryMut, item: &mut Item| {
        (on_purpose || !inventory.read().has_plenty_of(item))
            && take_item(inventory, item, |to, item| to.put_away(item))
    };
    match thing {
        ThingKind::Key { .. } | ThingKind::BoneKey => {
            keys.add(thing, inventory.events);
            true
        }
        ThingKind::Item { item, left, .. } if on_purpose || !*left => take(inventory, item),
        ThingKind::Snare { item } if on_purpose => take(inventory, item),
        ThingKind::Strongbox { holds, gems, opened } => {
            *opened = true;
            inventory.pack.find_gems(std::mem::take(gems), inventory.events);
            holds.retain_mut(|item| !take(inventory, item));
            false
        }
        ThingKind::Corpse { holds, .. } => {
            holds.retain_mut(|item| !take(inventory, item));
            false
        }
        _ => false,
    }
}

/// Leaves in `item` what does not fit, and returns whether all of it did.
fn take_item(inventory: &mut InventoryMut, item: &mut Item, store: Store) -> bool {
    let first_new_event = inventory.events.len();
    let rest = store(inventory, item.clone());
    if let Some(taken) = item.without(rest.as_ref()) {
        // The log says that the item was taken before it says where it went.
        let took = Event::Took { thing: ThingKind::found_item(taken) };
        inventory.events.insert(first_new_event, took);
    }
    let Some(rest) = rest else { return true };
    inventory.events.push(Event::NoRoom { item: rest.clone() });
    *item = rest;
    false
}
