//! content/registry.json, and the refs that it can answer alone.

use std::collections::{BTreeMap, BTreeSet};

use crate::problem::{Fault, Problem, quoted};
use crate::reference::Answer;
use crate::syntax;
use crate::tree::Node;

pub const PATH: &str = "content/registry.json";

pub struct Registry(BTreeMap<String, BTreeSet<String>>);

impl Registry {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        syntax::read(file, bytes)
            .and_then(|root| Self::from_tree(&root))
            .map_err(|fault| fault.in_file(file))
    }

    fn from_tree(root: &Node) -> Result<Self, Fault> {
        let kinds = root.map().ok_or_else(|| root.is_not("the registry", "a table of kinds"))?;
        let id = |id: &Node| id.text().map(String::from).ok_or_else(|| id.is_not("an id", "text"));
        let kind = |(kind, ids): (&String, &Node)| {
            let ids = ids.list().ok_or_else(|| ids.is_not(&quoted(kind), "a list of ids"))?;
            Ok((kind.to_lowercase(), ids.iter().map(id).collect::<Result<_, _>>()?))
        };
        kinds.iter().map(kind).collect::<Result<_, _>>().map(Self)
    }

    pub fn answer(&self, kind: &str, id: &str) -> Answer {
        let Some(ids) = self.0.get(kind) else {
            let kinds = self.0.keys().map(String::as_str).chain(["model", "class", "in"]);
            let kinds = kinds.collect::<Vec<_>>().join(", ");
            return Answer::Nonsense(format!("{} is not a kind: use one of {kinds}", quoted(kind)));
        };
        if ids.contains(id) {
            return Answer::Holds(format!("the registry lists {kind} {id}"));
        }
        let hint =
            self.near(kind, id).map(|near| format!(", but it has {near}")).unwrap_or_default();
        Answer::Missing(format!("the registry has no {kind} {}{hint}", quoted(id)))
    }

    /// The answer to `model:STEM`, if no search is needed.
    pub fn sprite(&self, stem: &str) -> Option<Answer> {
        Some(self.answer("sprite", stem)).filter(|answer| matches!(answer, Answer::Holds(_)))
    }

    /// The same id in another spelling, or else under another kind.
    fn near(&self, kind: &str, id: &str) -> Option<String> {
        let bare = |id: &str| id.replace([' ', '_', '-'], "").to_lowercase();
        let wanted = bare(id);
        let respelt = self.0.get(kind)?.iter().find(|other| bare(other) == wanted);
        respelt.map(|other| format!("{kind}:{other}")).or_else(|| {
            let (other, _) = self.0.iter().find(|(_, ids)| ids.contains(id))?;
            Some(format!("{other}:{id}"))
        })
    }
}
