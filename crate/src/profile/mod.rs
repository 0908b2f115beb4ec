//! What one player keeps between runs. None of it gives power: it is knowledge, records and settings.

mod daily;
mod edits;
mod history;
mod map_encoding;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::content::{Evidence, Feat, Id, SiteKind};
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
    /// The destinations whose signs have been followed.
    pub signs_followed: BTreeSet<Id>,
    feats: BTreeSet<Id>,
    /// How many times each person has been visited.
    pub visits: BTreeMap<Id, u32>,
    /// The most vows under which a run was won before feats were kept, once the history has been read for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    early_vows: Option<usize>,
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
    pub short_records: Records,
    pub settings: BTreeMap<String, String>,
    /// What the run in progress has added to the records so far.
    counted: Records,
    counted_visits: BTreeMap<Id, u32>,
}

/// Totals over a profile's full descents, or over its short ones. Practice runs are left out.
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
    pub signs_followed: BTreeSet<Id>,
    pub feats: BTreeSet<Id>,
    pub visits: BTreeMap<Id, u32>,
    pub records: Records,
    /// Whether `records` belong with those of the short descent.
    pub short: bool,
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
        self.counted_visits.clear();
    }

    /// Adds a report. A later report of the same run adds only what is new in it.
    pub fn add(&mut self, report: RunReport) {
        self.monsters_met.extend(report.monsters_met);
        self.artifacts_met.extend(report.artifacts_met);
        self.cues_met.extend(report.cues_met);
        self.cues_understood.extend(report.cues_understood);
        self.signs_followed.extend(report.signs_followed);
        self.feats.extend(report.feats);
        for (person, now) in report.visits {
            let counted = self.counted_visits.entry(person.clone()).or_default();
            let total = self.visits.entry(person).or_default();
            *total = total.saturating_add(now.saturating_sub(*counted));
            *counted = now.max(*counted);
        }
        let total = if report.short { &mut self.short_records } else { &mut self.records };
        let (counted, now) = (&mut self.counted, report.records);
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

    /// Whether it has wins from before feats were kept, whose vows only the history shows.
    pub fn has_uncounted_vows(&self) -> bool {
        self.records.wins > 0 && self.feats.is_empty() && self.early_vows.is_none()
    }

    pub fn count_vows(&mut self, history: &History) {
        let wins = history.runs.iter().filter(|run| run.won);
        self.early_vows = Some(wins.map(|run| run.vows.len()).max().unwrap_or(0));
    }

    /// Whether the feat has been done, or the records show that it was before feats were kept.
    pub fn has_done(&self, id: &Id, feat: &Feat) -> bool {
        let cues = |kind| {
            let is_of_kind = |one: &&Trait| one.cue.is_some_and(|(source, _)| source == kind);
            self.cues_understood.iter().filter(is_of_kind).count()
        };
        self.feats.contains(id)
            || feat.shown_by.is_some_and(|evidence| match evidence {
                Evidence::Deepest(depth) => self.records.deepest >= depth,
                Evidence::Wins(wins) => self.records.wins >= wins,
                Evidence::Vows(vows) => self.early_vows >= Some(vows),
                Evidence::RockCues(count) => cues(SiteKind::Outcrop) >= count,
                Evidence::FishCues(count) => cues(SiteKind::Pool) >= count,
            })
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
