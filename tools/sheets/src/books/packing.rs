//! Packs readables into as many sheets and files as the size limits require.

use super::book;
use crate::limits;
use crate::problem::InputError;
use crate::sheet::Sheet;
use crate::sheet_file::SheetFile;
use crate::syntax::{Output, json};
use crate::tree::{Map, Node, Value};

/// An upper bound on the bytes that a readable's id, heading and indents take in JSON or TOML.
const OVERHEAD_BYTES: usize = 256;

/// Returns the text of one file if all the sheets fit in it, and otherwise of one file for each
/// sheet.
pub fn files(name: &str, readables: &Map, output: Output) -> Result<Vec<String>, InputError> {
    let sheets =
        (1..).zip(split_into_sheets(readables)).map(|(number, group)| sheet(name, number, group));
    let sheets: Vec<_> = sheets.collect::<Result<_, _>>()?;
    match SheetFile::of(sheets.clone()).write(output) {
        Ok(text) => Ok(vec![text]),
        Err(_) => {
            sheets.into_iter().map(|sheet| SheetFile::of(vec![sheet]).write(output)).collect()
        }
    }
}

/// Whether these are sheets just as `files` makes them, counting from the sheet numbered `first`.
/// One that has been drawn on, renamed or saved by the designer is not.
pub fn are_untouched(name: &str, first: u32, sheets: &[Sheet]) -> bool {
    let is_untouched = |(number, found): (u32, &Sheet)| {
        let readables = found.node.get("readables").and_then(Node::map);
        readables.filter(|readables| are_plain_books(readables)).is_some_and(|readables| {
            sheet(name, number, readables.clone()).is_ok_and(|made| made == *found)
        })
    };
    !sheets.is_empty() && (first..).zip(sheets).all(is_untouched)
}

/// Whether each readable has only a name and a text, as an imported book does.
pub fn are_plain_books(readables: &Map) -> bool {
    readables.values().all(|one| one.map().is_some_and(|fields| fields.keys().eq(["name", "text"])))
}

fn split_into_sheets(readables: &Map) -> Vec<Map> {
    // The author needs room to draw on the sheet and still export it.
    let capacity = limits::FILE_BYTES / 8 * 7;
    let (mut groups, mut group, mut bytes) = (vec![], Map::new(), 0);
    for (id, readable) in readables {
        let size = json::compact(readable).len() + OVERHEAD_BYTES;
        if group.len() == limits::READABLES_PER_SHEET || bytes + size > capacity {
            groups.push(std::mem::take(&mut group));
            bytes = 0;
        }
        group.insert(id.clone(), readable.clone());
        bytes += size;
    }
    groups.push(group);
    groups
}

/// Makes a sheet with an empty room, so that it can be opened and played as it is.
fn sheet(name: &str, number: u32, readables: Map) -> Result<Sheet, InputError> {
    let suffix = |gap| if number > 1 { format!("{gap}{number}") } else { String::new() };
    let id = format!("books-{}{}", book::id_from(name), suffix('-'));
    let (title, _) =
        book::truncate(&book::tidy_title(name), limits::NAME_CHARS - suffix(' ').len());
    let thing = |kind, x| {
        Node::of_map([
            ("at", Node::of_list([x, 2].map(Node::of_integer))),
            ("kind", Node::of_text(kind)),
        ])
    };
    let rows = ["#########", "#.......#", "#.......#", "#.......#", "#########"];
    Sheet::clean(Node::of_map([
        ("format", Node::of_integer(limits::FORMAT)),
        ("id", Node::of_text(&id)),
        ("rev", Node::of_integer(1)),
        ("draftNote", Node::of_text("")),
        ("manifest", Node::of_list([])),
        ("name", Node::of_text(title + &suffix(' '))),
        ("dungeon", Node::of_text(id)),
        ("floor", Node::of_integer(1)),
        ("depth", Node::of_integer(1)),
        ("rows", Node::of_list(rows.map(Node::of_text))),
        ("things", Node::of_list([thing("start", 1), thing("exit", 7)])),
        ("zones", Node::of_list([])),
        ("readables", Value::Map(readables.into()).into()),
    ]))
}
