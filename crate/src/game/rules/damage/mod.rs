//! Losing health and stamina, whatever the cause, and dying of it.

mod death;
mod exhaustion;

use super::{Activity, Actors, Cause, Event, Rulebook, RunPhase, Source, State, Who, Wound};
use crate::content::rule::{Ability, Quantity, Trigger};

/// What is left of `damage` after the victim's defences.
pub fn after_defences(
    actors: Actors,
    rules: Rulebook,
    victim: Who,
    damage: i32,
    by: Option<Who>,
) -> i32 {
    let is_sheltered = victim == Who::Player
        && matches!(by, Some(Who::Creature(_)))
        && actors.section.is_in_a_safe_zone(actors.here());
    let damage =
        if is_sheltered { 0 } else { rules.modified(Quantity::DamageTaken, damage, victim, by) };
    // One blow ends at most one of a guardian's phases, so that each phase is met.
    let rest_of_phase = actors.creature(victim).and_then(|creature| {
        Some(creature.rest_of_phase(actors.content))
            .filter(|rest| (1..creature.body.health).contains(rest))
    });
    rest_of_phase.map_or(damage, |rest| damage.min(rest))
}

impl State {
    /// Deals `damage`, less the victim's defences.
    pub fn hurt(&mut self, victim: Who, damage: i32, by: Option<Who>, cause: Cause) {
        let damage = after_defences(self.actors(), self.rulebook(), victim, damage, by);
        self.lose_health(victim, damage, by, cause);
    }

    /// Deals exactly `damage`. It is for damage from which defences have already been taken.
    pub(super) fn lose_health(&mut self, victim: Who, damage: i32, by: Option<Who>, cause: Cause) {
        if !self.actors().is_alive(victim) {
            return;
        }
        let health = self.actors().body(victim).health;
        let is_saved =
            victim == Who::Player && damage >= health && self.rulebook().grants(Ability::LastStand);
        let damage = if is_saved { health - 1 } else { damage };
        let attacker = by.map(|by| self.actors().actor(by));
        let mut actors = self.actors_mut();
        actors.announce(victim, |who| Event::Hurt {
            who,
            by: attacker,
            damage,
            cause: cause.clone(),
        });
        if damage > 0 {
            actors.section.reset_quiet_turns();
        }
        let body = actors.body(victim);
        body.health = (health - damage).max(0);
        match (victim, body.is_alive()) {
            (Who::Player, true) if is_saved => {
                self.emit(Event::LastStand);
                self.fire(Trigger::Survives, victim, by);
            }
            (Who::Player | Who::Companion(_), true) => {}
            (Who::Companion(_), false) => actors.announce(victim, |who| Event::Died { who }),
            (Who::Player, false) => {
                actors.announce(victim, |who| Event::Died { who });
                self.phase = RunPhase::Dead(cause);
                self.mortal_wound = Some(Wound { damage, health });
            }
            (Who::Creature(index), true) => {
                // A trap or a fire out of the player's sight tells it nothing of where they are.
                if by.is_some() || self.stealth().is_exposed_to(self.actors().position(victim)) {
                    self.alarm().raise(index);
                }
                self.advance_guardian_phase(index);
            }
            (Who::Creature(index), false) => self.kill(index, by),
        }
    }

    /// Takes a guardian through every phase whose health it has fallen to.
    fn advance_guardian_phase(&mut self, index: usize) {
        let (content, who) = (self.content.clone(), Who::Creature(index));
        let id = self.section.creatures[index].monster.clone();
        let monster = &content.monsters[&id];
        loop {
            let creature = &mut self.section.creatures[index];
            let Some(next) = monster.phases.get(usize::from(creature.phase)) else { return };
            if creature.body.health > creature.health_for_phase(&content, creature.phase + 1) {
                return;
            }
            creature.phase += 1;
            // A blow that has been shown still lands.
            if creature.windup().is_none() {
                creature.activity = Activity::Recovering(1);
            }
            creature.body.stamina = monster.stamina;
            creature.body.cure(&content.tuning.creatures.unconscious);
            let phase = creature.phase;
            self.actors_mut().announce(who, |who| Event::PhaseBegan { who, phase });
            let scope = self.actors().scope(who, Some(Who::Player));
            self.fire_rules(&next.rules, Source::Monster(id.clone()), Trigger::Rouses, scope);
        }
    }
}
