//! What a death leaves. A key lies on top of the corpse, never in it, so nothing can lose it.

use super::{CorpseEnd, Event, State, Thing, What, Who};
use crate::grid::Pos;

impl State {
    pub fn leave_corpse(&mut self, index: usize, with_body: bool) {
        let creature = &mut self.section.creatures[index];
        let (monster, at) = (creature.monster.clone(), creature.body.at);
        let mut holds = std::mem::take(&mut creature.stolen);
        holds.append(&mut creature.loot);
        if with_body && !creature.summoned {
            let rots_at = self.turn + self.content.tuning.fight.corpse_turns;
            self.leave_near(at, What::Corpse { monster, holds, rots_at });
        }
        self.drop_key(index);
    }

    /// Call it whenever a creature leaves the cave, by death or any other way.
    pub fn drop_key(&mut self, index: usize) {
        if let Some(lock) = self.section.creatures[index].key.take() {
            self.leave_near(self.section.creatures[index].body.at, What::Key { lock });
        }
    }

    fn leave_near(&mut self, at: Pos, what: What) {
        let ground = self.safe_ground_near(at);
        self.section.put(ground, what);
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
