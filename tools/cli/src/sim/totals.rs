//! Adds up the results of many runs, and prints them.

use std::collections::BTreeMap;
use std::io::{self, Write};

use hollowpack::content::Content;
use hollowpack::game::{Action, Phase, StructureView};
use serde::Serialize;

use super::proportion::Proportion;
use crate::bots::Outcome;
use crate::bots::stats::{RunStats, add_counts};

#[derive(Default, Serialize)]
pub struct Totals {
    pub runs: u32,
    pub wins: u32,
    pub stuck: u32,
    pub deaths_by_depth: BTreeMap<u32, u32>,
    pub deaths_by_cause: BTreeMap<String, u32>,
    stuck_seeds: Vec<String>,
    median_taps: Option<u32>,
    turns: u64,
    /// The sections begun, whether or not they were finished.
    sections: u32,
    #[serde(flatten)]
    pub stats: RunStats,
    /// How often each move was used, other than by walking into a creature or out of a mark.
    moves: BTreeMap<String, u32>,
    artifacts_broken: u32,
    barters: u32,
    /// The Artifacts still held at the end of each run.
    artifacts_kept: usize,
    /// How many runs ended with each house, written as its structures and their levels.
    houses: BTreeMap<String, u32>,
    /// The structures that stood at the end of each run, and how many worked at their top level.
    structures: u32,
    top_levels: u32,
    /// The same, for the runs that were won.
    structures_in_wins: u32,
    top_levels_in_wins: u32,
    /// How many runs were won with a full set of each theme.
    wins_by_set: BTreeMap<String, u32>,
    /// The gems needed for the largest house, with a top-level structure of average cost on each
    /// plot.
    pub whole_house_gems: u32,
}

impl Totals {
    pub fn of(Outcome { last, actions, stats, .. }: Outcome, first_depth: u32) -> Self {
        let mut totals = Self {
            runs: 1,
            artifacts_kept: last.artifacts.len(),
            turns: last.turn.into(),
            sections: last.depth + 1 - first_depth,
            stats,
            ..Self::default()
        };
        for action in actions {
            match action {
                Action::Perform { id, .. } => *totals.moves.entry(id).or_default() += 1,
                Action::BreakArtifact { .. } => totals.artifacts_broken += 1,
                Action::Barter { .. } => totals.barters += 1,
                _ => {}
            }
        }
        let built = last
            .house
            .iter()
            .flat_map(|house| &house.plots)
            .filter_map(|plot| plot.structure.as_ref());
        let content = Content::builtin();
        let is_top = |one: &&StructureView| one.level == content.structures[&*one.id].levels.len();
        totals.structures = built.clone().count() as u32;
        totals.top_levels = built.clone().filter(is_top).count() as u32;
        let mut built: Vec<String> = built.map(|one| format!("{} {}", one.id, one.level)).collect();
        built.sort();
        totals.houses.insert(built.join(", "), 1);
        match (last.phase, last.ending) {
            (Phase::Won, _) => {
                totals.wins = 1;
                totals.structures_in_wins = totals.structures;
                totals.top_levels_in_wins = totals.top_levels;
                let sets = last.themes.into_iter().filter(|theme| theme.count >= theme.needed);
                totals.wins_by_set = sets.map(|theme| (theme.id, 1)).collect();
            }
            (Phase::Dead, Some(ending)) => {
                totals.deaths_by_depth.insert(last.depth, 1);
                totals.deaths_by_cause.insert(ending.cause, 1);
            }
            _ => (totals.stuck, totals.stuck_seeds) = (1, vec![last.seed]),
        }
        totals
    }

    pub fn merge(mut self, more: Self) -> Self {
        self.runs += more.runs;
        self.wins += more.wins;
        self.stuck += more.stuck;
        self.turns += more.turns;
        self.sections += more.sections;
        self.artifacts_broken += more.artifacts_broken;
        self.artifacts_kept += more.artifacts_kept;
        self.barters += more.barters;
        self.structures += more.structures;
        self.top_levels += more.top_levels;
        self.structures_in_wins += more.structures_in_wins;
        self.top_levels_in_wins += more.top_levels_in_wins;
        add_counts(&mut self.wins_by_set, more.wins_by_set);
        add_counts(&mut self.houses, more.houses);
        self.stats.add(more.stats);
        self.median_taps = self.stats.median_taps();
        add_counts(&mut self.moves, more.moves);
        self.stuck_seeds.extend(more.stuck_seeds);
        add_counts(&mut self.deaths_by_depth, more.deaths_by_depth);
        add_counts(&mut self.deaths_by_cause, more.deaths_by_cause);
        self
    }

    pub fn win_rate(&self) -> Proportion {
        Proportion { part: self.wins, whole: self.runs }
    }

    pub fn print(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} runs: {} won, {} stuck", self.runs, self.wins, self.stuck)?;
        writeln!(out, "Win rate: {}", self.win_rate())?;
        let moves: Vec<String> =
            self.moves.iter().map(|(id, uses)| format!("{id} {uses}")).collect();
        writeln!(out, "Moves: {}", moves.join(", "))?;
        for (depth, deaths) in &self.deaths_by_depth {
            writeln!(out, "{deaths:6} died at depth {depth}")?;
        }
        let mut causes: Vec<_> = self.deaths_by_cause.iter().collect();
        causes.sort_by_key(|&(_, &deaths)| std::cmp::Reverse(deaths));
        for (cause, deaths) in causes {
            writeln!(out, "{deaths:6} {cause}")?;
        }
        if !self.stuck_seeds.is_empty() {
            writeln!(out, "Stuck: {}", self.stuck_seeds.join(", "))?;
        }
        Ok(())
    }

    /// Prints what was counted from the runs' events.
    pub fn print_stats(&self, wanted: &str, out: &mut impl Write) -> io::Result<()> {
        if let Some(taps) = self.median_taps {
            writeln!(out, "A finished section took {taps} taps at the median")?;
        }
        let taps = self.stats.taps_by_action.values().sum();
        let rests = self.stats.taps_by_action.get("wait").copied().unwrap_or(0);
        writeln!(
            out,
            "Of all taps, {}% were Rest and {}% swapped or moved things",
            mean(100 * i64::from(rests), taps),
            mean(100 * i64::from(self.stats.pack_taps), taps)
        )?;
        writeln!(
            out,
            "A section took {} turns and {} health",
            self.turns / u64::from(self.sections.max(1)),
            mean(self.stats.health_lost, self.sections)
        )?;
        let RunStats { tool_wear, gathered, crafted, .. } = &self.stats;
        let portions = gathered.get(wanted).unwrap_or(&0);
        writeln!(
            out,
            "{tool_wear} uses of tools gave {portions} {wanted} portions, and {crafted} things were crafted"
        )?;
        writeln!(
            out,
            "{} Artifacts were kept and {} broken, with {} curses",
            self.artifacts_kept, self.artifacts_broken, self.stats.curses
        )?;
        writeln!(
            out,
            "A run found {} of the {} gems that a whole house takes, and {} different houses were built",
            self.stats.gems / self.runs.max(1),
            self.whole_house_gems,
            self.houses.len()
        )?;
        writeln!(
            out,
            "A run ended with {} structures, {} at their top level, and a win with {} and {}",
            mean(self.structures, self.runs),
            mean(self.top_levels, self.runs),
            mean(self.structures_in_wins, self.wins),
            mean(self.top_levels_in_wins, self.wins)
        )?;
        for (theme, wins) in &self.wins_by_set {
            writeln!(out, "{wins:6} won with a full set of {theme}")?;
        }
        let RunStats { chambers, chambers_unaided, secrets, .. } = &self.stats;
        writeln!(
            out,
            "{chambers_unaided} of {chambers} chambers were solved unaided, and {secrets} secrets were found"
        )?;
        writeln!(
            out,
            "{} companions were hired, {} barters made and {} camps cleared",
            self.stats.hired, self.barters, self.stats.camps_cleared
        )
    }
}

/// `sum` divided by `count`, to one decimal place.
fn mean(sum: impl Into<i64>, count: u32) -> String {
    let count = i64::from(count.max(1));
    let tenths = (sum.into() * 10 + count / 2) / count;
    format!("{}.{}", tenths / 10, tenths % 10)
}

pub fn whole_house_gems(content: &Content) -> u32 {
    let stages: u32 = content.house.stages.iter().map(|stage| stage.gems).sum();
    let every_level: u32 =
        content.structures.values().flat_map(|kind| &kind.levels).map(|level| level.gems).sum();
    stages + every_level * content.house.plots.len() as u32 / content.structures.len() as u32
}
