//! A corpse holds what its creature carried, until it rots, burns or is eaten.

use crate::game::rules::{CorpseEnd, Creature, Event, Item, Section, Thing, ThingKind};
use crate::grid::Pos;

impl Creature {
    /// Moves all that the creature has stolen or carries, except a key, into a new corpse.
    pub fn take_corpse(&mut self, rots_at: u32) -> ThingKind {
        ThingKind::Corpse { monster: self.monster.clone(), holds: self.take_everything(), rots_at }
    }

    /// Takes what it is seen to carry, and its loot, but not a key.
    pub(super) fn take_everything(&mut self) -> Vec<Item> {
        [self.take_goods(), std::mem::take(&mut self.loot)].concat()
    }
}

impl Section {
    pub fn rot_corpses(&mut self, turn: u32, events: &mut Vec<Event>) {
        let is_due = |thing: &Thing| matches!(thing.kind, ThingKind::Corpse { rots_at, .. } if rots_at <= turn);
        // The player can tell when a corpse is due, so it leaves their map even out of sight.
        self.memory.things.retain(|thing| !is_due(thing));
        self.remove_corpses(is_due, &CorpseEnd::Rots, events);
    }

    pub fn destroy_corpses_at(&mut self, at: Pos, end: &CorpseEnd, events: &mut Vec<Event>) {
        self.remove_corpses(|thing| thing.at == at, end, events);
    }

    fn remove_corpses(
        &mut self,
        chosen: impl Fn(&Thing) -> bool,
        end: &CorpseEnd,
        events: &mut Vec<Event>,
    ) {
        let goes =
            |thing: &mut Thing| matches!(thing.kind, ThingKind::Corpse { .. }) && chosen(thing);
        for Thing { at, kind, visible_id } in self.things.extract_if(.., goes) {
            if let ThingKind::Corpse { monster, holds, .. } = kind {
                let missed = visible_id.is_some() && !holds.is_empty() && *end == CorpseEnd::Rots;
                events.push(Event::CorpseGone { at, monster, end: end.clone(), missed });
            }
        }
    }
}
