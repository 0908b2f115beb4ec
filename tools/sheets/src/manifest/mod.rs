//! `hollowpack manifest`: checks each sheet's manifest against a repo, and writes what has changed.

mod check;
mod draft_note;
mod refresh;
mod report;
mod sheet_folder;
mod updates;

use std::path::{Path, PathBuf};

use self::check::SheetCheck;
pub use self::report::Report;
use crate::disk;
use crate::output_file::Replace;
use crate::problem::{InputError, Problem};
use crate::repo::Repo;

/// The game's own sheets, within a repo.
const OWN_SHEETS: &str = "content/sheets";
/// The one folder inside that which holds more of them.
const SET_PIECES: &str = "set-pieces";

/// The options of one run of the command.
#[derive(Clone, Debug, Default)]
pub struct Request {
    pub sheets: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub repo: Option<PathBuf>,
    /// Whether to report only, and write nothing.
    pub check: bool,
    /// Whether to edit the repo's own sheets in place.
    pub refresh: bool,
    /// Which files in `out` may be replaced. A sheet never is.
    pub replace: Replace,
    /// Today's date, written as `2026-01-31`.
    pub today: String,
}

/// Returns an error only if the whole run had to stop. Errors in single files or sheets are in the
/// report.
pub fn run(request: &Request) -> Result<Report, Problem> {
    let root = repo_root(request)?;
    let repo = Repo::open(&root)?;
    let own = root.join(OWN_SHEETS);
    let mut report = Report::new(request.check);

    let exported =
        request.sheets.as_ref().filter(|sheets| !(request.refresh && disk::is_same(sheets, &own)));
    if let Some(sheets) = exported {
        let out = request.out.clone().unwrap_or_else(|| sheets.join("updates"));
        if disk::is_same(sheets, &out) {
            let cause = "updates cannot go among the sheets: give --out another folder";
            return Err(InputError::without_line(cause).in_file(out.display()));
        }
        let (files, checks) = check_folder(sheets, &own, &repo, request, &mut report)?;
        if !request.check {
            updates::write(&out, &files, &checks, request.replace, &mut report);
        }
        report.checks.extend(checks);
    }
    if request.refresh {
        match check_folder(&own, &own, &repo, request, &mut report) {
            Ok((_, checks)) => {
                if !request.check {
                    refresh::write(&checks, &mut report);
                }
                report.checks.extend(checks);
            }
            Err(problem) => report.problems.push(problem),
        }
    }
    report.unreadable = repo.unreadable();
    Ok(report)
}

fn repo_root(request: &Request) -> Result<PathBuf, Problem> {
    let found = request.repo.clone();
    let found = found
        .or_else(|| Repo::around(Path::new(".")))
        .or_else(|| Repo::around(request.sheets.as_ref()?));
    let cause = "no folder here or above has content/registry.json, so name the tree to inspect";
    found.ok_or_else(|| InputError::without_line(cause).in_file("--repo"))
}

fn check_folder(
    path: &Path,
    own: &Path,
    repo: &Repo,
    request: &Request,
    report: &mut Report,
) -> Result<(Vec<PathBuf>, Vec<SheetCheck>), Problem> {
    let mut files = sheet_folder::files(path)?;
    if disk::is_same(path, own) && path.join(SET_PIECES).is_dir() {
        files.extend(sheet_folder::files(&path.join(SET_PIECES))?);
    }
    let found = sheet_folder::sheets(&files, &mut report.problems);
    if found.is_empty() && report.problems.is_empty() {
        return Err(InputError::without_line("it holds no sheets in JSON, TOML or YAML")
            .in_file(path.display()));
    }
    let checks =
        found.into_iter().map(|found| SheetCheck::of(found, repo, &request.today)).collect();
    Ok((files, checks))
}
