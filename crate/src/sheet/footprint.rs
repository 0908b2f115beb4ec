//! A small drawing that can be placed at a pivot, facing any of the four directions. Tercos,
//! structures and camps are all placed this way.

use crate::grid::{Dir, Pos};

/// A drawing's characters, by their offset from the pivot `X`. It is drawn facing south.
pub struct Footprint(Vec<(Pos, char)>);

/// Each character of a drawing, with its column and row.
pub fn glyphs(rows: &[String]) -> impl Iterator<Item = (Pos, char)> {
    (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, glyph)| (Pos::new(x, y), glyph)))
}

impl Footprint {
    pub fn of(rows: &[String]) -> Self {
        let pivot =
            glyphs(rows).find(|&(_, glyph)| glyph == 'X').map_or(Pos::default(), |(at, _)| at);
        Self(glyphs(rows).map(|(at, glyph)| (at - pivot, glyph)).collect())
    }

    /// Each character with the tile that it lands on.
    pub fn place(&self, pivot: Pos, facing: Dir) -> impl Iterator<Item = (Pos, char)> {
        self.0.iter().map(move |&(offset, glyph)| (pivot + facing.turn(offset), glyph))
    }
}
