//! `batch.json`: the updates that the manifest tool hands to the designer.

use std::collections::BTreeSet;

use crate::fields::Fields;
use crate::problem::{InputError, Problem, quoted};
use crate::sheet::clean_manifest;
use crate::syntax;
use crate::tree::{Node, Value};

const UPDATE_KEYS: [&str; 3] = ["manifest", "draftNote", "rev"];

/// The changes that bring one sheet up to date. They apply only if it is still at `base_rev`.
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
        let values = [manifest, Node::of_text(&self.draft_note), Node::of_integer(self.rev())];
        Node::of_map(UPDATE_KEYS.into_iter().zip(values))
    }
}

pub fn to_tree<'a>(updates: impl IntoIterator<Item = &'a Update>) -> Node {
    Node::of_list(updates.into_iter().map(|update| {
        Node::of_map([
            ("id", Node::of_text(&update.id)),
            ("base_rev", Node::of_integer(update.base_rev)),
            ("update", update.fields()),
        ])
    }))
}

pub fn read(file: &str, bytes: &[u8]) -> Result<Vec<Update>, Problem> {
    syntax::read(file, bytes).and_then(from_tree).map_err(|error| error.in_file(file))
}

fn from_tree(root: Node) -> Result<Vec<Update>, InputError> {
    let Value::List(entries) = root.value else {
        return Err(root.wrong_type("a batch", "a list of {id, base_rev, update}"));
    };
    let mut ids = BTreeSet::new();
    let read = |mut entry: Node| {
        let update = read_entry(&mut entry)?;
        if !ids.insert(update.id.clone()) {
            return Err(InputError::at(
                entry.line,
                format!("the id {} is repeated", quoted(&update.id)),
            ));
        }
        Ok(update)
    };
    entries.into_iter().map(read).collect()
}

fn read_entry(entry: &mut Node) -> Result<Update, InputError> {
    let mut fields = Fields::of(entry, "an entry of a batch")?;
    let id = fields.text("id")?.ok_or_else(|| fields.missing("id"))?;
    let base_rev = fields.integer("base_rev")?.ok_or_else(|| fields.missing("base_rev"))?;
    let Some(update) = fields.get("update") else { return Err(fields.missing("update")) };

    // Any other field would let a batch redraw a sheet.
    let mut keys = update.map().into_iter().flatten();
    if let Some((key, node)) = keys.find(|(key, _)| !UPDATE_KEYS.contains(&key.as_str())) {
        return Err(InputError::at(node.line, format!("an update may not change {}", quoted(key))));
    }
    let mut fields = Fields::of(update, "an update")?;
    let draft_note = fields.text("draftNote")?.ok_or_else(|| fields.missing("draftNote"))?;
    let rev = fields.integer("rev")?.ok_or_else(|| fields.missing("rev"))?;
    if let Some(node) = fields.get("rev").filter(|_| rev != base_rev + 1) {
        return Err(
            node.wrong_type("\"rev\"", &format!("{}, one more than base_rev", base_rev + 1))
        );
    }
    if fields.get("manifest").is_none() {
        return Err(fields.missing("manifest"));
    }
    clean_manifest(&mut fields)?;
    Ok(Update { id, base_rev, manifest: fields.list("manifest")?.to_vec(), draft_note })
}
