//! What a run of the manifest tool found, in words and as a status.

use std::collections::BTreeMap;
use std::fmt;

use super::review::{Review, Row};
use crate::problem::{Fault, Problem, printable, quoted};
use crate::reference::{Answer, Ref};

#[derive(Default)]
pub struct Report {
    dry_run: bool,
    pub(super) reviews: Vec<Review>,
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
        let mut sharing = BTreeMap::<_, Vec<(&Review, &Row)>>::new();
        for (review, row) in self.rows() {
            if row.misnamed {
                let cause = "\"refs\" is not checked: call it \"ref\", which may be a list";
                warnings.push(warning(review, row, cause));
            }
            for finding in &row.findings {
                match (&finding.answer, &finding.reference) {
                    (Answer::Nonsense(why), _) => {
                        let cause =
                            format!("the ref {} makes no sense: {why}", quoted(&finding.written));
                        warnings.push(warning(review, row, &cause));
                    }
                    (Answer::Holds(_), Some(Ref::WorkItem(id))) => {
                        let rows = sharing.entry(id).or_default();
                        if !rows.last().is_some_and(|&(_, last)| std::ptr::eq(last, row)) {
                            rows.push((review, row));
                        }
                    }
                    _ => {}
                }
            }
        }
        for (id, rows) in sharing.into_iter().filter(|(_, rows)| rows.len() > 1) {
            let names: Vec<_> = rows
                .iter()
                .map(|(review, row)| format!("{} in {}", quoted(&row.need), review.id))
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
        self.reviews.iter().filter(|review| review.update.is_some()).count()
    }

    fn rows(&self) -> impl Iterator<Item = (&Review, &Row)> {
        self.reviews.iter().flat_map(|review| review.rows.iter().map(move |row| (review, row)))
    }

    fn totals(&self) -> String {
        let count = |test: fn(&Row) -> bool| self.rows().filter(|(_, row)| test(row)).count();
        format!(
            "Sheets: {} checked, {} outdated. Rows: {} met, {} lacking, {} changed, {} without a ref. \
             Warnings: {}. Errors: {}.",
            self.reviews.len(),
            self.outdated(),
            count(Row::has),
            count(|row| !row.has()),
            count(Row::changed),
            count(|row| row.findings.is_empty()),
            self.warnings().len(),
            self.problems.len(),
        )
    }
}

fn warning(review: &Review, row: &Row, cause: &str) -> Problem {
    Fault::at(row.line, cause).in_file(review.file.display())
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = vec![];
        for review in &self.reviews {
            let listed = |row: &&Row| row.changed() || row.findings.is_empty();
            let state = match &review.update {
                Some(update) => format!("outdated, rev {} -> {}", update.base_rev, update.rev()),
                None if review.rows.iter().any(|row| listed(&row)) => "up to date".into(),
                None => continue,
            };
            lines.push(format!("{} ({}): {state}", review.id, review.file.display()));
            lines.extend(review.rows.iter().filter(listed).map(describe));
        }
        lines.extend(self.written.iter().cloned().chain([self.totals()]));
        lines.iter().try_for_each(|line| writeln!(f, "{}", printable(line)))
    }
}

fn describe(row: &Row) -> String {
    if row.findings.is_empty() {
        return format!("  ? {}: no ref, so have stays {}", row.need, row.had);
    }
    // Of a row that fails, only the refs that fail are the evidence.
    let evidence = row.findings.iter().filter(|finding| finding.holds() == row.has());
    let evidence: Vec<_> = evidence
        .map(|finding| format!("[{}] {}", finding.written.trim(), finding.answer.why()))
        .collect();
    format!("  {} {}: {}", if row.has() { '+' } else { '-' }, row.need, evidence.join("; "))
}
