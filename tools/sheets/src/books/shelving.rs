//! Spreads readables over as many sheets and files as the limits ask for.

use super::book;
use crate::limits;
use crate::problem::Fault;
use crate::sheet::Sheet;
use crate::sheet_file::SheetFile;
use crate::syntax::{Output, json};
use crate::tree::{Map, Node, Value};

/// More than a readable's id, heading and indents take in either syntax.
const SPARE_BYTES: usize = 256;

/// The text of one file if all the sheets fit in it, and otherwise of a file for each.
pub fn files(name: &str, readables: &Map, output: Output) -> Result<Vec<String>, Fault> {
    let sheets = (1..).zip(shelves(readables)).map(|(number, shelf)| sheet(name, number, shelf));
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
        readables.filter(|readables| are_bare(readables)).is_some_and(|readables| {
            sheet(name, number, readables.clone()).is_ok_and(|made| made == *found)
        })
    };
    !sheets.is_empty() && (first..).zip(sheets).all(is_untouched)
}

/// Whether each has a name and a text and no other field, as a book has.
pub fn are_bare(readables: &Map) -> bool {
    readables.values().all(|one| one.map().is_some_and(|fields| fields.keys().eq(["name", "text"])))
}

fn shelves(readables: &Map) -> Vec<Map> {
    // The author needs room to draw on the sheet and still export it.
    let room = limits::FILE_BYTES / 8 * 7;
    let (mut shelves, mut shelf, mut bytes) = (vec![], Map::new(), 0);
    for (id, readable) in readables {
        let size = json::compact(readable).len() + SPARE_BYTES;
        if shelf.len() == limits::READABLES_A_SHEET || bytes + size > room {
            shelves.push(std::mem::take(&mut shelf));
            bytes = 0;
        }
        shelf.insert(id.clone(), readable.clone());
        bytes += size;
    }
    shelves.push(shelf);
    shelves
}

/// A bare room, so that the sheet can be opened and played as it is.
fn sheet(name: &str, number: u32, readables: Map) -> Result<Sheet, Fault> {
    let suffix = |gap| if number > 1 { format!("{gap}{number}") } else { String::new() };
    let id = format!("books-{}{}", book::id_from(name), suffix('-'));
    let (title, _) = book::cut(&book::tidy_title(name), limits::NAME_CHARS - suffix(' ').len());
    let thing = |kind, x| {
        Node::of_map([
            ("at", Node::of_list([x, 2].map(Node::of_whole))),
            ("kind", Node::of_text(kind)),
        ])
    };
    let rows = ["#########", "#.......#", "#.......#", "#.......#", "#########"];
    Sheet::clean(Node::of_map([
        ("format", Node::of_whole(limits::FORMAT)),
        ("id", Node::of_text(&id)),
        ("rev", Node::of_whole(1)),
        ("draftNote", Node::of_text("")),
        ("manifest", Node::of_list([])),
        ("name", Node::of_text(title + &suffix(' '))),
        ("dungeon", Node::of_text(id)),
        ("floor", Node::of_whole(1)),
        ("depth", Node::of_whole(1)),
        ("rows", Node::of_list(rows.map(Node::of_text))),
        ("things", Node::of_list([thing("start", 1), thing("exit", 7)])),
        ("zones", Node::of_list([])),
        ("readables", Value::Map(readables.into()).into()),
    ]))
}
