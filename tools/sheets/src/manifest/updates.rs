//! The `--out` folder: a file for each outdated sheet, and the batch.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::Report;
use super::review::Review;
use crate::batch::{self, Update};
use crate::disk;
use crate::problem::{Fault, Problem};
use crate::sheet_file::SheetFile;
use crate::syntax::{self, Output};
use crate::tree::Node;

pub const BATCH: &str = "batch.json";

pub fn write(out: &Path, inputs: &[PathBuf], reviews: &[Review], report: &mut Report) {
    let inputs: BTreeSet<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let updates: Vec<_> = reviews.iter().filter_map(|review| review.update.as_ref()).collect();
    remove_earlier(out, &inputs);

    let path = out.join(BATCH);
    if let Err(problem) = write_one(&path, &batch::to_tree(updates.iter().copied()), &inputs) {
        return report.problems.push(problem);
    }
    report.written.push(format!("Wrote {}: import it in the designer.", path.display()));
    let failures =
        updates.iter().map(|update| write_one(&path_of(update, out), &update.fields(), &inputs));
    report.problems.extend(failures.filter_map(Result::err));
}

fn path_of(update: &Update, out: &Path) -> PathBuf {
    out.join(format!("{}.json", update.id))
}

fn is_input(path: &Path, inputs: &BTreeSet<PathBuf>) -> bool {
    path.canonicalize().is_ok_and(|path| inputs.contains(&path))
}

fn write_one(path: &Path, root: &Node, inputs: &BTreeSet<PathBuf>) -> Result<(), Problem> {
    let name = path.display().to_string();
    let held = disk::read(path).and_then(|bytes| SheetFile::read(&name, &bytes));
    if is_input(path, inputs) || held.is_ok_and(|file| !file.sheets.is_empty()) {
        return Err(Fault::whole("it holds a sheet, so it is not overwritten").in_file(name));
    }
    disk::replace(path, &syntax::write(root, Output::Json).map_err(|fault| fault.in_file(name))?)
}

/// An earlier run's update would pass for a current one. Only files just as it left them go.
fn remove_earlier(out: &Path, inputs: &BTreeSet<PathBuf>) {
    let earlier = disk::read(&out.join(BATCH)).and_then(|bytes| batch::read(BATCH, &bytes));
    for update in earlier.unwrap_or_default() {
        let path = path_of(&update, out);
        let untouched =
            || fs::read_to_string(&path).ok() == syntax::write(&update.fields(), Output::Json).ok();
        if path.parent() == Some(out) && !is_input(&path, inputs) && untouched() {
            fs::remove_file(&path).ok();
        }
    }
}
