//! `hollowpack survey`: solves and measures many caves at each depth.

use crate::bots::stats::add_counts;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::cave::{self, GenerationReport, PuzzleKind, route, solver};
use hollowpack::content::Content;
use rayon::prelude::*;
use serde::Serialize;

use crate::seeds::{self, Seeds};
use crate::way::Way;

#[derive(clap::Args)]
#[command(
    after_help = "Exits with status 1 if any cave is unsolvable, has a dead end or has a gate that can be skipped."
)]
pub struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Survey this depth alone
    #[arg(long, value_parser = seeds::parse_depth, allow_negative_numbers = true)]
    depth: Option<u32>,
    #[command(flatten)]
    way: Way,
    /// Print a line of JSON for each depth instead of a table
    #[arg(long)]
    json: bool,
}

/// Declares the figures of one depth: first those that are counted, then those that are averaged.
macro_rules! figures {
    (counts { $($count:ident),* } means { $($mean:ident),* }) => {
        #[derive(Default, Serialize)]
        struct Figures {
            depth: u32,
            $($count: u64,)*
            $($mean: Mean,)*
            /// The side branches with each kind of camp, and with `none`.
            camps: BTreeMap<String, u32>,
            /// The caves with each kind of puzzle.
            puzzle_kinds: BTreeMap<String, u32>,
        }

        impl Figures {
            fn merge(mut self, other: Self) -> Self {
                add_counts(&mut self.camps, other.camps);
                add_counts(&mut self.puzzle_kinds, other.puzzle_kinds);
                Self {
                    depth: self.depth,
                    camps: self.camps,
                    puzzle_kinds: self.puzzle_kinds,
                    $($count: self.$count + other.$count,)*
                    $($mean: self.$mean.merge(other.$mean),)*
                }
            }
        }
    };
}

figures! {
    counts { caves, solvable, skippable, dead_ends, retries, fallbacks }
    means {
        locks, shortcuts, shortcuts_taken, retraced_percent, route_steps, width, height, branches,
        creatures, alcoves_percent, puzzles, chamber_percent, levers_percent, two_doors_percent,
        flood_percent, ledge_percent, secret_percent, set_piece_percent, gates_seen_first_percent
    }
}

/// Sums whole thousandths, so that the order in which threads finish cannot change a figure.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(into = "f64")]
struct Mean {
    thousandths: u64,
    samples: u64,
}

impl Mean {
    fn of(value: usize) -> Self {
        Self::of_ratio(value as u64, 1)
    }

    fn of_percent(holds: bool) -> Self {
        Self::of(if holds { 100 } else { 0 })
    }

    fn of_ratio(part: u64, whole: u64) -> Self {
        Self { thousandths: 1000 * part / whole.max(1), samples: 1 }
    }

    fn merge(self, other: Self) -> Self {
        Self {
            thousandths: self.thousandths + other.thousandths,
            samples: self.samples + other.samples,
        }
    }
}

impl From<Mean> for f64 {
    #[expect(clippy::float_arithmetic, reason = "the figure is only printed")]
    fn from(mean: Mean) -> Self {
        (mean.thousandths / mean.samples.max(1)) as f64 / 1000.0
    }
}

impl Figures {
    fn of(content: &Content, report: GenerationReport) -> Self {
        let GenerationReport { cave, retries, fell_back } = report;
        let layout = &cave.layout;
        let walked = route::measure(content, &cave);
        let verdict = solver::solve(&cave);
        let kinds = || layout.puzzles.iter().map(|puzzle| puzzle.kind());
        let has = |wanted| Mean::of_percent(kinds().any(|kind| kind == wanted));
        let name = |kind| serde_json::json!(kind).as_str().unwrap_or_default().to_owned();
        let route = walked.unwrap_or_default();
        Self {
            depth: 0,
            caves: 1,
            solvable: (walked.is_some() && verdict.is_ok()).into(),
            dead_ends: verdict.is_err_and(|flaw| flaw.reason == solver::Reason::DeadEnd).into(),
            skippable: (solver::can_skip_a_gate(&cave) == Ok(true)).into(),
            retries: retries.into(),
            fallbacks: fell_back.into(),
            locks: Mean::of(layout.locks.len()),
            shortcuts: Mean::of(layout.shortcuts.len()),
            shortcuts_taken: Mean::of(route.shortcuts_taken as usize),
            retraced_percent: Mean::of_ratio(100 * u64::from(route.retraced), route.steps.into()),
            route_steps: Mean::of(route.steps as usize),
            width: Mean::of(layout.terrain.width() as usize),
            height: Mean::of(layout.terrain.height() as usize),
            branches: Mean::of(layout.branches.len()),
            creatures: Mean::of(cave.population.creatures.len()),
            alcoves_percent: Mean::of_percent(!layout.alcoves.is_empty()),
            puzzles: Mean::of(layout.puzzles.len()),
            chamber_percent: Mean::of_percent(kinds().any(PuzzleKind::is_chamber)),
            levers_percent: has(PuzzleKind::Levers),
            two_doors_percent: has(PuzzleKind::TwoDoors),
            flood_percent: has(PuzzleKind::Flood),
            ledge_percent: Mean::of_percent(!layout.ledges.is_empty()),
            secret_percent: Mean::of_percent(layout.secret.is_some()),
            set_piece_percent: Mean::of_percent(layout.set_piece.is_some()),
            gates_seen_first_percent: Mean::of_ratio(
                100 * u64::from(route.gates_seen_first),
                route.gates.into(),
            ),
            puzzle_kinds: kinds().map(|kind| (name(kind), 1)).collect(),
            camps: layout.branches.iter().fold(BTreeMap::new(), |mut camps, branch| {
                *camps
                    .entry(branch.camp.as_ref().map_or("none", |camp| &camp.kind).to_owned())
                    .or_default() += 1;
                camps
            }),
        }
    }

    fn columns(&self) -> [(&'static str, String); 26] {
        let mean = |mean: Mean, places: usize| format!("{:.places$}", f64::from(mean));
        let percent = |share: Mean| mean(share, 0) + "%";
        [
            ("depth", self.depth.to_string()),
            ("  caves", self.caves.to_string()),
            ("solvable", self.solvable.to_string()),
            ("skippable", self.skippable.to_string()),
            ("dead ends", self.dead_ends.to_string()),
            ("retries", self.retries.to_string()),
            ("fallbacks", self.fallbacks.to_string()),
            ("locks", mean(self.locks, 1)),
            ("seen first", percent(self.gates_seen_first_percent)),
            ("puzzles", mean(self.puzzles, 1)),
            ("chamber", percent(self.chamber_percent)),
            ("levers", percent(self.levers_percent)),
            ("doors", percent(self.two_doors_percent)),
            ("flood", percent(self.flood_percent)),
            ("set piece", percent(self.set_piece_percent)),
            ("secret", percent(self.secret_percent)),
            ("ledge", percent(self.ledge_percent)),
            ("shortcuts", mean(self.shortcuts, 2)),
            ("taken", mean(self.shortcuts_taken, 2)),
            ("retraced", mean(self.retraced_percent, 1) + "%"),
            ("steps", mean(self.route_steps, 0)),
            (" size", format!("{}x{}", mean(self.width, 0), mean(self.height, 0))),
            ("branches", mean(self.branches, 1)),
            ("creatures", mean(self.creatures, 1)),
            ("alcoves", percent(self.alcoves_percent)),
            (
                "camps",
                self.camps
                    .iter()
                    .map(|(kind, count)| format!("{kind} {count}"))
                    .collect::<Vec<_>>()
                    .join(", "),
            ),
        ]
    }
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let content = Content::builtin();
    if !args.json {
        writeln!(out, "{}", Figures::default().columns().map(|(heading, _)| heading).join("  "))?;
    }
    let mut is_sound = true;
    args.depth
        .iter()
        .try_for_each(|&depth| args.way.check_depth(&content, depth))
        .map_err(io::Error::other)?;
    let depths = args.depth.map_or(1..=content.last_depth(), |depth| depth..=depth);
    for depth in depths.filter(|&depth| args.way.has_depth(&content, depth)) {
        out.flush()?;
        let each = args
            .seeds
            .par_iter()
            .map(|seed| cave::generate_with_report(&args.way.request(&content, &seed, depth)));
        let each = each.map(|report| Figures::of(&content, report));
        let figures = Figures { depth, ..each.reduce(Figures::default, Figures::merge) };
        // A cave with a dead end does not count as solvable.
        is_sound &= figures.solvable == figures.caves && figures.skippable == 0;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&figures)?)?;
        } else {
            let cells =
                figures.columns().map(|(heading, cell)| format!("{cell:>0$}", heading.len()));
            writeln!(out, "{}", cells.join("  "))?;
        }
    }
    Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
