//! Picking up what lies underfoot: all that fits, one thing, or one thing in exchange for another.

use super::Item;
use super::stores::pile;
use crate::game::rules::{Deed, Event, Refusal, State, Thing, What};

impl State {
    /// What lies on the player's tile, in a corpse or a strongbox too. Things that are exactly
    /// alike are listed once, with how many there are. Actions name them by their place here.
    pub fn underfoot(&self) -> Vec<(&Item, u32)> {
        let mut kinds: Vec<(&Item, u32)> = vec![];
        for item in self.section.things_at(self.here()).flat_map(What::items) {
            match kinds.iter_mut().find(|(other, _)| *other == item) {
                Some((_, count)) => *count += 1,
                None => kinds.push((item, 1)),
            }
        }
        kinds
    }

    /// The index of the first thing underfoot that the pack has no room for.
    pub fn left_over(&self) -> Option<usize> {
        self.underfoot().iter().position(|(item, _)| !self.has_room_for(item))
    }

    pub fn plan_take(&self) -> Result<Deed, Refusal> {
        let is_key = |what: &What| matches!(what, What::Key { .. } | What::BoneKey);
        let keys = self.section.things_at(self.here()).filter(|what| is_key(what)).map(|_| true);
        let items = self.underfoot().into_iter().map(|(item, _)| self.has_room_for(item));
        match items.chain(keys).max() {
            Some(true) => Ok(Deed::Take),
            Some(false) => Err(Refusal::PackFull),
            None => Err(Refusal::NothingHere),
        }
    }

    /// What `Take` would pick up, and whether that is everything.
    pub fn would_take(&self) -> (Vec<What>, bool) {
        let mut after = self.clone();
        after.take_events();
        after.pick_up(true);
        let taken = after.take_events().into_iter().filter_map(|event| match event {
            Event::Took { what } => Some(what),
            _ => None,
        });
        (taken.collect(), after.underfoot().is_empty())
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
            What::Item { item, left, .. } if on_purpose || !*left => {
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
        (on_purpose || !self.has_plenty_of(item)) && self.take_with(item, Self::put_away)
    }

    /// The same, where `store` puts an item somewhere and returns what did not fit.
    fn take_with(&mut self, item: &mut Item, store: Store) -> bool {
        let told = self.scratch.events.len();
        let rest = store(self, item.clone());
        if let Some(item) = item.less(rest.as_ref().map_or(0, |rest| rest.left.get())) {
            // The taking is told before where it went.
            self.scratch.events.insert(told, Event::Took { what: What::find(item) });
        }
        let Some(rest) = rest else { return true };
        self.emit(Event::NoRoom { item: rest.clone() });
        *item = rest;
        false
    }

    pub fn plan_take_one(&self, index: usize) -> Result<Deed, Refusal> {
        let (item, _) = *self.underfoot().get(index).ok_or(Refusal::NothingHere)?;
        self.has_room_for(item).then(|| Deed::TakeOne(item.clone())).ok_or(Refusal::PackFull)
    }

    pub fn take_one(&mut self, wanted: &Item) {
        self.take_first(wanted, Self::put_away);
    }

    /// Takes the first thing underfoot that is like `wanted`, and nothing else.
    fn take_first(&mut self, wanted: &Item, store: Store) {
        let here = self.here();
        let holds_it = |thing: &Thing| thing.at == here && thing.what.items().contains(wanted);
        let Some(index) = self.section.things.iter().position(holds_it) else { return };
        let mut rest = wanted.clone();
        let is_gone = self.take_with(&mut rest, store);
        match &mut self.section.things[index].what {
            What::Corpse { holds, .. } | What::Strongbox { holds, .. } => {
                let Some(place) = holds.iter().position(|item| item == wanted) else { return };
                if is_gone { drop(holds.remove(place)) } else { holds[place] = rest }
            }
            What::Item { item, .. } | What::Snare { item } if !is_gone => *item = rest,
            _ => drop(self.section.things.remove(index)),
        }
    }

    /// With no `index`, it is for the first thing that there is no room for.
    pub fn plan_swap(&self, slot: usize, index: Option<usize>) -> Result<Deed, Refusal> {
        self.in_slot(slot)?;
        let underfoot = self.underfoot();
        let wanted = index.or_else(|| self.left_over()).and_then(|index| underfoot.get(index));
        let (item, _) = wanted.ok_or(Refusal::NothingToSwap)?;
        Ok(Deed::Swap(slot, (*item).clone()))
    }

    pub fn swap(&mut self, slot: usize, wanted: &Item) {
        let item = self.player.pack.remove(slot);
        self.emit(Event::Dropped { item: item.clone() });
        self.take_first(wanted, Self::put_in_freed_slot);
        self.set_down(item, false);
    }

    /// A pack that has shrunk may hold more things than it has slots, and one still goes for one.
    fn put_in_freed_slot(&mut self, item: Item) -> Option<Item> {
        let slots = self.player.pack.len() + 1;
        let rest = self.put_in_pack(item)?;
        let rest = pile(&self.content, &mut self.player.pack, slots, rest)?;
        self.put_in_chest(rest)
    }
}

type Store = fn(&mut State, Item) -> Option<Item>;
