//! Reads and writes a sheet file. It holds one sheet, or several under `sheets` or in a bare list.

use std::collections::BTreeMap;
use std::mem;

use crate::fields::Fields;
use crate::problem::{InputError, Problem, quoted};
use crate::sheet::{Sheet, check_format};
use crate::syntax::{self, Output};
use crate::tree::{Node, Value};
use crate::{drawing, limits};

#[derive(Clone, Debug, PartialEq)]
pub struct SheetFile {
    pub sheets: Vec<Sheet>,
    /// The table around `sheets`, which may have fields of its own.
    wrapper: Option<Node>,
}

impl SheetFile {
    pub fn of(sheets: Vec<Sheet>) -> Self {
        Self { sheets, wrapper: None }
    }

    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let read = |text: String| {
            drawing::read(file, &text).unwrap_or_else(|| syntax::read_text(file, &text))
        };
        let tree = syntax::text_of(bytes).and_then(read);
        tree.and_then(Self::from_tree).map_err(|error| error.in_file(file))
    }

    pub fn from_tree(root: Node) -> Result<Self, InputError> {
        let (nodes, wrapper) = split_sheets(root)?;
        let sheets = nodes.into_iter().map(Sheet::clean).collect::<Result<Vec<_>, _>>()?;
        let mut ids = BTreeMap::new();
        for sheet in &sheets {
            if let Some(first) = ids.insert(&sheet.id, sheet.node.line) {
                let id = quoted(&sheet.id);
                return Err(sheet.error(format!("the id {id} is repeated: see line {first}")));
            }
        }
        if let Some(error) = dungeon_size_errors(&sheets).into_iter().flatten().next() {
            return Err(error);
        }
        Ok(Self { sheets, wrapper })
    }

    /// Returns the list of sheets, inside the file's table if that has fields of its own.
    pub fn into_tree(self) -> Node {
        let list = Node::of_list(self.sheets.into_iter().map(|sheet| sheet.node));
        match self.wrapper {
            Some(Node { line, value: Value::Map(mut fields) }) if fields.len() > 1 => {
                fields.insert("sheets".into(), list);
                Node { line, value: Value::Map(fields) }
            }
            _ => list,
        }
    }

    pub fn write(mut self, output: Output) -> Result<String, InputError> {
        if self.wrapper.is_none() && self.sheets.len() == 1 {
            return syntax::write(&self.sheets.remove(0).node, output);
        }
        match self.into_tree() {
            list if list.list().is_some() => {
                syntax::write(&Node::of_map([("sheets", list)]), output)
            }
            table => syntax::write(&table, output),
        }
    }
}

/// Splits a file into its sheets, not yet cleaned, and the table around them.
pub(crate) fn split_sheets(mut root: Node) -> Result<(Vec<Node>, Option<Node>), InputError> {
    if let Value::List(nodes) = root.value {
        return Ok((nodes, None));
    }
    if root.get("sheets").is_none() || root.get("id").and(root.get("rev")).is_some() {
        return Ok((vec![root], None));
    }
    check_format(&mut Fields::of(&mut root, "a file")?)?;
    match root.get_mut("sheets") {
        Some(Node { value: Value::List(nodes), .. }) => Ok((mem::take(nodes), Some(root))),
        _ => Err(root.get("sheets").unwrap_or(&root).wrong_type("\"sheets\"", "a list")),
    }
}

/// Returns, for each sheet, an error if its dungeon has too many sheets.
pub(crate) fn dungeon_size_errors<'a>(
    sheets: impl IntoIterator<Item = &'a Sheet> + Clone,
) -> Vec<Option<InputError>> {
    let mut counts = BTreeMap::new();
    for dungeon in sheets.clone().into_iter().filter_map(Sheet::dungeon) {
        *counts.entry(dungeon).or_insert(0) += 1;
    }
    let most = limits::SHEETS_PER_DUNGEON;
    let error = |sheet: &Sheet| {
        let (dungeon, count) = counts.get_key_value(sheet.dungeon()?)?;
        let cause =
            format!("the dungeon {} has {count} sheets, and may have {most}", quoted(dungeon));
        (*count > most && *dungeon != limits::SET_PIECES_DUNGEON).then(|| sheet.error(cause))
    };
    sheets.into_iter().map(error).collect()
}
