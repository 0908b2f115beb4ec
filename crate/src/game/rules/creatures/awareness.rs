//! Noticing the player, losing them again, and the end of a fight.

use super::Mind;
use crate::content::rule::Quantity;
use crate::game::rules::{Event, State, Who};
use crate::grid::Pos;

impl State {
    /// How many tiles away a creature notices the player.
    pub fn senses(&self, index: usize) -> i32 {
        self.sensed_from(self.steady_senses(index))
    }

    pub fn steady_senses(&self, index: usize) -> i32 {
        let is_asleep = matches!(self.section.creatures[index].mind, Mind::Asleep { .. });
        let dulled = if is_asleep { self.content.tuning.creatures.asleep_senses } else { 0 };
        let base = self.monster(index).senses + dulled;
        self.modified(Quantity::NoticeRange, base, Who::Player, Some(Who::Creature(index))).max(1)
    }

    /// Whether the player can be seen from `at`. Awake, that is exactly where they can see, so no
    /// attack ever comes out of the dark.
    pub fn is_exposed_to(&self, at: Pos) -> bool {
        let (here, radius) = (self.here(), self.content.tuning.player.sight);
        let in_line = if self.player.asleep {
            here.within(radius, at) && self.section.sight_from(here, radius).contains(&at)
        } else {
            self.section.known.sees(at)
        };
        in_line && self.section.is_unlocked(at)
    }

    /// Returns whether this took the creature's turn.
    pub(super) fn perceive(&mut self, index: usize) -> bool {
        let creature = &self.section.creatures[index];
        let sees = self.is_exposed_to(creature.body.at);
        let senses = sees && creature.body.at.within(self.senses(index), self.here());
        let mind = match creature.mind {
            Mind::Asleep { stirred: true } | Mind::Unaware if senses => {
                self.raise_alarm(index);
                return true;
            }
            // Out of reach and paying no heed, it could keep its key from the player for good.
            Mind::Returning if creature.key.is_some() && self.hovers_beside_player(index) => {
                self.raise_alarm(index);
                return true;
            }
            Mind::Asleep { .. } => Mind::Asleep { stirred: senses },
            Mind::Returning if !senses && self.is_home(index) => Mind::Unaware,
            Mind::Unaware | Mind::Returning => creature.mind,
            Mind::Hunting { .. } if self.is_bored(index) => self.give_up(index, Mind::Returning),
            Mind::Hunting { .. } if sees => self.on_the_trail(),
            Mind::Hunting { last_seen, patience } if patience > 0 => {
                Mind::Hunting { last_seen, patience: patience - 1 }
            }
            Mind::Hunting { .. } => self.give_up(index, Mind::Unaware),
        };
        self.section.creatures[index].mind = mind;
        false
    }

    fn hovers_beside_player(&self, index: usize) -> bool {
        let who = Who::Creature(index);
        self.body(who).at.steps_to(self.here()) == 1
            && self.is_airborne(who)
            && !self.is_level_with(who)
    }

    /// A guardian keeps at it for as long as the player is in its hall.
    fn is_bored(&self, index: usize) -> bool {
        let layout = &self.section.layout;
        let defends = self.monster(index).is_guardian()
            && layout.area_at[self.here()] == layout.area_at[layout.exit];
        self.section.quiet_turns >= self.content.tuning.fight.quiet_turns && !defends
    }

    fn give_up(&mut self, index: usize, mind: Mind) -> Mind {
        self.emit(Event::GaveUp { who: self.actor(Who::Creature(index)) });
        mind
    }

    pub fn on_the_trail(&self) -> Mind {
        Mind::Hunting {
            last_seen: self.here(),
            patience: self.content.tuning.creatures.memory_turns,
        }
    }

    /// Sets a creature hunting, and with it those near it that are awake.
    pub fn raise_alarm(&mut self, index: usize) {
        if self.section.creatures[index].is_hunting() {
            return;
        }
        let at = self.section.creatures[index].body.at;
        let earshot = self.section.sight_from(at, self.content.tuning.creatures.alarm_radius);
        self.rouse(index);
        self.rouse_all(|mind, at| mind == Mind::Unaware && earshot.contains(&at));
    }

    /// A noise carries through rock, and wakes sleepers. A guardian does not leave its hall for it.
    pub fn make_noise(&mut self, origin: Pos, radius: i32) {
        self.rouse_all(|_, at| origin.within(radius, at));
    }

    fn rouse_all(&mut self, hears: impl Fn(Mind, Pos) -> bool) {
        let roused = self.living_creatures().filter(|&(index, creature)| {
            let at = creature.body.at;
            !creature.is_hunting()
                && hears(creature.mind, at)
                && self.section.is_unlocked(at)
                && !self.monster(index).is_guardian()
        });
        for index in roused.map(|(index, _)| index).collect::<Vec<_>>() {
            self.rouse(index);
        }
    }

    fn rouse(&mut self, index: usize) {
        // One that starts far off needs time to get here.
        let distance = self.section.creatures[index].body.at.steps_to(self.here());
        let patience = self.content.tuning.creatures.memory_turns + distance;
        self.section.creatures[index].mind = Mind::Hunting { last_seen: self.here(), patience };
        self.section.quiet_turns = 0;
        self.emit(Event::Noticed { who: self.actor(Who::Creature(index)) });
    }

    pub fn lull(&mut self, who: Who) {
        self.spoil_attack(who);
        if let Some(creature) = self.creature_mut(who) {
            creature.mind = Mind::Asleep { stirred: false };
        }
    }
}
