//! The ids that content once had. Saves, sheets and rules that name one get its successor.

use super::Id;

/// Each status that has been merged into another, and that other.
pub const RETIRED_STATUSES: [(&str, &str); 11] = [
    ("braced", "nimble"),
    ("gasping", "chilled"),
    ("goaded", "furious"),
    ("hurt", "weakened"),
    ("passed_out", "stunned"),
    ("poised", "furious"),
    ("reeking", "glowing"),
    ("shielded", "warded"),
    ("spent", "chilled"),
    ("weak", "weakened"),
    ("winded", "chilled"),
];

/// The id that a status goes by now, which is usually the one given.
pub fn present_status(id: &str) -> Id {
    let merged = RETIRED_STATUSES.iter().find(|(retired, _)| *retired == id);
    merged.map_or(id, |(_, present)| present).into()
}
