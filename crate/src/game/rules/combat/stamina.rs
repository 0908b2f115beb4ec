//! How stamina comes back, by resting and at the end of each turn. Running out costs the player a
//! turn.

use crate::content::rule::{Quantity, Trigger};
use crate::game::rules::actors::ActorsMut;
use crate::game::rules::{Actors, Event, PlannedAction, Rulebook, STEADY, State, Who};

impl State {
    pub(in crate::game::rules) fn rest(&mut self) {
        if is_needless_rest(self.actors(), self.rulebook()) {
            rally_hunters(self.actors_mut());
        }
        self.fire(Trigger::Waits, Who::Player, None);
    }

    /// A creature that has come round from a knock-out gets all its stamina back at once.
    pub(in crate::game::rules) fn others_recover_stamina(&mut self) {
        let is_due = self.turn.is_multiple_of(self.content.tuning.creatures.breath_turns);
        let others = self.actors().everyone().filter(|&who| who != Who::Player);
        for who in others.collect::<Vec<_>>() {
            let actors = self.actors();
            match actors.body(who).stamina {
                0 if actors.is_unconscious(who) => {}
                0 => self.refresh(who, actors.max_stamina(who, self.rulebook())),
                _ => self.refresh(who, is_due.into()),
            }
        }
    }

    /// Burns stamina for raised power, and gives some back according to how the turn was spent.
    pub(in crate::game::rules) fn player_recovers_stamina(
        &mut self,
        spent_on: &PlannedAction,
        was_stunned: bool,
    ) {
        let content = self.content.clone();
        let tuning = &content.tuning.stamina;
        let in_a_fight = self.section.has_hunter();
        // With no fight on, raised power goes out by itself before it can make the player faint.
        let burn = self.player.stamina_burn(&content, self.rulebook());
        if !in_a_fight && burn > 0 && self.player.body.stamina <= burn {
            self.player.set_power(STEADY, &mut self.events);
        }
        self.exert(self.player.stamina_burn(&content, self.rulebook()));
        let gain = match spent_on {
            _ if was_stunned => tuning.coming_round,
            _ if self.player.body.stamina == 0 => {
                self.player.set_power(STEADY, &mut self.events);
                return self.actors_mut().afflict(Who::Player, &tuning.passed_out, 1);
            }
            // If sneaking allowed recovery, a pause after each hushed step would make them free.
            _ if self.scratch.exerted || self.stealth().is_sneaking_at(self.here()) => 0,
            PlannedAction::Sleep => {
                self.rulebook().for_player(Quantity::Recovery, tuning.sleeping).max(1)
            }
            PlannedAction::Wait => self.rulebook().for_player(Quantity::Recovery, tuning.resting),
            _ if !in_a_fight => tuning.at_ease,
            _ => self.turn.is_multiple_of(tuning.drift_turns).into(),
        };
        self.refresh(Who::Player, gain);
        if self.player.body.stamina == self.actors().max_stamina(Who::Player, self.rulebook()) {
            self.wake();
        }
    }
}

/// Whether a rest would only top stamina up. Lying in wait at full stamina is not a rest.
fn is_needless_rest(actors: Actors, rules: Rulebook) -> bool {
    let tuning = &actors.content.tuning.stamina;
    let (stamina, most) = (actors.player.body.stamina, actors.max_stamina(Who::Player, rules));
    // Strain is measured against the usual bar, so under a curse that shortens it most rests are
    // needed.
    let bar = most.max(tuning.most);
    let is_strained = tuning.strain.iter().any(|step| stamina * 100 <= bar * step.percent);
    stamina < most && !is_strained && !actors.is_stunned(Who::Player)
}

/// Heals the hunters near the player, so that resting after every blow does not pay.
fn rally_hunters(mut actors: ActorsMut) {
    for who in (0..actors.section.creatures.len()).map(Who::Creature) {
        let read = actors.read();
        let (body, tuning) = (read.body(who), &read.content.tuning.creatures);
        let (before, health) = (body.health, tuning.rally_health);
        if read.is_hunter(who)
            && body.at.within(tuning.rally_radius, read.here())
            && !read.is_airborne(who)
            && body.afflictions.is_empty()
        {
            actors.heal_creature(who, health);
        }
        if actors.body(who).health > before {
            actors.announce(who, |who| Event::Rallied { who });
        }
    }
}
