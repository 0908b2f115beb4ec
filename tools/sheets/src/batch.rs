//! `batch.json`: the updates that the manifest tool hands to the designer.

use std::collections::BTreeSet;

use crate::fields::Fields;
use crate::problem::{Fault, Problem, quoted};
use crate::sheet::clean_manifest;
use crate::syntax;
use crate::tree::{Node, Value};

const UPDATE_KEYS: [&str; 3] = ["manifest", "draftNote", "rev"];

/// What brings one sheet up to date, if it is still at `base_rev`.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    pub id: String,
    pub base_rev: u64,
    pub manifest: Vec<Node>,
    pub draft_note: String,
}

impl Update {
    pub fn rev(&self) -> u64 {
        self.base_rev + 1
    }

    /// The fields that replace the sheet's own.
    pub fn fields(&self) -> Node {
        let manifest = Node::of_list(self.manifest.clone());
        let values = [manifest, Node::of_text(&self.draft_note), Node::of_whole(self.rev())];
        Node::of_map(UPDATE_KEYS.into_iter().zip(values))
    }
}

pub fn to_tree<'a>(updates: impl IntoIterator<Item = &'a Update>) -> Node {
    Node::of_list(updates.into_iter().map(|update| {
        Node::of_map([
            ("id", Node::of_text(&update.id)),
            ("base_rev", Node::of_whole(update.base_rev)),
            ("update", update.fields()),
        ])
    }))
}

pub fn read(file: &str, bytes: &[u8]) -> Result<Vec<Update>, Problem> {
    syntax::read(file, bytes).and_then(from_tree).map_err(|fault| fault.in_file(file))
}

fn from_tree(root: Node) -> Result<Vec<Update>, Fault> {
    let Value::List(entries) = root.value else {
        return Err(root.is_not("a batch", "a list of {id, base_rev, update}"));
    };
    let mut ids = BTreeSet::new();
    let read = |mut entry: Node| {
        let update = read_entry(&mut entry)?;
        if !ids.insert(update.id.clone()) {
            return Err(Fault::at(
                entry.line,
                format!("the id {} is repeated", quoted(&update.id)),
            ));
        }
        Ok(update)
    };
    entries.into_iter().map(read).collect()
}

fn read_entry(entry: &mut Node) -> Result<Update, Fault> {
    let mut fields = Fields::of(entry, "an entry of a batch")?;
    let id = fields.text("id")?.ok_or_else(|| fields.lacks("id"))?;
    let base_rev = fields.whole("base_rev")?.ok_or_else(|| fields.lacks("base_rev"))?;
    let Some(update) = fields.get("update") else { return Err(fields.lacks("update")) };

    // Any other field would let a batch redraw a sheet.
    let mut keys = update.map().into_iter().flatten();
    if let Some((key, node)) = keys.find(|(key, _)| !UPDATE_KEYS.contains(&key.as_str())) {
        return Err(Fault::at(node.line, format!("an update may not change {}", quoted(key))));
    }
    let mut fields = Fields::of(update, "an update")?;
    let draft_note = fields.text("draftNote")?.ok_or_else(|| fields.lacks("draftNote"))?;
    let rev = fields.whole("rev")?.ok_or_else(|| fields.lacks("rev"))?;
    if let Some(node) = fields.get("rev").filter(|_| rev != base_rev + 1) {
        return Err(node.is_not("\"rev\"", &format!("{}, one more than base_rev", base_rev + 1)));
    }
    if fields.get("manifest").is_none() {
        return Err(fields.lacks("manifest"));
    }
    clean_manifest(&mut fields)?;
    Ok(Update { id, base_rev, manifest: fields.list("manifest")?.to_vec(), draft_note })
}
