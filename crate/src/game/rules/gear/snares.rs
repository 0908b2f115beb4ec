//! Snares are set underfoot, and go off under the first creature that walks there.

use crate::content::rule::Trigger;
use crate::game::rules::effects::Scope;
use crate::game::rules::{Cause, Event, Source, State, Thing, What, Who};

impl State {
    pub(super) fn can_set_snare(&self) -> bool {
        let is_taken = |what: &What| matches!(what, What::Snare { .. } | What::Exit);
        !self.is_at_home()
            && self.section.bears(self.here())
            && !self.section.things_at(self.here()).any(is_taken)
    }

    pub(super) fn set_snare(&mut self, slot: usize) {
        let item = self.use_up(slot);
        self.emit(Event::SnareSet { item: item.clone() });
        self.section.put(self.here(), What::Snare { item });
    }

    pub fn spring_snare(&mut self, victim: Who) {
        let at = self.body(victim).at;
        let is_here = |thing: &Thing| thing.at == at && matches!(thing.what, What::Snare { .. });
        let Some(index) = self.section.things.iter().position(is_here) else { return };
        let What::Snare { item } = self.section.things.remove(index).what else { return };
        self.emit(Event::Snared { who: self.actor(victim), item: item.clone() });
        let (damage, cause) =
            (item.damage(&self.content), Cause::Rule(Source::Item(item.kind.clone())));
        self.hurt(victim, damage.unwrap_or(0), Some(Who::Player), cause);
        self.fire_item(
            &item,
            Trigger::Hits,
            Scope { owner: Some(Who::Player), other: Some(victim), at },
        );
    }
}
