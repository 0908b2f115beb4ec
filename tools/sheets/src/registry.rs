//! Reads content/registry.json, and answers the refs that need nothing else.

use std::collections::{BTreeMap, BTreeSet};

use crate::problem::{InputError, Problem, quoted};
use crate::reference::Answer;
use crate::syntax;
use crate::tree::Node;

// This crate does not depend on the core, so it compiles the core's table of retired ids itself.
#[path = "../../../crate/src/content/retired.rs"]
mod retired;

pub const PATH: &str = "content/registry.json";

pub struct Registry(BTreeMap<String, BTreeSet<String>>);

impl Registry {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        syntax::read(file, bytes)
            .and_then(|root| Self::from_tree(&root))
            .map_err(|error| error.in_file(file))
    }

    fn from_tree(root: &Node) -> Result<Self, InputError> {
        let kinds =
            root.map().ok_or_else(|| root.wrong_type("the registry", "a table of kinds"))?;
        let id =
            |id: &Node| id.text().map(String::from).ok_or_else(|| id.wrong_type("an id", "text"));
        let kind = |(kind, ids): (&String, &Node)| {
            let ids = ids.list().ok_or_else(|| ids.wrong_type(&quoted(kind), "a list of ids"))?;
            Ok((kind.to_lowercase(), ids.iter().map(id).collect::<Result<_, _>>()?))
        };
        kinds.iter().map(kind).collect::<Result<_, _>>().map(Self)
    }

    pub fn answer(&self, kind: &str, id: &str) -> Answer {
        let Some(ids) = self.0.get(kind) else {
            let kinds = self.0.keys().map(String::as_str).chain(["model", "class", "in"]);
            let kinds = kinds.collect::<Vec<_>>().join(", ");
            return Answer::Invalid(format!("{} is not a kind: use one of {kinds}", quoted(kind)));
        };
        if ids.contains(id) {
            return Answer::Holds(format!("the registry lists {kind} {id}"));
        }
        let successor = retired::present_id(kind, id);
        if ids.contains(successor) {
            return Answer::Holds(format!(
                "{kind} {id} is now {successor}, which the registry lists"
            ));
        }
        let hint = self
            .suggestion(kind, id)
            .map(|near| format!(", but it has {near}"))
            .unwrap_or_default();
        Answer::Missing(format!("the registry has no {kind} {}{hint}", quoted(id)))
    }

    /// Answers `model:STEM` if the registry has that sprite, in which case the repo need not be
    /// searched.
    pub fn sprite(&self, stem: &str) -> Option<Answer> {
        Some(self.answer("sprite", stem)).filter(|answer| matches!(answer, Answer::Holds(_)))
    }

    /// Finds the same id in another spelling, or else under another kind.
    fn suggestion(&self, kind: &str, id: &str) -> Option<String> {
        let bare = |id: &str| id.replace([' ', '_', '-'], "").to_lowercase();
        let wanted = bare(id);
        let respelt = self.0.get(kind)?.iter().find(|other| bare(other) == wanted);
        respelt.map(|other| format!("{kind}:{other}")).or_else(|| {
            let (other, _) = self.0.iter().find(|(_, ids)| ids.contains(id))?;
            Some(format!("{other}:{id}"))
        })
    }
}
