//! Noticing the player, and losing them again.

use super::Mind;
use crate::content::rule::Quantity;
use crate::game::rules::{Event, State, Who};

impl State {
    /// How many tiles away a creature notices the player.
    pub fn senses(&self, index: usize) -> i32 {
        let base = match self.section.creatures[index].mind {
            Mind::Asleep { .. } => self.content.tuning.fight.sleeper_senses,
            _ => self.monster(index).senses,
        };
        self.modified(Quantity::NoticeRange, base, Who::Player, Some(Who::Creature(index))).max(1)
    }

    /// Whether a creature and the player see each other, with no gate between.
    pub fn faces_player(&self, index: usize) -> bool {
        let at = self.section.creatures[index].body.at;
        self.section.known.sees(at) && self.section.is_unlocked(at)
    }

    /// Returns whether this took the creature's turn.
    pub(super) fn perceive(&mut self, index: usize) -> bool {
        let sees = self.faces_player(index);
        let creature = &self.section.creatures[index];
        let senses = sees && creature.body.at.within(self.senses(index), self.here());
        let mind = match creature.mind {
            Mind::Asleep { stirred: true } | Mind::Unaware if senses => {
                self.raise_alarm(index);
                return true;
            }
            Mind::Asleep { .. } => Mind::Asleep { stirred: senses },
            Mind::Unaware => Mind::Unaware,
            Mind::Hunting { .. } if sees => self.on_the_trail(),
            Mind::Hunting { last_seen, patience } if patience > 0 => {
                Mind::Hunting { last_seen, patience: patience - 1 }
            }
            Mind::Hunting { .. } => {
                self.emit(Event::GaveUp { who: self.actor(Who::Creature(index)) });
                Mind::Unaware
            }
        };
        self.section.creatures[index].mind = mind;
        false
    }

    fn on_the_trail(&self) -> Mind {
        Mind::Hunting { last_seen: self.here(), patience: self.content.tuning.fight.memory_turns }
    }

    /// Sets a creature hunting, and with it those near it that are awake.
    pub fn raise_alarm(&mut self, index: usize) {
        if self.section.creatures[index].is_hunting() {
            return;
        }
        let at = self.section.creatures[index].body.at;
        let earshot = self.section.sight_from(at, self.content.tuning.fight.alarm_radius);
        let neighbours = self.living_creatures().filter(|&(other, creature)| {
            other != index
                && creature.mind == Mind::Unaware
                && earshot.contains(&creature.body.at)
                && self.section.is_unlocked(creature.body.at)
        });
        let roused: Vec<usize> =
            [index].into_iter().chain(neighbours.map(|(other, _)| other)).collect();
        for one in roused {
            self.section.creatures[one].mind = self.on_the_trail();
            self.emit(Event::Noticed { who: self.actor(Who::Creature(one)) });
        }
    }

    pub fn lull(&mut self, who: Who) {
        self.spoil_attack(who);
        if let Some(creature) = self.creature_mut(who) {
            creature.mind = Mind::Asleep { stirred: false };
        }
    }
}
