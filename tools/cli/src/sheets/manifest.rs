//! `hollowpack manifest`.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::SystemTime;

use hollowpack_sheets::manifest::{self, Request};
use hollowpack_sheets::output_file::Replace;

#[derive(clap::Args)]
#[command(
    after_help = "Status: 0 when done, 1 when --check finds outdated sheets, 2 for bad input."
)]
pub struct Args {
    /// A folder of sheets in JSON, TOML or YAML
    #[arg(required_unless_present = "refresh")]
    sheets_dir: Option<PathBuf>,
    /// Where the updates and batch.json go [default: SHEETS_DIR/updates]
    #[arg(long, value_name = "DIR", requires = "sheets_dir")]
    out: Option<PathBuf>,
    /// The tree to inspect [default: the nearest that has content/registry.json]
    #[arg(long, value_name = "DIR")]
    repo: Option<PathBuf>,
    /// Write nothing, and exit with 1 if any sheet is outdated
    #[arg(long)]
    check: bool,
    /// Bring the repo's own sheets, in content/sheets, up to date in place
    #[arg(long)]
    refresh: bool,
    /// Replace files in the way of the updates even if this command did not write them, but never a sheet
    #[arg(long, requires = "sheets_dir")]
    force: bool,
}

pub fn run(args: Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let now =
        time::OffsetDateTime::UNIX_EPOCH + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let request = Request {
        sheets: args.sheets_dir,
        out: args.out,
        repo: args.repo,
        check: args.check,
        refresh: args.refresh,
        replace: Replace::from_force(args.force),
        today: now.date().to_string(),
    };
    let report = match manifest::run(&request) {
        Ok(report) => report,
        Err(problem) => return Ok(super::refuse(problem)),
    };
    super::tell(&report.warnings(), &report.problems);
    match write!(out, "{report}") {
        // The exit status must still be right when the reader has closed the pipe.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error),
        _ => Ok(report.status().into()),
    }
}
