//! Reads floors that are plain rows of characters: Sokoban levels, puzzle boards and drawn maps.
//! docs/designer.md says how they are told apart.

mod blocks;
mod chamber;
mod level;
mod rows;
mod sokoban;

use self::level::Level;
use crate::limits;
use crate::problem::InputError;
use crate::syntax::Syntax;
use crate::tree::Node;

const SOKOBAN_ENDINGS: [&str; 2] = ["xsb", "sok"];

/// Returns the list of the sheets that `text` draws, or `None` if it is not a drawing.
pub(crate) fn read(file: &str, text: &str) -> Option<Result<Node, InputError>> {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let (stem, endings) = name.split_once('.').unwrap_or((name, ""));
    let is_named_sokoban =
        endings.split('.').any(|ending| SOKOBAN_ENDINGS.contains(&&*ending.to_ascii_lowercase()));
    if Syntax::of_name(file).is_some() || text.trim().is_empty() {
        return None;
    }
    // Web pages and chat apps keep a drawing's spaces by making them no-break spaces.
    let text = &text.replace('\u{a0}', " ");
    let levels = if is_named_sokoban {
        sokoban::read(text)
    } else if has_fields(text) || !text.lines().any(rows::is_row) {
        return None;
    } else if sokoban::is_in(text) {
        sokoban::read(text)
    } else {
        rows::read(text)
    };
    Some(levels.map(|levels| sheets(stem, &levels)))
}

/// Whether the text is a sheet file, in which rows are only one field.
fn has_fields(text: &str) -> bool {
    let is_rev = |line: &str| {
        let rest = line.trim_start_matches([' ', '\t', '-']).strip_prefix("rev");
        rest.is_some_and(|rest| rest.trim_start().starts_with([':', '=']))
    };
    text.trim_start().starts_with('{') || text.contains("\"rows\"") || text.lines().any(is_rev)
}

/// The ids come from the drawings, so the same text gives the same sheets, and another text never
/// takes their place. Levels that one dungeon cannot hold go on to a second.
fn sheets(stem: &str, levels: &[Level]) -> Node {
    let hash = levels.iter().fold(0, |hash, level| level.hash(hash));
    let stem: String = stem.chars().take(limits::NAME_CHARS - 4).collect();
    Node::of_list(levels.iter().enumerate().map(|(index, level)| {
        let dungeon = match index / limits::SHEETS_PER_DUNGEON {
            0 => stem.clone(),
            part => format!("{stem} {}", part + 1),
        };
        let (number, floor) = (index + 1, index % limits::SHEETS_PER_DUNGEON + 1);
        level.to_sheet(format!("level-{hash:08x}-{number}"), number, dungeon, floor)
    }))
}
