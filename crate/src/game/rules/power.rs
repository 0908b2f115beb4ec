//! Power scales the player's damage, and with it how far off creatures sense them.

use super::{Deed, Event, Refusal, State};
use crate::content::rule::Quantity;
use crate::grid::Pos;

pub const STEADY: i32 = 100;

impl State {
    pub fn plan_power(&self, level: i32) -> Result<Deed, Refusal> {
        let in_range = self.content.tuning.power.range.holds(level);
        in_range.then_some(Deed::Power(level)).ok_or(Refusal::PowerOutOfRange)
    }

    pub fn set_power(&mut self, level: i32) {
        if self.player.power != level {
            self.player.power = level;
            self.emit(Event::PowerChanged { level });
        }
    }

    /// `damage` at the player's power, rounded to the nearest. A blow never falls to nothing.
    pub fn empowered(&self, damage: i32, percent: i32) -> i32 {
        ((damage * percent * self.player.power + 5_000) / 10_000).max(damage.min(1))
    }

    /// The stamina that each turn costs.
    pub fn burn(&self) -> i32 {
        let step = self.content.tuning.power.burn_step;
        self.own(Quantity::Burn, ((self.player.power - STEADY).max(0) + step - 1) / step)
    }

    /// How far a creature senses the player, given how far it would at steady power.
    pub fn sensed_from(&self, steady_range: i32) -> i32 {
        let tuning = &self.content.tuning.power;
        let offset = self.player.power - STEADY;
        let change = match offset {
            ..=0 => self.when_hushed(tuning.senses_at_least),
            1.. => offset * tuning.senses_at_most / (tuning.range.high - STEADY),
        };
        (steady_range + change).max(0)
    }

    /// The share of `full` that applies: all of it at the least power, and none from steady up.
    pub fn when_hushed(&self, full: i32) -> i32 {
        let lowered = (STEADY - self.player.power).max(0);
        lowered * full / (STEADY - self.content.tuning.power.range.low).max(1)
    }

    /// Whether only lowered power keeps a creature in sight from noticing someone on `at`.
    pub fn is_sneaking_at(&self, at: Pos) -> bool {
        self.player.power < STEADY
            && self.creatures_in_sight().any(|(index, creature)| {
                !creature.is_hunting()
                    && self.section.is_unlocked(creature.body.at)
                    && creature.body.at.within(self.steady_senses(index), at)
            })
    }
}
