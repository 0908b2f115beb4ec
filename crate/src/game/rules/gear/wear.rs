//! Gear wears out and breaks.

use std::num::NonZeroU16;

use super::Item;
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Gear, State, Who};

impl State {
    pub fn is_nearly_broken(&self, item: &Item) -> bool {
        let third = item.uses_when_new(&self.content).map_or(0, |new| new.get().div_ceil(3));
        item.left.get() <= self.content.tuning.player.last_uses.min(third)
    }

    pub fn wear(&mut self, gear: Gear, uses: i32) {
        let Some(before) = self.held(gear).cloned() else { return };
        if let Some(after) = before.less(uses.try_into().unwrap_or(0)) {
            if self.is_nearly_broken(&after) && !self.is_nearly_broken(&before) {
                self.emit(Event::NearlyBroken { item: after.clone() });
            }
            self.player.worn.insert(gear, after);
        } else {
            self.player.worn.remove(&gear);
            self.emit(Event::Broke { item: before.clone() });
            self.fire_item(&before, Trigger::ItemBreaks, self.scope(Who::Player, None));
            self.fire(Trigger::ItemBreaks, Who::Player, None);
        }
    }

    /// Nothing is ever as good as new again.
    pub fn mend(&mut self, gear: Gear, uses: i32) {
        let Some(item) = self.player.worn.get_mut(&gear) else { return };
        let best = item.uses_when_new(&self.content).map_or(0, |new| new.get() - 1);
        let mended = item.left.get().saturating_add(uses.try_into().unwrap_or(0)).min(best);
        item.left = item.left.max(NonZeroU16::new(mended).unwrap_or(item.left));
    }
}
