//! `hollowpack sheet convert`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hollowpack_sheets::convert;
use hollowpack_sheets::output_file::Replace;
use hollowpack_sheets::syntax::Output;

#[derive(clap::Args)]
pub struct Args {
    input: PathBuf,
    /// A file ending in .json or .toml [default: standard output]
    output: Option<PathBuf>,
    /// The same as OUTPUT
    #[arg(long, short, value_name = "FILE", conflicts_with = "output")]
    out: Option<PathBuf>,
    /// json or toml [default: as OUTPUT ends, or json]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Output>,
    /// Replace OUTPUT even if it is not this command's own earlier output
    #[arg(long)]
    force: bool,
}

pub fn run(args: Args, stdout: &mut impl Write) -> io::Result<ExitCode> {
    let Args { input, output, out, to, force } = args;
    let printed = match output.or(out) {
        Some(target) => convert::to_file(&input, &target, to, Replace::from_force(force))
            .map(|()| String::new()),
        None => convert::to_text(&input, to.unwrap_or(Output::Json)),
    };
    match printed {
        Ok(text) => stdout.write_all(text.as_bytes()).map(|()| ExitCode::SUCCESS),
        Err(problem) => Ok(super::refuse(problem)),
    }
}
