//! What a death leaves. A key lies on top of the corpse, never in it, so nothing can lose it.

use super::{CorpseEnd, Event, State, Thing, What, Who};
use crate::grid::Pos;

impl State {
    pub fn leave_corpse(&mut self, index: usize, with_body: bool) {
        let creature = &mut self.section.creatures[index];
        let (monster, at, key) = (creature.monster.clone(), creature.body.at, creature.key.take());
        let mut holds = std::mem::take(&mut creature.stolen);
        holds.append(&mut creature.loot);
        let with_body = with_body && !creature.summoned;
        if !with_body && key.is_none() {
            return;
        }
        let ground = self.safe_ground_near(at);
        if with_body {
            let rots_at = self.turn + self.content.tuning.fight.corpse_turns;
            self.section.put(ground, What::Corpse { monster, holds, rots_at });
        }
        if let Some(lock) = key {
            self.section.put(ground, What::Key { lock });
        }
        if ground == self.here() && self.body(Who::Player).is_alive() {
            self.pick_up(false);
        }
    }

    pub fn rot_corpses(&mut self) {
        let turn = self.turn;
        let is_due =
            |thing: &Thing| matches!(thing.what, What::Corpse { rots_at, .. } if rots_at <= turn);
        // The player can tell when a corpse is due, so it leaves the map even out of sight.
        self.section.known.things.retain(|thing| !is_due(thing));
        self.end_corpses(is_due, CorpseEnd::Rots);
    }

    pub fn burn_corpses(&mut self, at: Pos) {
        self.end_corpses(|thing| thing.at == at, CorpseEnd::Burns);
    }

    pub fn end_corpses(&mut self, chosen: impl Fn(&Thing) -> bool, end: CorpseEnd) {
        let ends = |thing: &mut Thing| matches!(thing.what, What::Corpse { .. }) && chosen(thing);
        for thing in self.section.things.extract_if(.., ends).collect::<Vec<_>>() {
            if let What::Corpse { monster, holds, .. } = thing.what {
                let missed = thing.seen_as.is_some() && !holds.is_empty() && end == CorpseEnd::Rots;
                self.emit(Event::CorpseGone { at: thing.at, monster, end: end.clone(), missed });
            }
        }
    }
}
