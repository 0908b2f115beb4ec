//! Reads a sheet from rows of characters, as the tests and the fallback map are drawn.

use std::fmt;

use super::piece::Piece;
use super::tiles::Sheet;
use crate::grid::{Dir, MAX_SIDE, Pos};
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawingError {
    UnknownGlyph { glyph: char, at: Pos },
    TooLarge,
}

/// The pieces that need no legend.
const PIECES: [(char, Piece); 19] = [
    ('@', Piece::Start),
    ('>', Piece::Exit),
    ('k', Piece::Opener(LockKind::Key, 0)),
    ('K', Piece::Gate(LockKind::Key, 0)),
    ('s', Piece::Opener(LockKind::Switch, 0)),
    ('S', Piece::Gate(LockKind::Switch, 0)),
    ('v', Piece::Opener(LockKind::Valve, 0)),
    ('V', Piece::Gate(LockKind::Valve, 0)),
    ('b', Piece::Opener(LockKind::Braziers, 0)),
    ('B', Piece::Gate(LockKind::Braziers, 0)),
    ('P', Piece::Gate(LockKind::Keeper, 0)),
    ('↑', Piece::Shortcut(Dir::North)),
    ('→', Piece::Shortcut(Dir::East)),
    ('↓', Piece::Shortcut(Dir::South)),
    ('←', Piece::Shortcut(Dir::West)),
    ('|', Piece::Bars),
    ('!', Piece::BoneKey),
    ('*', Piece::Mouth),
    ('?', Piece::Sign),
];

impl Sheet {
    /// The rim is added round the drawing, so its first character is the tile (1, 1).
    ///
    /// | Characters | Meaning |
    /// |---|---|
    /// | `#` or a space, `.` `"` `,` `~` | rock, floor, growth, shallows, water |
    /// | `:` `O` `=` `_` `%` | chasm, pillar, bridge, ice, lava |
    /// | `@` `>` | start, exit |
    /// | `kK` `sS` `vV` `bB` | key, switch, valve and braziers, each with its gate |
    /// | `P` | the door of [`Piece::keeper`] |
    /// | `↑` `→` `↓` `←` | a shortcut, unbarred by walking into it that way |
    /// | `\|` `!` | an alcove's bars, the bone key |
    /// | `*` `?` | a side branch's mouth, its sign |
    ///
    /// The `legend` adds to these and overrides them.
    pub fn draw(rows: &[impl AsRef<str>], legend: &[(char, Piece)]) -> Result<Self, DrawingError> {
        let width = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        if width.max(rows.len()) + 2 > MAX_SIDE as usize {
            return Err(DrawingError::TooLarge);
        }
        let mut sheet = Self::blank(width as i32, rows.len() as i32);
        let standard = PIECES;
        for (y, row) in (1..).zip(rows) {
            for (x, glyph) in (1..).zip(row.as_ref().chars()) {
                let at = Pos::new(x, y);
                let piece = legend.iter().chain(&standard).find(|(known, _)| *known == glyph);
                let terrain = Terrain::ALL.into_iter().find(|terrain| terrain.glyph() == glyph);
                match (piece, terrain) {
                    (Some((_, piece)), _) => sheet.place(at, piece.clone()),
                    (None, Some(terrain)) => sheet.paint(at, terrain),
                    (None, None) if glyph == ' ' => {}
                    (None, None) => return Err(DrawingError::UnknownGlyph { glyph, at }),
                }
            }
        }
        Ok(sheet)
    }
}

impl fmt::Display for DrawingError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::UnknownGlyph { glyph, at } => {
                write!(out, "`{glyph}` in row {}, column {} is not in the legend", at.y, at.x)
            }
            Self::TooLarge => write!(out, "a drawing has at most {} tiles a side", MAX_SIDE - 2),
        }
    }
}

impl std::error::Error for DrawingError {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ragged_drawing_is_squared_off_and_rimmed_with_rock() {
        let sheet = Sheet::draw(&["@~r", "."], &[('r', Piece::awake("cave_rat"))]).unwrap();
        let glyphs: String = sheet.terrain().cells().iter().map(|tile| tile.glyph()).collect();

        assert_eq!(glyphs, ["#####", "#.~.#", "#.###", "#####"].concat());
        assert_eq!(sheet.piece(Pos::new(3, 1)), Some(&Piece::awake("cave_rat")));
    }

    #[test]
    fn a_character_outside_the_legend_is_refused_with_its_place() {
        let error = Sheet::draw(&["..", "@z"], &[]).unwrap_err();
        assert_eq!(error.to_string(), "`z` in row 2, column 2 is not in the legend");
    }

    #[test]
    fn edits_leave_the_rim_whole_and_no_piece_without_footing() {
        let mut sheet = Sheet::draw(&["@k"], &[]).unwrap();
        sheet.place(Pos::new(0, 1), Piece::Exit);
        sheet.paint(Pos::new(2, 1), Terrain::Chasm);

        assert_eq!(sheet, Sheet::draw(&["@:"], &[]).unwrap());
    }
}
