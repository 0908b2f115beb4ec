//! What one player keeps between runs. None of it gives power: it is knowledge, records and settings.

mod daily;
mod edits;
mod history;
mod map_encoding;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::Id;
use crate::geology::Trait;
pub use daily::{DailyTry, Day};
pub use edits::{Edit, EditError, LONGEST_TEXT, MOST_ENTRIES};
pub use history::{History, Keepsake, PastRun};

/// One player's journal, notes, settings and records.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub monsters_met: BTreeSet<Id>,
    pub artifacts_met: BTreeSet<Id>,
    pub cues_met: BTreeSet<Trait>,
    /// The cues met whose meaning has been confirmed.
    pub cues_understood: BTreeSet<Trait>,
    pub notes: Vec<String>,
    pub aliases: BTreeMap<String, String>,
    /// The last day whose daily seed has been begun.
    pub last_daily: Option<Day>,
    /// Whether the run in progress is a daily one, and which try.
    pub daily: Option<DailyTry>,
    /// Whether the run in progress is in the history already, because it was won or is being
    /// replaced.
    #[serde(rename = "chronicled")]
    pub run_in_history: bool,
    pub records: Records,
    pub settings: BTreeMap<String, String>,
    /// What the run in progress has added to the records so far.
    counted: Records,
}

/// Totals over all a profile's runs, except practice runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Records {
    pub runs: u32,
    pub wins: u32,
    pub deaths: u32,
    pub kills: u32,
    pub deepest: u32,
    /// Time spent playing, practice included.
    pub seconds: u32,
}

/// All that one run has to add to a profile, so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RunReport {
    pub monsters_met: BTreeSet<Id>,
    pub artifacts_met: BTreeSet<Id>,
    pub cues_met: BTreeSet<Trait>,
    pub cues_understood: BTreeSet<Trait>,
    pub records: Records,
}

/// What a profile needs to know about a run that has just taken its slot.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunStart {
    /// The day whose daily seed this run uses up.
    pub day: Option<Day>,
    pub daily: Option<DailyTry>,
    pub run_in_history: bool,
    /// What the records hold of this run already, if it was played here before.
    pub counted: Records,
}

impl Profile {
    /// Begins counting another run. Call this before adding its first report.
    pub fn start_counting(&mut self, start: RunStart) {
        let RunStart { day, daily, run_in_history, counted } = start;
        (self.counted, self.run_in_history, self.daily) = (counted, run_in_history, daily);
        self.last_daily = day.or(self.last_daily);
    }

    /// Adds a report. A later report of the same run adds only what is new in it.
    pub fn add(&mut self, report: RunReport) {
        self.monsters_met.extend(report.monsters_met);
        self.artifacts_met.extend(report.artifacts_met);
        self.cues_met.extend(report.cues_met);
        self.cues_understood.extend(report.cues_understood);
        let (total, counted, now) = (&mut self.records, &mut self.counted, report.records);
        for (total, counted, now) in [
            (&mut total.runs, &mut counted.runs, now.runs),
            (&mut total.wins, &mut counted.wins, now.wins),
            (&mut total.deaths, &mut counted.deaths, now.deaths),
            (&mut total.kills, &mut counted.kills, now.kills),
        ] {
            *total = total.saturating_add(now.saturating_sub(*counted));
            *counted = now.max(*counted);
        }
        total.deepest = total.deepest.max(now.deepest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn report(kills: u32, deaths: u32, deepest: u32) -> RunReport {
        RunReport {
            records: Records { runs: 1, wins: 0, deaths, kills, deepest, seconds: 0 },
            ..RunReport::default()
        }
    }

    #[test]
    fn a_run_is_counted_once_however_often_it_reports() {
        let mut profile = Profile::default();
        for report in [report(2, 0, 1), report(5, 1, 4), report(5, 1, 4)] {
            profile.add(report);
        }
        profile.start_counting(RunStart::default());
        profile.add(report(1, 0, 2));

        assert_eq!(
            profile.records,
            Records { runs: 2, wins: 0, deaths: 1, kills: 6, deepest: 4, seconds: 0 }
        );
    }
}
