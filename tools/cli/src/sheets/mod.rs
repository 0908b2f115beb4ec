//! The commands for drawn sheets. The work is done in `hollowpack-sheets`.

pub mod books;
pub mod convert;
pub mod manifest;

use std::process::ExitCode;

use hollowpack_sheets::problem::Problem;

const BAD_INPUT: u8 = 2;

fn tell(warnings: &[Problem], problems: &[Problem]) {
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    problems.iter().for_each(|problem| eprintln!("error: {problem}"));
}

fn refuse(problem: Problem) -> ExitCode {
    tell(&[], &[problem]);
    BAD_INPUT.into()
}
