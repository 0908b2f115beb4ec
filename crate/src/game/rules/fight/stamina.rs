//! Stamina pays for moves, and running out of it costs a turn.

use crate::game::rules::{State, Who};

impl State {
    pub fn exert(&mut self, stamina: i32) {
        self.scratch.exerted |= stamina > 0;
        self.tire(Who::Player, stamina);
    }

    pub fn tire(&mut self, who: Who, stamina: i32) {
        let body = self.body_mut(who);
        body.stamina = (body.stamina - stamina).max(0);
    }

    pub fn refresh(&mut self, who: Who, stamina: i32) {
        let most = self.content.tuning.stamina.most;
        let body = self.body_mut(who);
        body.stamina = (body.stamina + stamina).min(most);
    }

    pub fn catch_breath(&mut self, waited: bool, was_helpless: bool) {
        let content = self.content.clone();
        let tuning = &content.tuning.stamina;
        if !self.is_playing() {
            return;
        }
        let gain = if was_helpless {
            tuning.coming_round
        } else if self.player.body.stamina == 0 {
            return self.afflict(Who::Player, &tuning.passed_out, 1);
        } else if self.scratch.exerted {
            0
        } else if !self.is_hunted() {
            tuning.at_ease
        } else if waited {
            tuning.resting
        } else {
            i32::from(self.turn.is_multiple_of(tuning.drift_turns))
        };
        self.refresh(Who::Player, gain);
    }
}
