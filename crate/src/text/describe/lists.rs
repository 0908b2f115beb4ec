//! The layout of lists and entries.

use crate::content::Content;
use crate::game::{Entry, Words};

pub fn numbered(
    first: usize,
    lines: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = String> {
    (first..).zip(lines).map(|(number, line)| format!("{number}. {line}"))
}

/// Returns the lines, or one line that says there are none.
pub fn or_none(content: &Content, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let lines: Vec<String> = lines.into_iter().collect();
    if lines.is_empty() { vec![content.say("text.none", &[])] } else { lines }
}

pub fn entry_line(entry: &Entry) -> String {
    let colon = if entry.lines.is_empty() || entry.name.ends_with('.') { "" } else { ":" };
    format!("{}{colon} {}", entry.name, entry.lines.join(" ")).trim_end().to_owned()
}
