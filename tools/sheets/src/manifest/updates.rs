//! Writes the `--out` folder: a file for each outdated sheet, and the batch.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::check::SheetCheck;
use super::{Report, draft_note};
use crate::batch::{self, Update};
use crate::disk;
use crate::output_file::{self, Existing, OutputFile, Replace, existing_text};
use crate::problem::{InputError, Problem};
use crate::sheet_file::SheetFile;
use crate::syntax::{self, Output, json};
use crate::tree::Node;

pub const BATCH: &str = "batch.json";

struct OutFolder<'a> {
    path: &'a Path,
    inputs: BTreeSet<PathBuf>,
    replace: Replace,
    /// What the last run wrote, if its batch is still here.
    earlier: Vec<Update>,
}

/// If any file is in the way, each one is reported and nothing is written.
pub fn write(
    out: &Path,
    inputs: &[PathBuf],
    checks: &[SheetCheck],
    replace: Replace,
    report: &mut Report,
) {
    let batch = out.join(BATCH);
    let earlier = existing_text(&batch).and_then(|text| batch::read(BATCH, text.as_bytes()).ok());
    let folder = OutFolder {
        path: out,
        inputs: inputs.iter().filter_map(|input| input.canonicalize().ok()).collect(),
        replace,
        earlier: earlier.unwrap_or_default(),
    };
    let updates: Vec<_> = checks.iter().filter_map(|check| check.update.as_ref()).collect();
    let singles = updates.iter().map(|update| {
        folder.file(&folder.path_of(update), &update.fields(), |old| {
            folder.is_own_update(update, old)
        })
    });
    let whole = folder.file(&batch, &batch::to_tree(updates.iter().copied()), |old| {
        is_text_of(&batch::to_tree(&folder.earlier), old)
    });

    let (mut files, mut problems) = (vec![], vec![]);
    for file in singles.chain([whole]) {
        match file {
            Ok(file) => files.push(file),
            Err(problem) => problems.push(problem),
        }
    }
    if !problems.is_empty() {
        return report.problems.extend(problems);
    }
    match output_file::write_all(&files, &folder.stale(&updates)) {
        Ok(()) if updates.is_empty() => {
            report.written.push(format!("Wrote {}, with nothing to import.", batch.display()));
        }
        Ok(()) => {
            report.written.push(format!("Wrote {}: import it in the designer.", batch.display()));
        }
        Err(problem) => report.problems.push(problem),
    }
}

impl OutFolder<'_> {
    fn path_of(&self, update: &Update) -> PathBuf {
        self.path.join(format!("{}.json", update.id))
    }

    fn is_input(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| self.inputs.contains(&path))
    }

    fn file(
        &self,
        path: &Path,
        root: &Node,
        is_own: impl FnOnce(&str) -> bool,
    ) -> Result<OutputFile, Problem> {
        let name = path.display().to_string();
        let held = || disk::read(path).and_then(|bytes| SheetFile::read(&name, &bytes));
        if self.is_input(path) || path.is_file() && held().is_ok_and(|file| !file.sheets.is_empty())
        {
            let cause = "it holds a sheet, so it is not overwritten, and nothing was written";
            return Err(InputError::without_line(cause).in_file(name));
        }
        let text = syntax::write(root, Output::Json).map_err(|error| error.in_file(name))?;
        OutputFile::derived(path, text, self.replace, |old| Existing::own_if(is_own(old)))
    }

    /// The earlier batch records exactly what was written. If it is gone, the file is judged by its
    /// layout.
    fn is_own_update(&self, update: &Update, old: &str) -> bool {
        if let Some(earlier) = self.earlier.iter().find(|earlier| earlier.id == update.id) {
            return is_text_of(&earlier.fields(), old);
        }
        json::parse(old).is_ok_and(|root| {
            let keys = |node: &Node| node.map().map(|map| map.keys().cloned().collect::<Vec<_>>());
            keys(&root) == keys(&update.fields())
                && root.get("draftNote").and_then(Node::text).is_some_and(draft_note::has_summary)
                && is_text_of(&root, old)
        })
    }

    /// Finds an earlier run's updates, which could be mistaken for current ones. Edited files are
    /// left alone.
    fn stale(&self, updates: &[&Update]) -> Vec<PathBuf> {
        let current: BTreeSet<_> = updates.iter().map(|update| &update.id).collect();
        let untouched = |earlier: &Update| {
            Some(self.path_of(earlier)).filter(|path| {
                path.parent() == Some(self.path)
                    && !self.is_input(path)
                    && existing_text(path).is_some_and(|old| is_text_of(&earlier.fields(), &old))
            })
        };
        self.earlier.iter().filter(|one| !current.contains(&one.id)).filter_map(untouched).collect()
    }
}

fn is_text_of(root: &Node, text: &str) -> bool {
    syntax::write(root, Output::Json).is_ok_and(|written| written == text)
}
