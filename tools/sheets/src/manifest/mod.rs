//! `hollowpack manifest`: checks each sheet's manifest against a repo, and writes what has changed.

mod folder;
mod note;
mod refresh;
mod report;
mod review;
mod updates;

use std::path::{Path, PathBuf};

pub use self::report::Report;
use self::review::Review;
use crate::disk;
use crate::output_file::Replace;
use crate::problem::{Fault, Problem};
use crate::repo::Repo;

/// The game's own sheets, within a repo.
const OWN_SHEETS: &str = "content/sheets";

#[derive(Clone, Debug, Default)]
pub struct Request {
    pub sheets: Option<PathBuf>,
    pub out: Option<PathBuf>,
    pub repo: Option<PathBuf>,
    /// Write nothing.
    pub check: bool,
    /// Edit the repo's own sheets in place.
    pub refresh: bool,
    /// Which files in `out` may be replaced. A sheet never is.
    pub replace: Replace,
    /// As `2026-01-31`.
    pub today: String,
}

/// An error is what stopped the whole run. What stopped only a file or a sheet is in the report.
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
            return Err(Fault::whole(cause).in_file(out.display()));
        }
        let (files, reviews) = review_folder(sheets, &repo, request, &mut report)?;
        if !request.check {
            updates::write(&out, &files, &reviews, request.replace, &mut report);
        }
        report.reviews.extend(reviews);
    }
    if request.refresh {
        match review_folder(&own, &repo, request, &mut report) {
            Ok((_, reviews)) => {
                if !request.check {
                    refresh::write(&reviews, &mut report);
                }
                report.reviews.extend(reviews);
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
    found.ok_or_else(|| Fault::whole(cause).in_file("--repo"))
}

fn review_folder(
    path: &Path,
    repo: &Repo,
    request: &Request,
    report: &mut Report,
) -> Result<(Vec<PathBuf>, Vec<Review>), Problem> {
    let files = folder::files(path)?;
    let found = folder::sheets(&files, &mut report.problems);
    if found.is_empty() && report.problems.is_empty() {
        return Err(
            Fault::whole("it holds no sheets in JSON, TOML or YAML").in_file(path.display())
        );
    }
    let reviews = found.into_iter().map(|found| Review::of(found, repo, &request.today)).collect();
    Ok((files, reviews))
}
