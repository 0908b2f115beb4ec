//! Parses `power`.

use super::parser::{Parsed, Parser};
use crate::game::{Action, STEADY};
use crate::text::lookup;

impl Parser<'_> {
    pub(super) fn power(&self) -> Parsed {
        let power = &self.view.player.power;
        let (levels, tuning) =
            (power.stops.iter().map(|stop| stop.level), &self.run.content().tuning.power);
        let level = match self.typed {
            "up" => levels.filter(|&level| level > power.level).min().unwrap_or(tuning.range.high),
            "down" => levels.filter(|&level| level < power.level).max().unwrap_or(tuning.range.low),
            "stop" => STEADY,
            typed if let Ok(level) = typed.trim_end_matches('%').parse() => level,
            typed => {
                let stop = lookup::pick(typed, power.stops.iter().map(|stop| &stop.name));
                power.stops[stop.map_err(|_| self.usage())?].level
            }
        };
        self.act(Action::Power { level })
    }
}
