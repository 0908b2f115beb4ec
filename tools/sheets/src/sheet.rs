//! Checks and cleans one sheet. Only the fields that the tools rely on are checked, and all others
//! pass through unchanged.

use crate::fields::Fields;
use crate::limits;
use crate::problem::{InputError, quoted};
use crate::syntax::ACCEPTED_FORMATS;
use crate::tree::{Node, Value};

#[derive(Clone, Debug, PartialEq)]
pub struct Sheet {
    pub id: String,
    pub rev: u64,
    pub node: Node,
}

impl Sheet {
    pub fn clean(mut node: Node) -> Result<Self, InputError> {
        refuse_tiled_map(&node)?;
        let mut fields = Fields::of(&mut node, "a sheet")?;
        check_format(&mut fields)?;
        fields.refuse_misspelt(&["id", "rev", "draftNote", "manifest", "rows"])?;
        let Some(id) = fields.text("id")? else {
            let is_foreign =
                ["rev", "rows", "manifest"].iter().all(|key| fields.get(key).is_none());
            let error = fields.missing("id");
            return Err(if is_foreign { error.with_hint(ACCEPTED_FORMATS) } else { error });
        };
        let rev = fields.integer("rev")?.ok_or_else(|| fields.missing("rev"))?;
        for key in ["draftNote", "name", "dungeon"] {
            fields.text(key)?;
        }
        for key in ["floor", "depth"] {
            // Any other value is left for the core to judge.
            fields.integer(key).ok();
        }
        clean_manifest(&mut fields)?;
        check_rows(fields.list("rows")?)?;
        fields.get("readables").map_or(Ok(()), check_readables)?;
        unquote_numbers(&mut node, "things", &["at", "pair", "variant"]);
        unquote_numbers(&mut node, "zones", &["from", "to"]);
        Ok(Self { id, rev, node })
    }

    pub fn draft_note(&self) -> &str {
        self.node.get("draftNote").and_then(Node::text).unwrap_or("")
    }

    pub fn manifest(&self) -> &[Node] {
        self.node.get("manifest").and_then(Node::list).unwrap_or(&[])
    }

    pub fn dungeon(&self) -> Option<&str> {
        self.node.get("dungeon").and_then(Node::text).filter(|name| !name.is_empty())
    }

    /// Makes an error about the whole sheet, placed on the line of its id.
    pub fn error(&self, cause: impl std::fmt::Display) -> InputError {
        InputError::at(self.node.get("id").map_or(self.node.line, |id| id.line), cause)
    }
}

/// Tiled also saves its maps as JSON, with these fields at the top.
fn refuse_tiled_map(node: &Node) -> Result<(), InputError> {
    if node.get("rev").is_none() && node.get("layers").and(node.get("tilewidth")).is_some() {
        return Err(InputError::without_line("this is a Tiled map").with_hint(ACCEPTED_FORMATS));
    }
    Ok(())
}

pub(crate) fn check_format(fields: &mut Fields) -> Result<(), InputError> {
    let format = fields.integer("format")?.unwrap_or(limits::FORMAT);
    match fields.get("format") {
        Some(node) if format > limits::FORMAT => Err(InputError::at(
            node.line,
            format!("format {format} is from a newer version of Hollowpack: update to read it"),
        )),
        Some(node) if format == 0 => Err(node.wrong_type("\"format\"", "1")),
        _ => Ok(()),
    }
}

pub(crate) fn clean_manifest(owner: &mut Fields) -> Result<(), InputError> {
    for row in owner.list("manifest")? {
        let mut fields = Fields::of(row, "a row of the manifest")?;
        fields.refuse_misspelt(&["need", "have", "ref"])?;
        fields.text("need")?;
        fields.flag("have")?;
    }
    Ok(())
}

/// Reads `"3"` as 3 in these fields of each item of a list. Any other mistake is left for the core
/// to report.
fn unquote_numbers(sheet: &mut Node, list: &str, keys: &[&str]) {
    fn unquote(node: &mut Node) {
        if let Value::List(items) = &mut node.value {
            items.iter_mut().for_each(unquote);
        } else if let Some(number) = node.text().and_then(|text| text.trim().parse::<i32>().ok()) {
            node.value = Value::Number(number.to_string());
        }
    }
    let Some(Node { value: Value::List(items), .. }) = sheet.get_mut(list) else { return };
    for item in items {
        for key in keys {
            item.get_mut(key).into_iter().for_each(unquote);
        }
    }
}

fn check_rows(rows: &[Node]) -> Result<(), InputError> {
    let too_large = |row: &Node, size: String| {
        InputError::at(
            row.line,
            format!("{size}, and a sheet may be at most {0}×{0} tiles", limits::SIDE),
        )
    };
    if let Some(row) = rows.get(limits::SIDE) {
        return Err(too_large(row, format!("there are {} rows", rows.len())));
    }
    for row in rows {
        // In YAML, a bare row that starts with a wall is a comment.
        let tiles = row.text().ok_or_else(|| row.wrong_type("a row of tiles", "text in quotes"))?;
        let width = tiles.chars().count();
        if width > limits::SIDE {
            return Err(too_large(row, format!("this row is {width} tiles wide")));
        }
    }
    Ok(())
}

fn check_readables(readables: &mut Node) -> Result<(), InputError> {
    let Value::Map(map) = &mut readables.value else {
        return Err(readables.wrong_type("\"readables\"", "a table of ids"));
    };
    if let Some((_, extra)) = map.get_index(limits::READABLES_PER_SHEET) {
        let cause = format!("a sheet may have at most {} readables", limits::READABLES_PER_SHEET);
        return Err(InputError::at(extra.line, cause));
    }
    for (id, readable) in map.iter_mut() {
        let line = readable.line;
        let mut fields = Fields::of(readable, "a readable")?;
        for (key, most) in [("name", limits::NAME_CHARS), ("text", limits::TEXT_CHARS)] {
            if fields.text(key)?.is_some_and(|text| text.chars().count() > most) {
                let cause = format!("the {key} of {} is longer than {most} characters", quoted(id));
                return Err(InputError::at(line, cause));
            }
        }
    }
    Ok(())
}
