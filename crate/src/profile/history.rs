//! A player's finished runs, and the days that they were played on.

use crate::content::Id;
use std::fmt;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grid::{Grid, Pos};

/// Older runs keep only a summary, so that a thousand fit well within a megabyte.
const RUNS_KEPT_WHOLE: usize = 30;

/// A UTC date, as days since 1970 began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub u32);

impl Day {
    pub fn of_unix_time(seconds: u64) -> Self {
        Self((seconds / 86_400) as u32)
    }

    pub fn seed(self) -> String {
        format!("daily-{self}")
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum DailyTry {
    First,
    Again,
}

/// Oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub runs: Vec<PastRun>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PastRun {
    pub day: Day,
    pub seed: String,
    pub depth: u32,
    pub won: bool,
    pub cause: String,
    pub kills: u32,
    pub turns: u32,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub vows: Vec<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    /// The run was won or replaced, so an export of it could go on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alive: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keepsake: Option<Keepsake>,
}

/// A run's story, and its last cave as far as that was known.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    pub story: Vec<String>,
    pub network: String,
    #[serde(with = "super::sketch")]
    pub terrain: Grid<u8>,
    pub end: Pos,
}

impl History {
    pub fn add(&mut self, run: PastRun) {
        self.runs.push(run);
        for old in self.runs.iter_mut().rev().skip(RUNS_KEPT_WHOLE) {
            // Without its story, an entry cannot be matched to an export.
            (old.keepsake, old.alive) = (None, false);
        }
    }
}
