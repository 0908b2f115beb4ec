//! Gear wears out, breaks, is replaced and is mended.

use std::num::NonZeroU16;

use super::{Item, Pack};
use crate::content::Content;
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Gear, State, Who};

impl State {
    /// Takes `uses` from a piece of gear, and fires the rules that wait for it to break. The best
    /// spare then takes its place.
    pub fn wear_down(&mut self, gear: Gear, uses: i32) {
        if let Some(broken) = self.pack.wear_down(&self.content, gear, uses, &mut self.events) {
            self.fire_item(&broken, Trigger::ItemBreaks, self.actors().scope(Who::Player, None));
            self.fire(Trigger::ItemBreaks, Who::Player, None);
            let spares = self.pack.spares(&self.content, gear);
            let best = spares.max_by_key(|(_, spare)| spare.strength(&self.content));
            if let Some((slot, _)) = best.filter(|_| self.pack.worn(gear).is_none()) {
                self.pack.equip_from(slot, gear, &mut self.events);
            }
        }
    }
}

/// Deals with gear that has just been replaced. It is kept as a spare, unless it is nearly broken and
/// no stronger than what took its place.
pub fn retire(state: &mut State, gear: Gear, item: Item) {
    let content = &state.content;
    let new_strength = state.pack.worn(gear).and_then(|new| new.strength(content));
    if item.is_nearly_broken(content) && item.strength(content) <= new_strength {
        let scrap = Item::new(&state.content, &state.content.tuning.player.salvage);
        state.emit(Event::Salvaged { item, scrap: scrap.clone() });
        state.store_or_drop(scrap);
    } else {
        state.store_or_drop(item);
    }
}

impl Pack {
    /// Returns the item if it broke.
    fn wear_down(
        &mut self,
        content: &Content,
        gear: Gear,
        uses: i32,
        events: &mut Vec<Event>,
    ) -> Option<Item> {
        let before = self.worn.remove(&gear)?;
        let Some(after) = before.less(uses.try_into().unwrap_or(0)) else {
            events.push(Event::Broke { item: before.clone() });
            return Some(before);
        };
        if after.is_nearly_broken(content) && !before.is_nearly_broken(content) {
            events.push(Event::NearlyBroken { item: after.clone() });
        }
        self.worn.insert(gear, after);
        None
    }

    pub fn mend(&mut self, content: &Content, gear: Gear, uses: i32) {
        if let Some(item) = self.worn.get_mut(&gear) {
            mend(content, item, uses);
        }
    }

    pub fn mend_all(&mut self, content: &Content, uses: i32) {
        self.worn.values_mut().for_each(|item| mend(content, item, uses));
    }
}

/// Mending stops one use short of new, so that nothing is ever as good as it was.
fn mend(content: &Content, item: &mut Item, uses: i32) {
    let best = item.uses_when_new(content).map_or(0, |new| new.get() - 1);
    let mended = item.left.get().saturating_add(uses.try_into().unwrap_or(0)).min(best);
    item.left = item.left.max(NonZeroU16::new(mended).unwrap_or(item.left));
}
