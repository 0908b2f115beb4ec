//! Sokoban levels in the usual text form, as in `.xsb` and `.sok` files.

use super::blocks::{self, Block};
use super::chamber;
use super::level::{Level, ROCK, START, Stamp, Tile};
use crate::problem::InputError;

const FLOORS: [char; 3] = [' ', '-', '_'];
const PLATE: char = 'x';
const BOULDER: Stamp = Stamp::Plain("boulder");

fn legend(glyph: char) -> Option<Tile> {
    Some(match glyph {
        '#' => (ROCK, None),
        '.' => (PLATE, None),
        '$' => ('.', Some(BOULDER)),
        '*' => (PLATE, Some(BOULDER)),
        '@' => ('.', Some(START)),
        '+' => (PLATE, Some(START)),
        _ if FLOORS.contains(&glyph) => ('.', None),
        _ => return None,
    })
}

/// Whether a text whose name does not say holds such levels. A board has `$` only beside crust.
pub(super) fn is_in(text: &str) -> bool {
    let rows = || text.lines().filter(|line| super::rows::is_row(line));
    rows().any(|row| row.contains('$')) && !rows().any(|row| row.contains('%'))
}

/// A row with a wrong character is still a row, so that the error can name it. Words after a `#`
/// are a comment, unless they carry on a level.
fn is_row(line: &str, follows_row: bool) -> bool {
    let tiles = line.trim_start().trim_matches(FLOORS);
    let is_legible = tiles.chars().all(|glyph| legend(glyph).is_some());
    let is_comment = tiles.starts_with("# ") && !tiles.ends_with('#');
    let is_in_level = follows_row && tiles.starts_with('#') && !is_comment;
    let opens_level = tiles.starts_with("##") && tiles.ends_with('#') && !tiles.contains(' ');
    (is_legible && tiles.contains('#')) || is_in_level || opens_level
}

pub(super) fn read(text: &str) -> Result<Vec<Level>, InputError> {
    let mut blocks = blocks::split(text, is_row)?;
    // A lone line of # is a rule between levels.
    blocks.retain(|block| block.rows.len() > 1 || block.glyphs().any(|(_, glyph)| glyph != '#'));
    if blocks.is_empty() {
        let cause = "there is no Sokoban level here, with one character for each tile";
        return Err(InputError::at(1, cause));
    }
    blocks.iter().map(read_level).collect()
}

fn read_level(block: &Block) -> Result<Level, InputError> {
    let level = Level::read(block, legend, "part of a Sokoban level: use # @ + $ * . and spaces")?;
    let room = chamber::room(block, &level)?;
    let is_off = |[x, y]: [usize; 2]| level.rows.get(y).is_none_or(|row| x >= row.len());
    if let Some(&[x, y]) = room.iter().find(|&&at| chamber::neighbours(at).into_iter().any(is_off))
    {
        return Err(block.error(y, format!("the wall is open at column {}", x + 1)));
    }
    // A box on a goal outside the wall is a common ornament.
    chamber::refuse_walled_off(block, &room, |glyph| matches!(glyph, '$' | '.'))?;
    let count = |glyphs: &[char]| block.glyphs().filter(|(_, it)| glyphs.contains(it)).count();
    let (boxes, goals) = (count(&['$', '*']), count(&['.', '*', '+']));
    if boxes != goals {
        let cause = format!("this level needs as many boxes as goals, and has {boxes} and {goals}");
        return Err(block.error(0, cause));
    }
    chamber::enclose(block, level, &room)
}
