//! Checks one sheet's manifest against the repo, row by row.

use std::path::PathBuf;
use std::slice;

use super::draft_note;
use super::sheet_folder::FoundSheet;
use crate::batch::Update;
use crate::reference::{Answer, Ref};
use crate::repo::Repo;
use crate::syntax::json;
use crate::tree::{Node, Value};

pub struct SheetCheck {
    pub file: PathBuf,
    pub id: String,
    pub rows: Vec<Row>,
    /// `None` if the sheet is up to date.
    pub update: Option<Update>,
}

/// One row of a manifest: what it claimed (`had`), and the result for each of its refs.
pub struct Row {
    pub line: u32,
    pub need: String,
    pub had: bool,
    pub ref_checks: Vec<RefCheck>,
    /// The row has a `refs` field where its author must have meant `ref`.
    pub has_refs_typo: bool,
}

pub struct RefCheck {
    pub written: String,
    pub reference: Option<Ref>,
    pub answer: Answer,
}

impl SheetCheck {
    pub fn of(FoundSheet { file, sheet }: FoundSheet, repo: &Repo, today: &str) -> Self {
        let rows: Vec<_> = sheet.manifest().iter().map(|row| Row::of(row, repo)).collect();
        let update = rows.iter().any(Row::changed).then(|| {
            let mut manifest = sheet.manifest().to_vec();
            for (node, row) in manifest.iter_mut().zip(&rows) {
                if let (Value::Map(fields), false) = (&mut node.value, row.ref_checks.is_empty()) {
                    fields.insert("have".into(), Value::Flag(row.has()).into());
                }
            }
            let met = rows.iter().filter(|row| row.has()).count();
            let draft_note = draft_note::with_summary(sheet.draft_note(), today, met, rows.len());
            Update { id: sheet.id.clone(), base_rev: sheet.rev, manifest, draft_note }
        });
        Self { file, id: sheet.id, rows, update }
    }
}

impl Row {
    fn of(node: &Node, repo: &Repo) -> Self {
        let refs =
            node.get("ref").map_or(&[][..], |refs| refs.list().unwrap_or(slice::from_ref(refs)));
        let is_blank = |node: &Node| {
            node.value == Value::Null || node.text().is_some_and(|text| text.trim().is_empty())
        };
        let ref_checks =
            refs.iter().filter(|node| !is_blank(node)).map(|node| RefCheck::of(node, repo));
        Self {
            line: node.line,
            need: node.get("need").and_then(Node::text).unwrap_or("(unnamed)").into(),
            had: node.get("have").and_then(Node::flag).unwrap_or(false),
            ref_checks: ref_checks.collect(),
            has_refs_typo: refs.is_empty() && node.get("refs").is_some(),
        }
    }

    pub fn has(&self) -> bool {
        if self.ref_checks.is_empty() {
            self.had
        } else {
            self.ref_checks.iter().all(RefCheck::holds)
        }
    }

    pub fn changed(&self) -> bool {
        self.has() != self.had
    }
}

impl RefCheck {
    fn of(node: &Node, repo: &Repo) -> Self {
        let written = node.text().map_or_else(|| json::compact(node), String::from);
        match node.text().ok_or_else(|| "a ref must be text".into()).and_then(Ref::parse) {
            Ok(reference) => {
                Self { written, answer: repo.answer(&reference), reference: Some(reference) }
            }
            Err(why) => Self { written, reference: None, answer: Answer::Invalid(why) },
        }
    }

    pub fn holds(&self) -> bool {
        matches!(self.answer, Answer::Holds(_))
    }
}
