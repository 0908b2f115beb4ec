//! The result of a run of the manifest tool, as text and as an exit status.

use std::collections::BTreeMap;
use std::fmt;

use super::check::{Row, SheetCheck};
use crate::problem::{InputError, Problem, printable, quoted};
use crate::reference::{Answer, Ref};

#[derive(Default)]
pub struct Report {
    dry_run: bool,
    pub(super) checks: Vec<SheetCheck>,
    pub(super) written: Vec<String>,
    /// The repo's files that were searched, but could not be read in full.
    pub(super) unreadable: Vec<Problem>,
    pub problems: Vec<Problem>,
}

impl Report {
    pub(super) fn new(dry_run: bool) -> Self {
        Self { dry_run, ..Self::default() }
    }

    pub fn status(&self) -> u8 {
        if self.problems.is_empty() { u8::from(self.dry_run && self.outdated() > 0) } else { 2 }
    }

    pub fn warnings(&self) -> Vec<Problem> {
        let mut warnings = self.unreadable.clone();
        let mut sharing = BTreeMap::<_, Vec<(&SheetCheck, &Row)>>::new();
        for (check, row) in self.rows() {
            if row.has_refs_typo {
                let cause = "\"refs\" is not checked: call it \"ref\", which may be a list";
                warnings.push(warning(check, row, cause));
            }
            for ref_check in &row.ref_checks {
                match (&ref_check.answer, &ref_check.reference) {
                    (Answer::Invalid(why), _) => {
                        let cause =
                            format!("the ref {} makes no sense: {why}", quoted(&ref_check.written));
                        warnings.push(warning(check, row, &cause));
                    }
                    (Answer::Holds(_), Some(Ref::WorkItem(id))) => {
                        let rows = sharing.entry(id).or_default();
                        if !rows.last().is_some_and(|&(_, last)| std::ptr::eq(last, row)) {
                            rows.push((check, row));
                        }
                    }
                    _ => {}
                }
            }
        }
        for (id, rows) in sharing.into_iter().filter(|(_, rows)| rows.len() > 1) {
            let names: Vec<_> = rows
                .iter()
                .map(|(check, row)| format!("{} in {}", quoted(&row.need), check.id))
                .collect();
            let cause = format!(
                "{} rows share the ticked work-list item {id}, and each should now name the thing itself: {}",
                rows.len(),
                names.join(", ")
            );
            warnings.push(warning(rows[0].0, rows[0].1, &cause));
        }
        warnings
    }

    fn outdated(&self) -> usize {
        self.checks.iter().filter(|check| check.update.is_some()).count()
    }

    fn rows(&self) -> impl Iterator<Item = (&SheetCheck, &Row)> {
        self.checks.iter().flat_map(|check| check.rows.iter().map(move |row| (check, row)))
    }

    fn totals(&self) -> String {
        let count = |test: fn(&Row) -> bool| self.rows().filter(|(_, row)| test(row)).count();
        format!(
            "Sheets: {} checked, {} outdated. Rows: {} met, {} lacking, {} changed, {} without a ref. \
             Warnings: {}. Errors: {}.",
            self.checks.len(),
            self.outdated(),
            count(Row::has),
            count(|row| !row.has()),
            count(Row::changed),
            count(|row| row.ref_checks.is_empty()),
            self.warnings().len(),
            self.problems.len(),
        )
    }
}

fn warning(check: &SheetCheck, row: &Row, cause: &str) -> Problem {
    InputError::at(row.line, cause).in_file(check.file.display())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = vec![];
        for check in &self.checks {
            let listed = |row: &&Row| row.changed() || row.ref_checks.is_empty();
            let state = match &check.update {
                Some(update) => format!("outdated, rev {} -> {}", update.base_rev, update.rev()),
                None if check.rows.iter().any(|row| listed(&row)) => "up to date".into(),
                None => continue,
            };
            lines.push(format!("{} ({}): {state}", check.id, check.file.display()));
            lines.extend(check.rows.iter().filter(listed).map(describe));
        }
        lines.extend(self.written.iter().cloned().chain([self.totals()]));
        lines.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))
    }
}

fn describe(row: &Row) -> String {
    if row.ref_checks.is_empty() {
        return format!("  ? {}: no ref, so have stays {}", row.need, row.had);
    }
    // For a row that fails, only the failing refs are shown.
    let evidence = row.ref_checks.iter().filter(|ref_check| ref_check.holds() == row.has());
    let evidence: Vec<_> = evidence
        .map(|ref_check| format!("[{}] {}", ref_check.written.trim(), ref_check.answer.why()))
        .collect();
    format!("  {} {}: {}", if row.has() { '+' } else { '-' }, row.need, evidence.join("; "))
}
