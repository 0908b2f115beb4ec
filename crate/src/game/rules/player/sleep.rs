//! Sleep restores stamina quickly and moves the glow on, but the sleeper sees nothing.

use super::STEADY;
use crate::game::rules::{Actors, Event, Refusal, Rulebook, State, Who};

pub fn check_sleep(actors: Actors, rules: Rulebook) -> Result<(), Refusal> {
    let is_rested = || actors.player.body.stamina == actors.max_stamina(Who::Player, rules);
    if actors.section.has_hunter() {
        Err(Refusal::Hunted)
    } else if actors.section.slept && is_rested() {
        Err(Refusal::NotTired)
    } else {
        Ok(())
    }
}

impl State {
    pub(in crate::game::rules) fn fall_asleep(&mut self) {
        if self.player.asleep {
            return;
        }
        self.player.set_power(STEADY, &mut self.events);
        self.player.asleep = true;
        self.emit(Event::Slept);
        if !std::mem::replace(&mut self.section.slept, true) {
            self.glow.skip_half_a_day(&self.content);
        }
        self.look();
    }

    pub(in crate::game::rules) fn wake(&mut self) {
        if std::mem::take(&mut self.player.asleep) {
            self.emit(Event::Woke);
            self.look();
        }
    }
}
