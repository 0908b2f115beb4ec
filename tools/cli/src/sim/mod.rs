//! `hollowpack sim`: whole runs, played by a bot.

mod proportion;
mod report;
mod totals;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hollowpack::content::{Content, Id};
use hollowpack::dice::Seed;
use hollowpack::game::{Action, Phase, RunSetup};
use hollowpack::save::digest;
use hollowpack_sheets::output_file::{Existing, OutputFile, Replace};
use rayon::prelude::*;
use serde::Serialize;

use crate::bots::{self, BotKind, Outcome, RunOptions, Trick};
use crate::seeds::{Seeds, parse_depth, parse_id};
use clap::ValueEnum;
use clap::error::ErrorKind;
use totals::{Totals, whole_house_gems};

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_enum, default_value = "careful")]
    bot: BotKind,
    /// A dull tactic for a careful bot to add to its play
    #[arg(long, value_enum)]
    trick: Option<Trick>,
    #[command(flatten)]
    seeds: Seeds,
    /// The depth to start from
    #[arg(long, default_value = "1", value_parser = parse_depth)]
    depth: u32,
    /// The property that the reader bot looks for
    #[arg(long, default_value = "tough", value_parser = |text: &str| parse_id(&Content::builtin().properties, text))]
    want: Id,
    /// Start each run with this Artifact, and keep it
    #[arg(long, value_name = "ID", value_parser = |text: &str| parse_id(&Content::builtin().artifacts, text))]
    artifact: Option<Id>,
    /// Let a careful bot take this theme's Artifacts and structures before all others
    #[arg(long, value_name = "ID", value_parser = |text: &str| parse_id(&Content::builtin().themes, text))]
    theme: Option<Id>,
    /// Then play the same seeds again with each Artifact in turn
    #[arg(long, conflicts_with_all = ["artifact", "trace"])]
    each_artifact: bool,
    /// Play under this vow. It may be given several times
    #[arg(long = "vow", value_name = "ID", value_parser = |text: &str| parse_id(&Content::builtin().vows, text))]
    vows: Vec<Id>,
    /// Play on the Gentle setting
    #[arg(long)]
    gentle: bool,
    /// Start as this origin
    #[arg(long, value_name = "ID", value_parser = |text: &str| parse_id(&Content::builtin().origins, text))]
    origin: Option<Id>,
    /// Play the short descent
    #[arg(long, conflicts_with = "depth")]
    short: bool,
    /// Take the way to this network where it is offered, and otherwise the first. It may be given several times
    #[arg(long = "network", value_name = "ID", value_parser = |text: &str| parse_id(&Content::builtin().networks, text))]
    networks: Vec<Id>,
    /// Also write a page with plots
    #[arg(long, value_name = "FILE.html", conflicts_with_all = ["trace", "text"])]
    report: Option<PathBuf>,
    /// Replace the report's file even if it is not an earlier report
    #[arg(long, requires = "report")]
    force: bool,
    /// Print the totals as one JSON object
    #[arg(long)]
    json: bool,
    /// Print a line of JSON for each run instead: its actions, and the digest of its last save
    #[arg(long, conflicts_with_all = ["json", "artifact", "vows", "gentle", "origin", "short"])]
    trace: bool,
    /// Let the bot act only by typing commands. Events are then not counted
    #[arg(long, conflicts_with_all = ["trace", "each_artifact"])]
    text: bool,
}

/// The results of the runs that began with one Artifact.
#[derive(Serialize)]
struct ArtifactResult {
    artifact: Id,
    runs: u32,
    wins: u32,
    /// The number of runs in which it changed the outcome of some action.
    fired: u32,
}

#[derive(Serialize)]
struct Results {
    #[serde(flatten)]
    totals: Totals,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    each_artifact: Vec<ArtifactResult>,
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
    if args.trick.is_some()
        && matches!(args.bot, BotKind::Random | BotKind::Reckless | BotKind::Stander)
    {
        clap::Error::raw(ErrorKind::ArgumentConflict, "--trick needs a careful bot\n").exit();
    }
    let content = Content::builtin();
    let setup = RunSetup {
        depth: args.depth,
        vows: args.vows.clone(),
        gentle: args.gentle,
        origin: args.origin.clone(),
        short: args.short,
    };
    let play = |seed: Seed, artifact: Option<&Id>| {
        let wanted = &content.properties[&args.want];
        let options = RunOptions {
            setup: &setup,
            networks: &args.networks,
            wanted,
            artifact,
            theme: args.theme.as_ref(),
            trick: args.trick,
            uses_text: args.text,
        };
        let outcome = bots::play(args.bot, &seed, &options).map_err(io::Error::other)?;
        if let Some(refusal) = &outcome.refusal {
            eprintln!("seed {}: the bot was refused: {refusal}", seed.as_str());
        }
        io::Result::Ok(outcome)
    };
    if args.trace {
        for seed in args.seeds.iter() {
            let Outcome { run, last, actions, .. } = &play(seed, None)?;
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
    let play_all = |artifact: Option<&Id>| {
        let each = args
            .seeds
            .par_iter()
            .map(|seed| play(seed, artifact).map(|outcome| Totals::of(outcome, args.depth)));
        each.try_reduce(Totals::default, |all, more| Ok(all.merge(more)))
    };
    let mut totals = play_all(args.artifact.as_ref())?;
    totals.whole_house_gems = whole_house_gems(&content);
    let mut each_artifact = vec![];
    for id in content.artifacts.keys().filter(|_| args.each_artifact) {
        let Totals { runs, wins, stats, .. } = play_all(Some(id))?;
        each_artifact.push(ArtifactResult { artifact: id.clone(), runs, wins, fired: stats.fired });
    }
    let results = Results { totals, each_artifact };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&results)?)?;
    } else {
        results.totals.print(out)?;
        if !args.text {
            results.totals.print_stats(&args.want, out)?;
        }
        for &ArtifactResult { ref artifact, runs, wins, fired } in &results.each_artifact {
            writeln!(
                out,
                "With {artifact}: won {}, fired in {fired}",
                proportion::Proportion { part: wins, whole: runs }
            )?;
        }
    }
    // The report is written last, so that the figures are printed even if its path is bad.
    if let Some(path) = &args.report {
        out.flush()?;
        let bot =
            args.bot.to_possible_value().map_or(String::new(), |value| value.get_name().into());
        let page = report::page(&bot, &results.totals, &results.each_artifact)
            .map_err(|error| io::Error::other(format!("{}: {error}", path.display())))?;
        let recognise = |old: &str| Existing::own_if(old.starts_with(report::OPENING));
        OutputFile::named(path, page, Replace::from_force(args.force), recognise)
            .and_then(OutputFile::write)
            .map_err(io::Error::other)?;
    }
    Ok(ExitCode::SUCCESS)
}
