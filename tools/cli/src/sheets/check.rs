//! `hollowpack sheet check`, which gives the designer's verdict on each floor of a file.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use hollowpack::game::designer::{self, SheetReview};
use hollowpack_sheets::convert;
use hollowpack_sheets::problem::{InputError, Problem, printable};
use hollowpack_sheets::syntax::json;
use serde_json::{Value, json};

/// A backup's first field is found within this many bytes.
const BACKUP_START: u64 = 200;

#[derive(clap::Args)]
pub struct Args {
    /// Sheets, a backup, Sokoban levels or rows of characters
    file: PathBuf,
    /// Print a line of JSON for each floor
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, out: &mut impl Write) -> io::Result<ExitCode> {
    let sheets = match read_backup(&args.file).unwrap_or_else(|| read_sheets(&args.file)) {
        Ok(sheets) if sheets.is_empty() => {
            let error = InputError::without_line("it holds no sheets");
            return Ok(super::refuse(error.in_file(args.file.display())));
        }
        Ok(sheets) => sheets,
        Err(problem) => return Ok(super::refuse(problem)),
    };
    let mut status = ExitCode::SUCCESS;
    for sheet in sheets {
        let (id, name) = (sheet["id"].clone(), sheet["name"].clone());
        let review = review(sheet);
        if !review.solvable {
            status = ExitCode::FAILURE;
        }
        if args.json {
            writeln!(out, "{}", as_json(id, name, &review))?;
        } else {
            write_words(out, name.as_str().or(id.as_str()).unwrap_or(""), &review)?;
        }
    }
    Ok(status)
}

fn read_sheets(path: &Path) -> Result<Vec<Value>, Problem> {
    let sheets = convert::read(path)?.sheets;
    let values = sheets.iter().map(|sheet| {
        serde_json::from_str(&json::compact(&sheet.node))
            .map_err(|error| sheet.error(error).in_file(path.display()))
    });
    values.collect()
}

/// The designer restores a backup without the limits of a sheet file, so it is checked without them
/// too. Returns `None` for any other file.
fn read_backup(path: &Path) -> Option<Result<Vec<Value>, Problem>> {
    let (file, mut start) = (File::open(path).ok().filter(|_| path.is_file())?, vec![]);
    (&file).take(BACKUP_START).read_to_end(&mut start).ok()?;
    let fields = start.trim_ascii_start().strip_prefix(b"{")?.trim_ascii_start();
    fields.strip_prefix(b"\"$backup\"")?;
    let backup = serde_json::from_reader(BufReader::new(start.as_slice().chain(file)));
    let sheets =
        backup.and_then(|mut backup: Value| serde_json::from_value(backup["sheets"].take()));
    Some(sheets.map_err(|error| {
        InputError::without_line(format!("this backup is damaged: {error}")).in_file(path.display())
    }))
}

/// As in the designer, a field that is null has its default.
fn review(mut sheet: Value) -> SheetReview {
    if let Some(fields) = sheet.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    match serde_json::from_value(sheet) {
        Ok(floor) => designer::review(&floor),
        Err(error) => designer::malformed(&error.to_string()),
    }
}

fn as_json(id: Value, name: Value, review: &SheetReview) -> Value {
    let SheetReview { solvable, problems, chambers } = review;
    let proved = *solvable && chambers.iter().all(|chamber| chamber.par.is_some());
    let mut line = json!({
        "id": id,
        "name": name,
        "solvable": solvable,
        "proved": proved,
        "chambers": chambers,
        "problems": problems,
    });
    if let [only] = &chambers[..] {
        line["par"] = json!(only.par);
    }
    line
}

fn write_words(out: &mut impl Write, name: &str, review: &SheetReview) -> io::Result<()> {
    let verdict = if review.solvable { "solvable" } else { "not solvable" };
    let chambers: String = review.chambers.iter().map(|one| format!("; {}", one.message)).collect();
    writeln!(out, "{}: {verdict}{chambers}", printable(name))?;
    review.problems.iter().try_for_each(|problem| {
        let place = problem.at.map_or(String::new(), |[x, y]| format!("At {x}, {y}: "));
        writeln!(out, "  {place}{}", printable(&problem.message))
    })
}
