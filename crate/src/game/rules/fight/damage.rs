//! Losing health, and dying.

use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::{Cause, Event, Stage, State, What, Who};
use crate::grid::Pos;

impl State {
    /// What is left of `damage` after the victim's defences.
    pub fn damage_to(&self, victim: Who, damage: i32, by: Option<Who>) -> i32 {
        self.modified(Quantity::DamageTaken, damage, victim, by)
    }

    pub fn hurt(&mut self, victim: Who, damage: i32, by: Option<Who>, cause: Cause) {
        if !self.body(victim).is_alive() {
            return;
        }
        let damage = self.damage_to(victim, damage, by);
        let (who, attacker) = (self.actor(victim), by.map(|by| self.actor(by)));
        self.emit(Event::Hurt { who, by: attacker, damage, cause: cause.clone() });
        let body = self.body_mut(victim);
        body.health = (body.health - damage).max(0);
        match victim {
            Who::Player if !self.player.body.is_alive() => {
                self.emit(Event::Died { who: self.actor(victim) });
                self.stage = Stage::Dead(cause);
            }
            Who::Creature(index) if self.body(victim).is_alive() => self.raise_alarm(index),
            Who::Creature(_) => {
                self.emit(Event::Died { who: self.actor(victim) });
                self.fire(Trigger::Dies, victim, by);
                self.leave_behind(victim, by);
            }
            Who::Player => {}
        }
    }

    /// Over an edge, with all that it carries but a key.
    pub fn fall(&mut self, who: Who, into: Pos, by: Option<Who>) {
        self.emit(Event::Fell { who: self.actor(who), into });
        if let Some(creature) = self.creature_mut(who) {
            creature.body.health = 0;
            creature.carries.retain(|what| matches!(what, What::Key { .. }));
        }
        self.leave_behind(who, by);
    }

    fn leave_behind(&mut self, dead: Who, killer: Option<Who>) {
        let ground = self.safe_ground_near(self.body(dead).at);
        let carried = self.creature_mut(dead).map(|creature| std::mem::take(&mut creature.carries));
        for what in carried.unwrap_or_default() {
            self.section.put(ground, what);
        }
        if ground == self.here() {
            self.pick_up(false);
        }
        if let Some(killer) = killer {
            self.fire(Trigger::Kills, killer, Some(dead));
        }
    }
}
