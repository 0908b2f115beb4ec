//! What the player can do with their belongings: planning each action, and performing it.

use super::{Inventory, Item, Litter, Pack, using};
use crate::content::Role;
use crate::game::rules::{Actors, Event, Gear, House, Refusal, Rulebook, State, ThingKind, Who};

/// Each `usize` is a slot.
#[derive(Clone, Debug, PartialEq)]
pub enum PackAction {
    TakeAll,
    TakeOne(Item),
    Use(usize),
    /// Makes a missile the next to be thrown.
    Ready(usize),
    Drop(usize),
    Stow(Gear),
    /// Drops the stack in the slot, and takes this item from underfoot instead.
    Swap(usize, Item),
    Transfer(usize),
}

#[derive(Clone, Copy)]
pub struct PackPlanner<'a> {
    pack: &'a Pack,
    house: Option<&'a House>,
    rules: Rulebook<'a>,
    actors: Actors<'a>,
    litter: Litter<'a>,
    /// The player is in the house or between caves, where there is no ground to leave things on.
    is_at_home: bool,
}

impl State {
    pub fn pack_planner(&self) -> PackPlanner<'_> {
        PackPlanner {
            pack: &self.pack,
            house: self.house.as_ref(),
            rules: self.rulebook(),
            actors: self.actors(),
            litter: self.litter(),
            is_at_home: self.is_at_home() || self.is_between_caves(),
        }
    }
}

impl<'a> PackPlanner<'a> {
    pub fn inventory(self) -> Inventory<'a> {
        Inventory::new(self.actors.content, self.pack, self.house, self.rules)
    }

    /// The items on the player's tile, those in a corpse or a strongbox too. Items that are exactly
    /// alike are listed once, with their count. Actions name them by their index in this list.
    pub fn underfoot(self) -> Vec<(&'a Item, u32)> {
        let mut kinds: Vec<(&Item, u32)> = vec![];
        for item in self.things_underfoot().flat_map(ThingKind::items) {
            match kinds.iter_mut().find(|(other, _)| *other == item) {
                Some((_, count)) => *count += 1,
                None => kinds.push((item, 1)),
            }
        }
        kinds
    }

    /// The first item underfoot that there is no room for.
    pub fn left_over(self) -> Option<&'a Item> {
        let mut items = self.underfoot().into_iter().map(|(item, _)| item);
        items.find(|item| !self.inventory().has_room_for(item))
    }

    pub fn plan_take_all(self) -> Result<PackAction, Refusal> {
        let is_key = |kind: &ThingKind| matches!(kind, ThingKind::Key { .. } | ThingKind::BoneKey);
        let items = self.underfoot();
        if self.things_underfoot().any(is_key)
            || items.iter().any(|(item, _)| self.inventory().has_room_for(item))
        {
            Ok(PackAction::TakeAll)
        } else if items.is_empty() {
            Err(Refusal::NothingHere)
        } else {
            Err(Refusal::PackFull)
        }
    }

    pub fn plan_take_one(self, index: usize) -> Result<PackAction, Refusal> {
        let (item, _) = *self.underfoot().get(index).ok_or(Refusal::NothingHere)?;
        let fits = self.inventory().has_room_for(item);
        fits.then(|| PackAction::TakeOne(item.clone())).ok_or(Refusal::PackFull)
    }

    /// With no `index`, the swap is for the item that is `left_over`.
    pub fn plan_swap(self, slot: usize, index: Option<usize>) -> Result<PackAction, Refusal> {
        let left = self.pack.items.get(slot).ok_or(Refusal::EmptySlot)?;
        let wanted = match index {
            Some(index) => self.underfoot().get(index).map(|&(item, _)| item),
            None => self.left_over(),
        };
        let (wanted, content) = (wanted.ok_or(Refusal::NothingToSwap)?, self.actors.content);
        // Leaving an ingredient frees no slot, and leaving anything else frees no place in the pouch.
        let makes_room = left.is_ingredient(content) == wanted.is_ingredient(content)
            || self.inventory().has_room_for(wanted);
        makes_room.then(|| PackAction::Swap(slot, wanted.clone())).ok_or(Refusal::PackFull)
    }

    pub fn plan_use(self, slot: usize) -> Result<PackAction, Refusal> {
        let (content, pack, item) = (self.actors.content, self.pack, self.reach(slot)?);
        // Tasting is how the player learns what a fish does, so it is allowed even when unhurt.
        let is_wasted = || {
            self.actors.missing_health(Who::Player) == 0
                && !self.actors.section.has_hunter()
                && item.composition.traits.is_empty()
        };
        match item.role(content) {
            Role::Food { .. } if is_wasted() => Err(Refusal::NotHungry),
            Role::Thrown { .. } if pack.is_in_chest(slot) => Err(Refusal::InChest),
            Role::Thrown { .. } if pack.missile(content).is_some_and(|(next, _)| next == slot) => {
                Err(Refusal::AlreadyReady)
            }
            Role::Thrown { .. } => Ok(PackAction::Ready(slot)),
            Role::Snare { .. } if !self.can_set_snare() => Err(Refusal::NoPlaceForSnare),
            Role::Snare { .. } => self.litter.check().map(|()| PackAction::Use(slot)),
            Role::Material { .. } => Err(Refusal::OnlyAMaterial),
            _ => Ok(PackAction::Use(slot)),
        }
    }

    pub fn plan_drop(self, slot: usize) -> Result<PackAction, Refusal> {
        self.reach(slot)?;
        self.litter.check().map(|()| PackAction::Drop(slot))
    }

    pub fn plan_stow(self, gear: Gear) -> Result<PackAction, Refusal> {
        let item = self.pack.worn(gear).ok_or(Refusal::EmptySlot)?;
        (self.inventory().free_places_for(item) > 0)
            .then_some(PackAction::Stow(gear))
            .ok_or(Refusal::PackFull)
    }

    pub fn plan_transfer(self, slot: usize) -> Result<PackAction, Refusal> {
        let item = self.reach(slot)?;
        match self.pack.is_in_chest(slot) {
            _ if self.actors.section.has_hunter() => Err(Refusal::Hunted),
            false if !self.inventory().fits_in_chest(item) => Err(Refusal::ChestFull),
            true if !self.inventory().fits_in_pack(item) => Err(Refusal::PackFull),
            _ => Ok(PackAction::Transfer(slot)),
        }
    }

    fn reach(self, slot: usize) -> Result<&'a Item, Refusal> {
        self.pack.reach(slot, self.actors.section.has_hunter())
    }

    fn things_underfoot(self) -> impl Iterator<Item = &'a ThingKind> {
        self.actors.section.things_at(self.actors.here())
    }

    fn can_set_snare(self) -> bool {
        let is_taken =
            |kind: &ThingKind| kind.is_an_exit() || matches!(kind, ThingKind::Snare { .. });
        !self.is_at_home
            && self.actors.section.can_stand_on(self.actors.here())
            && !self.things_underfoot().any(is_taken)
    }
}

impl PackAction {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        let dropped = |item| ThingKind::Item { item, left: true, no_room: false };
        match *self {
            Self::TakeAll => state.pickup().take_all(),
            Self::TakeOne(ref item) => state.pickup().take_one(item, |to, item| to.put_away(item)),
            Self::Use(slot) | Self::Ready(slot) => using::use_item(state, slot),
            Self::Drop(slot) => {
                let item = state.pack.take_stack(slot);
                state.emit(Event::Dropped { item: item.clone() });
                if state.is_between_caves() {
                    state.make_way_for_overflow(item);
                } else {
                    state.set_down(dropped(item));
                }
            }
            Self::Swap(slot, ref wanted) => {
                let item = state.pack.take_stack(slot);
                state.emit(Event::Dropped { item: item.clone() });
                state.pickup().take_one(wanted, |to, item| to.put_in_freed_slot(item));
                state.set_down(dropped(item));
            }
            Self::Stow(gear) => {
                if let Some(item) = state.pack.worn.remove(&gear) {
                    state.emit(Event::Stowed { item: item.clone() });
                    state.pack.items.push(item);
                }
            }
            Self::Transfer(slot) => state.inventory_mut().transfer(slot),
        }
    }
}
