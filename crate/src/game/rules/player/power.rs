//! Power scales the player's damage, and with it how far off creatures notice them. Below steady
//! the player is hushed, and above it they burn stamina.

use super::Player;
use crate::content::Content;
use crate::content::rule::Quantity;
use crate::game::rules::{Event, Rulebook};

/// The usual power, which changes nothing.
pub const STEADY: i32 = 100;

impl Player {
    pub fn set_power(&mut self, level: i32, events: &mut Vec<Event>) {
        if self.power != level {
            self.power = level;
            events.push(Event::PowerChanged { level });
        }
    }

    /// `percent` of `damage` at this power, rounded to the nearest. A blow never falls to nothing.
    pub fn scale_damage(&self, damage: i32, percent: i32) -> i32 {
        ((damage * percent * self.power + 5_000) / 10_000).max(damage.min(1))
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
            ..=0 => self.hushed_share(content, tuning.senses_at_least),
            raised => raised * tuning.senses_at_most / (tuning.range.high - STEADY),
        };
        (steady_range + change).max(0)
    }

    /// The share of `full` that applies: all of it at the least power, and none from steady up.
    pub(super) fn hushed_share(&self, content: &Content, full: i32) -> i32 {
        let lowered = (STEADY - self.power).max(0);
        lowered * full / (STEADY - content.tuning.power.range.low).max(1)
    }
}
