//! Giving the player an item. Nothing is lost: what does not fit is put on the ground.

use super::Item;
use crate::game::rules::{Event, State, ThingKind};

impl State {
    /// Gives the player something new, and says so.
    pub(in crate::game::rules) fn give(&mut self, item: Item) {
        self.emit(Event::Gained { item: item.clone() });
        self.store_or_drop(item);
    }

    /// Gives the player something that the house has made, which goes to the chest first if it would
    /// take a slot.
    pub(in crate::game::rules) fn produce(&mut self, item: Item) {
        self.emit(Event::Produced { item: item.clone() });
        if item.is_ingredient(&self.content) {
            self.store_or_drop(item);
        } else if let Some(rest) = self.inventory_mut().put_in_chest(item) {
            self.store_or_drop(rest);
        }
    }

    /// Between caves there is no ground, so what does not fit waits for the next.
    pub(in crate::game::rules) fn store_or_drop(&mut self, item: Item) {
        match self.inventory_mut().put_away(item) {
            Some(item) if self.is_playing() => {
                self.emit(Event::NoRoom { item: item.clone() });
                self.set_down(ThingKind::Item { item, left: true, no_room: true });
            }
            rest => self.pack.overflow.extend(rest),
        }
    }

    /// What was waiting takes the place of an item that is dropped between caves, which waits instead.
    pub(super) fn make_way_for_overflow(&mut self, dropped: Item) {
        for item in self.pack.take_overflow() {
            self.store_or_drop(item);
        }
        self.pack.overflow.push(dropped);
    }

    /// Nothing is left on the floor of the house: it goes out through the flap.
    pub(super) fn set_down(&mut self, thing: ThingKind) {
        if let Some(outside) = self.outside.as_mut().filter(|outside| !outside.besieged) {
            return outside.section.put(outside.at, thing);
        }
        let here = self.here();
        let is_ground = self.section.can_stand_on(here);
        let at = if is_ground { here } else { self.hazards().safe_ground_near(here) };
        self.section.put(at, thing);
    }
}
