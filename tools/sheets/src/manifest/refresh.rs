//! Applies updates to TOML sheets in place, keeping their layout and comments.

use std::path::Path;

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::Report;
use super::check::SheetCheck;
use crate::batch::Update;
use crate::output_file::{Existing, OutputFile, Replace};
use crate::problem::{InputError, Problem};
use crate::syntax::Syntax;
use crate::tree::Node;
use crate::{disk, encoding};

pub fn write(checks: &[SheetCheck], report: &mut Report) {
    for check in checks {
        let Some(update) = &check.update else { continue };
        match rewrite(&check.file, update) {
            Ok(()) => report.written.push(format!("Refreshed {}.", check.file.display())),
            Err(problem) => report.problems.push(problem),
        }
    }
}

fn rewrite(file: &Path, update: &Update) -> Result<(), Problem> {
    let name = file.display().to_string();
    let bytes = disk::read(file)?;
    let text = encoding::decode(&bytes).map_err(|error| error.in_file(&name))?;
    let text =
        (Syntax::of_name(&name) == Some(Syntax::Toml)).then(|| edit(&text, update)).flatten();
    let cause = "only a TOML file of one sheet can be refreshed in place";
    let text = text.ok_or_else(|| InputError::without_line(cause).in_file(&name))?;
    let windows = bytes.contains(&b'\r');
    let text = if windows { text.replace('\n', "\r\n") } else { text };
    OutputFile::named(file, text, Replace::Anything, |_| Existing::OwnOutput)?.write()
}

fn edit(text: &str, update: &Update) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let rows: Vec<&mut dyn TableLike> = match document.get_mut("manifest")? {
        Item::ArrayOfTables(rows) => rows.iter_mut().map(|row| row as _).collect(),
        item => {
            let rows = item.as_array_mut()?.iter_mut();
            rows.map(|row| row.as_inline_table_mut().map(|row| row as _)).collect::<Option<_>>()?
        }
    };
    for (row, new) in rows.into_iter().zip(&update.manifest) {
        let has = new.get("have").and_then(Node::flag).unwrap_or(false);
        if has != row.get("have").map_or(Some(false), Item::as_bool).unwrap_or(!has) {
            set(row, "have", has.into());
        }
    }
    set(document.as_table_mut(), "rev", i64::try_from(update.rev()).ok()?.into());
    set(document.as_table_mut(), "draftNote", update.draft_note.as_str().into());
    Some(document.to_string())
}

fn set(table: &mut dyn TableLike, key: &str, mut value: Value) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            // The space before an inline table's brace belongs to its last value.
            let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
            if let Some(decor) = last.map(Value::decor_mut)
                && decor.suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
            {
                decor.set_suffix("");
            }
            table.insert(key, Item::Value(value));
        }
    }
}
