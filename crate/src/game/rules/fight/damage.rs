//! Losing health, and dying.

use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Cause, Event, Stage, State, Who, Wound};
use crate::grid::Pos;

impl State {
    /// What is left of `damage` after the victim's defences.
    pub fn damage_to(&self, victim: Who, damage: i32, by: Option<Who>) -> i32 {
        if victim == Who::Player
            && matches!(by, Some(Who::Creature(_)))
            && self.is_in_a_safe_zone(self.here())
        {
            return 0;
        }
        self.modified(Quantity::DamageTaken, damage, victim, by)
    }

    pub fn is_wounded(&self, who: Who) -> bool {
        self.body(who).health * 2 <= self.max_health(who)
    }

    pub fn hurt(&mut self, victim: Who, damage: i32, by: Option<Who>, cause: Cause) {
        self.lose_health(victim, self.damage_to(victim, damage, by), by, cause);
    }

    pub(super) fn lose_health(&mut self, victim: Who, damage: i32, by: Option<Who>, cause: Cause) {
        if !self.body(victim).is_alive() {
            return;
        }
        if victim == Who::Player {
            self.wake();
        }
        let (who, attacker) = (self.actor(victim), by.map(|by| self.actor(by)));
        self.emit(Event::Hurt { who, by: attacker, damage, cause: cause.clone() });
        if damage > 0 {
            self.section.quiet_turns = 0;
        }
        let body = self.body_mut(victim);
        let health = body.health;
        body.health = (health - damage).max(0);
        match (victim, body.is_alive()) {
            (Who::Player | Who::Companion(_), true) => {}
            (Who::Companion(_), false) => self.emit(Event::Died { who: self.actor(victim) }),
            (Who::Player, false) => {
                self.emit(Event::Died { who: self.actor(victim) });
                self.stage = Stage::Dead(cause);
                self.mortal_wound = Some(Wound { damage, health });
            }
            (Who::Creature(index), true) => {
                // A trap or a fire out of the player's sight tells it nothing of where they are.
                if by.is_some() || self.is_exposed_to(self.body(victim).at) {
                    self.raise_alarm(index);
                }
                self.advance_phase(index);
            }
            (Who::Creature(index), false) => self.die(index, by),
        }
    }

    pub fn heal_creature(&mut self, who: Who, health: i32) {
        let content = self.content.clone();
        let Some(creature) = self.creature_mut(who) else { return };
        let healed =
            health.min(creature.health_for_phase(&content, creature.phase) - creature.body.health);
        if healed > 0 {
            creature.body.health += healed;
            self.emit(Event::Healed { who: self.actor(who), healed });
        }
    }

    pub fn die(&mut self, index: usize, by: Option<Who>) {
        let who = Who::Creature(index);
        self.body_mut(who).health = 0;
        self.emit(Event::Died { who: self.actor(who) });
        // Whatever it bursts into comes first, so that it does not burn its own corpse.
        self.fire(Trigger::Dies, who, by);
        self.leave_corpse(index, !self.has_habit(who, crate::content::Habit::Seizable));
        // One that dies while the player is choosing was counted as they slipped past it.
        if self.monster(index).is_guardian() && self.is_playing() {
            self.ripen_artifacts();
        }
        self.credit_kill(index, by);
    }

    /// Over an edge, with all that it carries but a key.
    pub fn fall(&mut self, index: usize, into: Pos, by: Option<Who>) {
        let who = Who::Creature(index);
        self.emit(Event::Fell { who: self.actor(who), into });
        self.body_mut(who).health = 0;
        self.leave_corpse(index, false);
        self.credit_kill(index, by);
    }

    fn credit_kill(&mut self, index: usize, killer: Option<Who>) {
        if let Some(killer) = killer.filter(|_| !self.section.creatures[index].summoned) {
            self.fire(Trigger::Kills, killer, Some(Who::Creature(index)));
        }
    }
}
