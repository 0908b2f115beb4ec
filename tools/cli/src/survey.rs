//! `hollowpack survey`: solves and measures many caves at each depth.

use crate::bots::stats::add_counts;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack::cave::{self, GenerationReport, route, solver};
use hollowpack::content::Content;
use rayon::prelude::*;
use serde::Serialize;

use crate::seeds::{self, Seeds};

#[derive(clap::Args)]
#[command(
    after_help = "Exits with status 1 if any cave is unsolvable or has a gate that can be skipped."
)]
pub struct Args {
    #[command(flatten)]
    seeds: Seeds,
    /// Survey this depth alone
    #[arg(long, value_parser = seeds::parse_depth, allow_negative_numbers = true)]
    depth: Option<u32>,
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
        }

        impl Figures {
            fn merge(mut self, other: Self) -> Self {
                add_counts(&mut self.camps, other.camps);
                Self {
                    depth: self.depth,
                    camps: self.camps,
                    $($count: self.$count + other.$count,)*
                    $($mean: self.$mean.merge(other.$mean),)*
                }
            }
        }
    };
}

figures! {
    counts { caves, solvable, skippable, retries, fallbacks }
    means {
        locks, shortcuts, shortcuts_taken, retraced_percent, route_steps, width, height, branches,
        creatures, alcoves_percent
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
    fn of(GenerationReport { cave, retries, fell_back }: GenerationReport) -> Self {
        let layout = &cave.layout;
        let walked = route::measure(&cave);
        let route = walked.unwrap_or_default();
        Self {
            depth: 0,
            caves: 1,
            solvable: (walked.is_some() && solver::solve(&cave).is_ok()).into(),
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
            alcoves_percent: Mean::of(if layout.alcoves.is_empty() { 0 } else { 100 }),
            camps: layout.branches.iter().fold(BTreeMap::new(), |mut camps, branch| {
                *camps
                    .entry(branch.camp.as_ref().map_or("none", |camp| &camp.kind).to_owned())
                    .or_default() += 1;
                camps
            }),
        }
    }

    fn columns(&self) -> [(&'static str, String); 16] {
        let mean = |mean: Mean, places: usize| format!("{:.places$}", f64::from(mean));
        [
            ("depth", self.depth.to_string()),
            ("  caves", self.caves.to_string()),
            ("solvable", self.solvable.to_string()),
            ("skippable", self.skippable.to_string()),
            ("retries", self.retries.to_string()),
            ("fallbacks", self.fallbacks.to_string()),
            ("locks", mean(self.locks, 1)),
            ("shortcuts", mean(self.shortcuts, 2)),
            ("taken", mean(self.shortcuts_taken, 2)),
            ("retraced", mean(self.retraced_percent, 1) + "%"),
            ("steps", mean(self.route_steps, 0)),
            (" size", format!("{}x{}", mean(self.width, 0), mean(self.height, 0))),
            ("branches", mean(self.branches, 1)),
            ("creatures", mean(self.creatures, 1)),
            ("alcoves", mean(self.alcoves_percent, 0) + "%"),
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
    for depth in args.depth.map_or(1..=content.last_depth(), |depth| depth..=depth) {
        out.flush()?;
        let each = args.seeds.par_iter().map(|seed| {
            cave::generate_with_report(&cave::CaveRequest::at_depth(&content, &seed, depth))
        });
        let figures =
            Figures { depth, ..each.map(Figures::of).reduce(Figures::default, Figures::merge) };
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
