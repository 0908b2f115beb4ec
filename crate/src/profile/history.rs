//! A player's finished runs.

use serde::{Deserialize, Serialize};

use super::daily::{DailyTry, Day};
use crate::content::Id;
use crate::grid::{Grid, Pos};

/// Older runs keep only a summary, so that a thousand fit well within a megabyte.
const RUNS_KEPT_WHOLE: usize = 30;

/// The finished runs, oldest first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct History {
    pub runs: Vec<PastRun>,
}

/// One entry in the history.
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
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub gentle: bool,
    /// This and the next two are missing from the entries of the first release.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub origin: Option<Id>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub short: bool,
    /// The version of the game, since a seed gives other caves in another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub daily: Option<DailyTry>,
    /// Whether the run was won or replaced, so that an export of it could still be played on.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alive: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub keepsake: Option<Keepsake>,
}

/// The part of an entry that only recent runs keep: the story, and the last cave as far as it was
/// explored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Keepsake {
    pub story: Vec<String>,
    /// The names of the networks and destinations, in the order in which they were entered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<String>,
    pub network: String,
    #[serde(with = "super::map_encoding")]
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
