//! Hollowpack's command line.

mod bots;
mod geology;
mod map;
mod play;
mod registry;
mod seeds;
mod sheets;
mod sim;
mod survey;
mod way;

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;

use clap::Parser;

/// Hollowpack's caves and rules, without the page.
#[derive(Parser)]
#[command(name = "hollowpack", version)]
enum Command {
    /// Plays the game in words, from a terminal or from piped lines
    Play(play::Args),
    /// Draws whole caves, or prints them as JSON
    Map(map::Args),
    /// Solves and measures the caves of many seeds at every depth
    Survey(survey::Args),
    /// Prints a seed's minerals and fish, with nothing hidden
    Geology(geology::Args),
    /// Lets a bot play whole runs
    Sim(sim::Args),
    /// Prints every id in the content, by kind
    Registry,
    /// Checks each sheet's manifest against the repo, and writes updates for the designer
    Manifest(sheets::manifest::Args),
    /// Works on the files of drawn sheets
    #[command(subcommand)]
    Sheet(sheets::Command),
    /// Turns a folder of text files into readables
    ImportBooks(sheets::books::Args),
}

fn main() -> ExitCode {
    let command = Command::parse();
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match command {
        Command::Play(args) => play::run(&args, &mut out),
        Command::Map(args) => map::run(&args, &mut out),
        Command::Survey(args) => survey::run(&args, &mut out),
        Command::Geology(args) => geology::run(&args, &mut out),
        Command::Sim(args) => sim::run(&args, &mut out),
        Command::Registry => registry::run(&mut out),
        Command::Manifest(args) => sheets::manifest::run(args, &mut out),
        Command::Sheet(command) => sheets::run(command, &mut out),
        Command::ImportBooks(args) => sheets::books::run(&args, &mut out),
    };
    let status = outcome.as_ref().map_or(ExitCode::SUCCESS, |code| *code);
    match outcome.and_then(|_| out.flush()) {
        Ok(()) => status,
        // The reader has all that it wants, as with `| head`.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => status,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
