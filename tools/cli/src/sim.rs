//! `hollowpack sim`: whole runs, played by a bot.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::content::{Content, Id};
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Phase};
use hollowpack::save::digest;
use rayon::prelude::*;
use serde::Serialize;

use crate::bots::tally::{Tally, add_counts};
use crate::bots::{self, Kind, Outcome};
use crate::seeds::{Seeds, parse_depth};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value = "careful")]
    bot: Kind,
    #[command(flatten)]
    seeds: Seeds,
    /// The depth to start from
    #[arg(long, default_value = "1", value_parser = parse_depth)]
    depth: u32,
    /// The property that the reader bot looks for
    #[arg(long, default_value = "tough", value_parser = parse_property)]
    want: Id,
    /// Print the totals as one JSON object
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for each run instead: its actions, and the digest of its last save
    #[arg(long, conflicts_with = "json")]
    trace: bool,
    /// Let the bot act only by typing commands. Events are then not counted
    #[arg(long, conflicts_with = "trace")]
    text: bool,
}

#[derive(Default, Serialize)]
struct Totals {
    runs: u32,
    wins: u32,
    stuck: u32,
    deaths_by_depth: BTreeMap<u32, u32>,
    deaths_by_cause: BTreeMap<String, u32>,
    stuck_seeds: Vec<String>,
    turns: u64,
    /// Begun, whether or not they were finished.
    sections: u32,
    #[serde(flatten)]
    tally: Tally,
    /// How often each move was used, other than by walking into a creature or out of a mark.
    moves: BTreeMap<String, u32>,
    artifacts_broken: u32,
    barters: u32,
    /// At the end of each run.
    artifacts_kept: usize,
    /// How many runs ended with each house, written as its structures and their levels.
    houses: BTreeMap<String, u32>,
    /// What the pack at its largest and ten structures of average cost at their best would take.
    whole_house_gems: u32,
}

#[derive(Serialize)]
struct Trace<'a> {
    seed: &'a str,
    depth: u32,
    phase: Phase,
    digest: u32,
    actions: &'a [Action],
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let content = Content::builtin();
    let play = |seed: Seed| {
        let refused = |error| {
            io::Error::other(format!("seed {}: the bot was refused: {error}", seed.as_str()))
        };
        bots::play(args.bot, &seed, args.depth, &content.properties[&args.want], args.text)
            .map_err(refused)
    };
    if args.trace {
        for seed in args.seeds.iter() {
            let Outcome { run, last, actions, .. } = &play(seed)?;
            let trace = Trace {
                seed: &last.seed,
                depth: args.depth,
                phase: last.phase,
                digest: digest(run),
                actions,
            };
            writeln!(out, "{}", serde_json::to_string(&trace)?)?;
        }
        return Ok(ExitCode::SUCCESS);
    }
    let each =
        args.seeds.par_iter().map(|seed| play(seed).map(|outcome| Totals::of(outcome, args.depth)));
    let totals = each.try_reduce(Totals::default, |all, more| Ok(all.and(more)))?;
    let totals = Totals { whole_house_gems: whole_house_gems(&content), ..totals };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&totals)?)?;
    } else {
        totals.print(&args.want, out)?;
    }
    Ok(ExitCode::SUCCESS)
}

impl Totals {
    fn of(Outcome { last, actions, tally, .. }: Outcome, first_depth: u32) -> Self {
        let mut totals = Self {
            runs: 1,
            artifacts_kept: last.artifacts.len(),
            turns: last.turn.into(),
            sections: last.depth + 1 - first_depth,
            tally,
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
        let mut built: Vec<String> = built.map(|one| format!("{} {}", one.id, one.level)).collect();
        built.sort();
        totals.houses.insert(built.join(", "), 1);
        match (last.phase, last.ending) {
            (Phase::Won, _) => totals.wins = 1,
            (Phase::Dead, Some(ending)) => {
                totals.deaths_by_depth.insert(last.depth, 1);
                totals.deaths_by_cause.insert(ending.cause, 1);
            }
            _ => (totals.stuck, totals.stuck_seeds) = (1, vec![last.seed]),
        }
        totals
    }

    fn and(mut self, more: Self) -> Self {
        self.runs += more.runs;
        self.wins += more.wins;
        self.stuck += more.stuck;
        self.turns += more.turns;
        self.sections += more.sections;
        self.artifacts_broken += more.artifacts_broken;
        self.artifacts_kept += more.artifacts_kept;
        self.barters += more.barters;
        add_counts(&mut self.houses, more.houses);
        self.tally.add(more.tally);
        add_counts(&mut self.moves, more.moves);
        self.stuck_seeds.extend(more.stuck_seeds);
        add_counts(&mut self.deaths_by_depth, more.deaths_by_depth);
        add_counts(&mut self.deaths_by_cause, more.deaths_by_cause);
        self
    }

    fn print(&self, wanted: &str, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} runs: {} won, {} stuck", self.runs, self.wins, self.stuck)?;
        let sections = i64::from(self.sections.max(1));
        let tenths = self.tally.health_lost * 10 / sections;
        writeln!(
            out,
            "A section took {} turns and {}.{} health",
            self.turns as i64 / sections,
            tenths / 10,
            tenths % 10
        )?;
        let Tally { tool_wear, gathered, crafted, .. } = &self.tally;
        let portions = gathered.get(wanted).unwrap_or(&0);
        writeln!(
            out,
            "{tool_wear} uses of tools gave {portions} {wanted} portions, and {crafted} things were crafted"
        )?;
        writeln!(
            out,
            "{} Artifacts were kept and {} broken, with {} curses",
            self.artifacts_kept, self.artifacts_broken, self.tally.curses
        )?;
        writeln!(
            out,
            "A run found {} of the {} gems that a whole house takes, and {} different houses were built",
            self.tally.gems / self.runs.max(1),
            self.whole_house_gems,
            self.houses.len()
        )?;
        writeln!(
            out,
            "{} companions were hired, {} barters made and {} camps cleared",
            self.tally.hired, self.barters, self.tally.camps_cleared
        )?;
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
}

fn whole_house_gems(content: &Content) -> u32 {
    let stages: u32 = content.house.stages.iter().map(|stage| stage.gems).sum();
    let every_level: u32 =
        content.structures.values().flat_map(|kind| &kind.levels).map(|level| level.gems).sum();
    stages + every_level * content.house.plots.len() as u32 / content.structures.len() as u32
}

fn parse_property(text: &str) -> Result<Id, String> {
    let content = Content::builtin();
    let known: Vec<&str> = content.properties.keys().map(|id| &**id).collect();
    known
        .contains(&text)
        .then(|| text.into())
        .ok_or_else(|| format!("the properties are {}", known.join(", ")))
}
