//! Rows in one of the game's two legends: that of a puzzle board, or that of a drawn map.

use super::blocks::{self, Block};
use super::chamber;
use super::level::{EXIT, Level, ROCK, START, Stamp, Tile};
use crate::problem::InputError;

const BOULDER: Option<Stamp> = Some(Stamp::Plain("boulder"));
const BRAZIER: Option<Stamp> = Some(Stamp::Plain("chamber_brazier"));

/// The characters of docs/puzzles.md.
fn board_legend(glyph: char) -> Option<Tile> {
    let on_floor = |stamp| ('.', Some(stamp));
    Some(match glyph {
        '#' | '.' | 'x' | 'u' | '_' | 'a'..='c' | 'A'..='C' => (glyph, None),
        ' ' => (ROCK, None),
        '%' => ('&', None),
        '~' => ('%', None),
        '@' => on_floor(START),
        'O' => ('.', BOULDER),
        'X' => ('x', BOULDER),
        'Q' => ('_', BOULDER),
        '*' => ('.', BRAZIER),
        '&' => ('_', BRAZIER),
        '$' => ('&', BRAZIER),
        '+' => on_floor(Stamp::Flipped("chamber_brazier")),
        '^' => on_floor(Stamp::Facing("lamp", "north")),
        '>' => on_floor(Stamp::Facing("lamp", "east")),
        'v' => on_floor(Stamp::Facing("lamp", "south")),
        '<' => on_floor(Stamp::Facing("lamp", "west")),
        '/' => on_floor(Stamp::Plain("crystal")),
        '\\' => on_floor(Stamp::Flipped("crystal")),
        'Y' => on_floor(Stamp::Plain("prism")),
        'o' => on_floor(Stamp::Plain("lens")),
        '1'..='3' => on_floor(Stamp::Sluice(u64::from(glyph) - u64::from('1'))),
        _ => return None,
    })
}

/// The characters of the drawn maps in docs/caves.md.
fn map_legend(glyph: char) -> Option<Tile> {
    let part = if glyph.is_lowercase() { "opener" } else { "gate" };
    let stamp = match glyph {
        '#' | '.' | '"' | ',' | '~' | ':' | 'O' | '=' | '_' | '%' => return Some((glyph, None)),
        ' ' => return Some((ROCK, None)),
        '@' => START,
        '>' => EXIT,
        'k' | 'K' => Stamp::OfLock(part, "key"),
        's' | 'S' => Stamp::OfLock(part, "switch"),
        'v' | 'V' => Stamp::OfLock(part, "valve"),
        'b' | 'B' => Stamp::OfLock(part, "braziers"),
        'P' => Stamp::OfLock(part, "keeper"),
        '↑' => Stamp::Facing("shortcut", "north"),
        '→' => Stamp::Facing("shortcut", "east"),
        '↓' => Stamp::Facing("shortcut", "south"),
        '←' => Stamp::Facing("shortcut", "west"),
        '|' => Stamp::Plain("bars"),
        '!' => Stamp::Plain("bone_key"),
        '*' => Stamp::Plain("mouth"),
        '?' => Stamp::Plain("sign"),
        _ => return None,
    };
    Some(('.', Some(stamp)))
}

/// Whether the line is surely a row of tiles, in any legend.
pub(super) fn is_row(line: &str) -> bool {
    let is_tile = |glyph| glyph == '-' || board_legend(glyph).or(map_legend(glyph)).is_some();
    line.contains(['#', '.', '@']) && line.trim().chars().all(is_tile)
}

/// Every line but a comment is taken for a row, so that a wrong character is reported.
pub(super) fn read(text: &str) -> Result<Vec<Level>, InputError> {
    let is_row = |line: &str, _| !line.is_empty() && !line.trim_start().starts_with(';');
    blocks::split(text, is_row)?.iter().map(read_block).collect()
}

/// A board has a goal. A map shares `*` with it, but has an exit and never a lens.
fn read_block(block: &Block) -> Result<Level, InputError> {
    let has = |glyphs: &str| block.glyphs().any(|(_, glyph)| glyphs.contains(glyph));
    let is_board = has("xXo&$") || (has("*") && !has(">"));
    if !is_board {
        return Level::read(block, map_legend, "in the legend of a map. A title starts with ;");
    }
    let level =
        Level::read(block, board_legend, "in the legend of a puzzle board. A title starts with ;")?;
    let room = chamber::room(block, &level)?;
    chamber::refuse_walled_off(block, &room, |glyph| !"#. ".contains(glyph))?;
    chamber::enclose(block, level, &room)
}
