//! Power scales the player's damage, and with it how far off creatures notice them. Below steady
//! the player is hushed, and above it they burn stamina.

use super::Player;
use crate::content::Content;
use crate::content::rule::Quantity;
use crate::game::rules::{Actors, Event, Refusal, Rulebook};

/// The usual power, which changes nothing.
pub const STEADY: i32 = 100;

/// Checks that the player can set their power to `level`.
pub fn check_power(actors: Actors, level: i32) -> Result<(), Refusal> {
    if !actors.content.tuning.power.range.holds(level) {
        Err(Refusal::PowerOutOfRange)
    } else if level < STEADY && actors.section.has_hunter() {
        Err(Refusal::Hunted)
    } else {
        Ok(())
    }
}

impl Player {
    pub fn set_power(&mut self, level: i32, events: &mut Vec<Event>) {
        if self.power != level {
            self.power = level;
            events.push(Event::PowerChanged { level });
        }
    }

    /// A hush ends when a fight begins, and a blaze when it ends.
    pub fn settle_power(&mut self, in_a_fight: bool, events: &mut Vec<Event>) {
        let level = if in_a_fight { self.power.max(STEADY) } else { self.power.min(STEADY) };
        self.set_power(level, events);
    }

    /// The stamina that each turn costs at this power.
    pub fn stamina_burn(&self, content: &Content, rules: Rulebook) -> i32 {
        let step = content.tuning.power.burn_step;
        rules.for_player(Quantity::Burn, ((self.power - STEADY).max(0) + step - 1) / step)
    }

    /// How far away a creature notices the player, given how far it would at steady power.
    pub fn noticed_from(&self, content: &Content, steady_range: i32) -> i32 {
        let tuning = &content.tuning.power;
        let change = match self.power - STEADY {
            0 => 0,
            lowered @ ..0 => lowered * tuning.senses_at_least / (tuning.range.low - STEADY),
            raised => raised * tuning.senses_at_most / (tuning.range.high - STEADY),
        };
        (steady_range + change).max(0)
    }
}
