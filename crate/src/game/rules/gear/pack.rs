//! Getting things into and out of the Magic Backpack. What does not fit stays on the ground.

use super::Item;
use crate::content::Role;
use crate::game::rules::{Deed, Event, Hand, Refusal, State, Thing, What};

impl Hand {
    pub(in crate::game) fn for_role(role: Role) -> Option<Self> {
        match role {
            Role::Weapon { .. } => Some(Self::Weapon),
            Role::Shield { .. } => Some(Self::Shield),
            Role::Food { .. } | Role::Draught { .. } | Role::Thrown { .. } => None,
        }
    }
}

impl State {
    pub fn held(&self, hand: Hand) -> Option<&Item> {
        match hand {
            Hand::Weapon => self.player.weapon.as_ref(),
            Hand::Shield => self.player.shield.as_ref(),
        }
    }

    pub(super) fn hand_mut(&mut self, hand: Hand) -> &mut Option<Item> {
        match hand {
            Hand::Weapon => &mut self.player.weapon,
            Hand::Shield => &mut self.player.shield,
        }
    }

    pub fn in_slot(&self, slot: usize) -> Result<&Item, Refusal> {
        self.player.pack.get(slot).ok_or(Refusal::EmptySlot)
    }

    fn has_free_slot(&self) -> bool {
        self.player.pack.len() < self.content.tuning.player.pack_slots
    }

    fn empty_hand_for(&self, item: &Item) -> Option<Hand> {
        Hand::for_role(item.role(&self.content)).filter(|&hand| self.held(hand).is_none())
    }

    /// A stack of the same kind, and how many more it takes.
    fn stack_for(&self, item: &Item) -> Option<(usize, u16)> {
        let limit = item.role(&self.content).stack()?.get();
        let open = |stack: &Item| stack.kind == item.kind && stack.left.get() < limit;
        let slot = self.player.pack.iter().position(open)?;
        Some((slot, limit - self.player.pack[slot].left.get()))
    }

    pub fn has_room_for(&self, item: &Item) -> bool {
        self.has_free_slot()
            || self.empty_hand_for(item).is_some()
            || self.stack_for(item).is_some()
    }

    /// Into an empty hand, onto its stacks, then into a slot. Returns what did not fit.
    pub fn put_away(&mut self, mut item: Item) -> Option<Item> {
        if let Some(hand) = self.empty_hand_for(&item) {
            return self.hand_mut(hand).replace(item);
        }
        while let Some((slot, room)) = self.stack_for(&item) {
            let moved = room.min(item.left.get());
            let stack = &mut self.player.pack[slot];
            stack.left = stack.left.saturating_add(moved);
            item = item.less(moved)?;
        }
        if !self.has_free_slot() {
            return Some(item);
        }
        self.player.pack.push(item);
        None
    }

    pub fn give(&mut self, item: Item) {
        self.emit(Event::Gained { item: item.clone() });
        if let Some(item) = self.put_away(item) {
            self.emit(Event::NoRoom { item: item.clone() });
            if self.is_playing() { self.set_down(item) } else { self.player.overflow.push(item) }
        }
    }

    pub fn set_down(&mut self, item: Item) {
        let here = self.here();
        let at = if self.section.bears(here) { here } else { self.safe_ground_near(here) };
        self.section.put(at, What::Item { item, left: true });
    }

    pub fn plan_take(&self) -> Result<Deed, Refusal> {
        let fits = self.section.things_at(self.here()).filter_map(|what| match what {
            What::Item { item, .. } => Some(self.has_room_for(item)),
            What::Corpse { holds, .. } => holds.iter().map(|item| self.has_room_for(item)).max(),
            What::Key { .. } | What::BoneKey => Some(true),
            _ => None,
        });
        match fits.max() {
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
            What::Item { item, left } if on_purpose || !*left => return self.take_item(item),
            What::Corpse { holds, .. } => {
                holds.retain_mut(|item| !self.take_item(item));
                return false;
            }
            _ => return false,
        }
        self.emit(Event::Took { what: thing.what.clone() });
        true
    }

    /// Leaves in `item` what does not fit, and returns whether all of it did.
    fn take_item(&mut self, item: &mut Item) -> bool {
        let rest = self.put_away(item.clone());
        if let Some(item) = item.less(rest.as_ref().map_or(0, |rest| rest.left.get())) {
            self.emit(Event::Took { what: What::Item { item, left: false } });
        }
        let Some(rest) = rest else { return true };
        self.emit(Event::NoRoom { item: rest.clone() });
        *item = rest;
        false
    }

    pub fn drop_item(&mut self, slot: usize) {
        let item = self.player.pack.remove(slot);
        self.emit(Event::Dropped { item: item.clone() });
        self.set_down(item);
    }

    pub fn plan_stow(&self, hand: Hand) -> Result<Deed, Refusal> {
        self.held(hand).ok_or(Refusal::EmptySlot)?;
        self.has_free_slot().then_some(Deed::Stow(hand)).ok_or(Refusal::PackFull)
    }

    pub fn stow(&mut self, hand: Hand) {
        if let Some(item) = self.hand_mut(hand).take() {
            self.emit(Event::Stowed { item: item.kind.clone() });
            self.player.pack.push(item);
        }
    }

    /// Takes one portion from a stack.
    pub fn use_up(&mut self, slot: usize) {
        match self.player.pack[slot].less(1) {
            Some(rest) => self.player.pack[slot] = rest,
            None => drop(self.player.pack.remove(slot)),
        }
    }
}
