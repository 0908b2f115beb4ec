//! The daily run: one seed a day for everyone, of which the first try counts.

use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::dice::Seed;

/// A UTC date, as days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn of_unix_time(seconds: u64) -> Self {
        Self((seconds / 86_400) as u32)
    }

    pub fn seed(self) -> String {
        format!("{}{self}", Seed::DAILY_PREFIX)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let date = time::OffsetDateTime::from_unix_timestamp(i64::from(self.0) * 86_400)
            .map(|moment| moment.to_calendar_date());
        date.map_or(Ok(()), |(year, month, day)| {
            write!(out, "{year}-{:02}-{day:02}", u8::from(month))
        })
    }
}

/// Whether a run is the player's first with that day's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DailyTry {
    First,
    Again,
}
