//! A small drawing that can be placed at a pivot, facing any of the four directions. Tercos,
//! structures, camps and encounters are all placed this way.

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

    /// A drawing whose pivot is its middle, and whose spaces are no part of it.
    pub fn centred(rows: &[String], is_mirrored: bool) -> Self {
        let width = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let middle = Pos::new(width as i32 / 2, rows.len() as i32 / 2);
        let offset = |Pos { x, y }| Pos::new(if is_mirrored { -x } else { x }, y);
        let drawn = glyphs(rows).filter(|&(_, glyph)| glyph != ' ');
        Self(drawn.map(|(at, glyph)| (offset(at - middle), glyph)).collect())
    }

    /// Each character with the tile that it lands on.
    pub fn place(&self, pivot: Pos, facing: Dir) -> impl Iterator<Item = (Pos, char)> {
        self.0.iter().map(move |&(offset, glyph)| (pivot + facing.turn(offset), glyph))
    }
}
