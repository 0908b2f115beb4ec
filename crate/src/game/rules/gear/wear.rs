//! Weapons and shields wear out and break.

use std::num::NonZeroU16;

use super::Item;
use crate::content::rule::Trigger;
use crate::game::rules::{Event, Hand, State, Who};

impl State {
    pub fn is_nearly_broken(&self, item: &Item) -> bool {
        item.left.get() <= self.content.tuning.player.last_uses
    }

    pub fn wear(&mut self, hand: Hand, uses: i32) {
        let Some(before) = self.held(hand).cloned() else { return };
        let after = before.less(uses.try_into().unwrap_or(0));
        self.hand_mut(hand).clone_from(&after);
        match after {
            Some(item) if self.is_nearly_broken(&item) && !self.is_nearly_broken(&before) => {
                self.emit(Event::NearlyBroken { item });
            }
            Some(_) => {}
            None => {
                self.emit(Event::Broke { item: before.kind });
                self.fire(Trigger::ItemBreaks, Who::Player, None);
            }
        }
    }

    /// Nothing is ever as good as new again.
    pub fn mend(&mut self, uses: i32) {
        let Some(weapon) = &mut self.player.weapon else { return };
        let best = weapon.role(&self.content).uses().map_or(0, |new| new.get() - 1);
        let mended = weapon.left.get().saturating_add(uses.try_into().unwrap_or(0)).min(best);
        weapon.left = weapon.left.max(NonZeroU16::new(mended).unwrap_or(weapon.left));
    }
}
