//! The commands for drawn sheets. The work is done in `hollowpack-sheets`.

pub mod books;
mod check;
mod convert;
pub mod manifest;

use std::io::{self, Write};
use std::process::ExitCode;

use hollowpack_sheets::problem::Problem;

const BAD_INPUT: u8 = 2;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Says whether each floor of a file is solvable, and gives the par of its puzzle chambers
    Check(check::Args),
    /// Reads sheets in JSON, TOML or YAML, or Sokoban levels, and writes them as clean JSON or TOML
    Convert(convert::Args),
}

pub fn run(command: Command, out: &mut impl Write) -> io::Result<ExitCode> {
    match command {
        Command::Check(args) => check::run(&args, out),
        Command::Convert(args) => convert::run(args, out),
    }
}

fn tell(warnings: &[Problem], problems: &[Problem]) {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    problems.iter().for_each(|problem| eprintln!("error: {problem}"));
}

fn refuse(problem: Problem) -> ExitCode {
    tell(&[], &[problem]);
    BAD_INPUT.into()
}
