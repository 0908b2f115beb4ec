//! `hollowpack import-books`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use hollowpack_sheets::books::{BookFormat, BookImport};
use hollowpack_sheets::output_file::Replace;

#[derive(clap::Args)]
pub struct Args {
    /// A folder of .txt and .md files, a book each
    dir: PathBuf,
    /// A file ending in .json or .toml [default: JSON on standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Write TOML tables, as in content/readables.toml, in place of a sheet
    #[arg(long)]
    table: bool,
    /// Replace FILE even if it is not this command's own earlier output
    #[arg(long, requires = "out")]
    force: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let library = match BookImport::read(&args.dir) {
        Ok(library) => library,
        Err(problem) => return Ok(super::refuse(problem)),
    };
    super::tell(&library.warnings, &library.problems);
    let form = if args.table { BookFormat::Table } else { BookFormat::Sheets };
    let printed = match &args.out {
        Some(first) => {
            library.to_files(form, first, Replace::from_force(args.force)).map(|files| {
                let wrote = files.written.iter().map(|file| format!("Wrote {}.\n", file.display()));
                let removed = files.removed.iter().map(|file| {
                    format!("Removed {}, which the books no longer fill.\n", file.display())
                });
                wrote.chain(removed).collect::<String>()
                    + &format!(
                        "Books: {}. Readables: {}.\n",
                        library.books.len(),
                        library.readables.len()
                    )
            })
        }
        None => library.to_text(form),
    };
    match printed {
        Ok(text) => out.write_all(text.as_bytes())?,
        Err(problem) => return Ok(super::refuse(problem)),
    }
    Ok(if library.problems.is_empty() { ExitCode::SUCCESS } else { super::BAD_INPUT.into() })
}
