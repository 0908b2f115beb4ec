//! How stamina comes back at the end of each turn. Running out costs the player a turn.

use crate::content::rule::Quantity;
use crate::game::rules::{Event, PlannedAction, STEADY, State, Who};

impl State {
    /// A creature gets no stamina back in a fight, but all of it when it comes round from a
    /// knock-out.
    pub(in crate::game::rules) fn others_recover_stamina(&mut self) {
        let others = self.actors().everyone().filter(|&who| who != Who::Player);
        for who in others.collect::<Vec<_>>() {
            let actors = self.actors();
            let has_come_round = actors.body(who).stamina == 0 && !actors.is_unconscious(who);
            let is_at_ease = matches!(who, Who::Companion(_)) && !self.section.has_hunter();
            if has_come_round || is_at_ease {
                self.refresh(who, actors.max_stamina(who, self.rulebook()));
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
        let (tuning, in_a_fight) = (&content.tuning.stamina, self.section.has_hunter());
        self.player.settle_power(in_a_fight, &mut self.events);
        // A blaze goes out by itself before it can make the player faint.
        let burn = self.player.stamina_burn(&content, self.rulebook());
        if self.player.power > STEADY && self.player.body.stamina <= burn {
            self.player.set_power(STEADY, &mut self.events);
        }
        // The turn that it takes to begin a blaze is price enough.
        if !matches!(spent_on, PlannedAction::Power(_)) {
            self.exert(self.player.stamina_burn(&content, self.rulebook()));
        }
        // If sneaking allowed recovery, a pause after each hushed step would make them free.
        let is_sneaking = self.stealth().is_sneaking_at(self.here());
        let gain = match spent_on {
            _ if !in_a_fight && !is_sneaking => {
                self.actors().max_stamina(Who::Player, self.rulebook())
            }
            _ if was_stunned => tuning.resting,
            _ if self.player.body.stamina == 0 => {
                self.player.set_power(STEADY, &mut self.events);
                self.emit(Event::PassedOut);
                return self.actors_mut().afflict(Who::Player, &tuning.passed_out, 1);
            }
            PlannedAction::Wait if is_sneaking => return self.emit(Event::HeldBreath),
            _ if self.scratch.exerted || is_sneaking => 0,
            PlannedAction::Wait => self.rulebook().for_player(Quantity::Recovery, tuning.resting),
            PlannedAction::Step(_) => tuning.stepping,
            // A strike gives nothing back, so each opening is a choice between a blow and a breath.
            _ => 0,
        };
        self.refresh(Who::Player, gain);
    }
}
