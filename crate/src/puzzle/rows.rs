//! Boards as text, with one character for each tile. docs/puzzles.md has the legend.

use super::board::{Board, Ground, Piece, Slant};
use crate::grid::{Dir, Grid, Pos};

/// It marks the plain floor on which the player starts.
const START: u8 = b'@';

const LEGEND: [(u8, Ground, Option<Piece>); 32] = [
    (b'#', Ground::Wall, None),
    (b'.', Ground::Floor, None),
    (START, Ground::Floor, None),
    (b'x', Ground::Plate, None),
    (b'u', Ground::Pit, None),
    (b'_', Ground::Ice, None),
    (b'%', Ground::Crust, None),
    (b'~', Ground::Lava, None),
    (b'a', Ground::Basin(0), None),
    (b'b', Ground::Basin(1), None),
    (b'c', Ground::Basin(2), None),
    (b'A', Ground::Raft(0), None),
    (b'B', Ground::Raft(1), None),
    (b'C', Ground::Raft(2), None),
    (b'O', Ground::Floor, Some(Piece::Boulder)),
    (b'X', Ground::Plate, Some(Piece::Boulder)),
    (b'Q', Ground::Ice, Some(Piece::Boulder)),
    (b'*', Ground::Floor, Some(Piece::Brazier { lit: false })),
    (b'&', Ground::Ice, Some(Piece::Brazier { lit: false })),
    (b'$', Ground::Crust, Some(Piece::Brazier { lit: false })),
    (b'+', Ground::Floor, Some(Piece::Brazier { lit: true })),
    (b'^', Ground::Floor, Some(Piece::Lamp(Dir::North))),
    (b'>', Ground::Floor, Some(Piece::Lamp(Dir::East))),
    (b'v', Ground::Floor, Some(Piece::Lamp(Dir::South))),
    (b'<', Ground::Floor, Some(Piece::Lamp(Dir::West))),
    (b'/', Ground::Floor, Some(Piece::Crystal(Slant::Rising))),
    (b'\\', Ground::Floor, Some(Piece::Crystal(Slant::Falling))),
    (b'Y', Ground::Floor, Some(Piece::Prism)),
    (b'o', Ground::Floor, Some(Piece::Lens)),
    (b'1', Ground::Floor, Some(Piece::Sluice(0))),
    (b'2', Ground::Floor, Some(Piece::Sluice(1))),
    (b'3', Ground::Floor, Some(Piece::Sluice(2))),
];

impl Board {
    /// Reads rows that are parted by white space, and returns the board with the tile of its `@`,
    /// if it has one. Ragged rows and characters that are not in the legend give `None`.
    pub fn from_rows(text: &str) -> Option<(Self, Option<Pos>)> {
        let rows: Vec<&str> = text.split_ascii_whitespace().collect();
        let width = rows.first()?.len();
        if rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let mut board = Self::new(Grid::new(width as i32, rows.len() as i32, Ground::Wall), vec![]);
        let mut start = None;
        for at in board.ground.positions() {
            let glyph = rows[at.y as usize].as_bytes()[at.x as usize];
            let &(_, ground, piece) = LEGEND.iter().find(|entry| entry.0 == glyph)?;
            board.ground[at] = ground;
            board.pieces.extend(piece.map(|piece| (at, piece)));
            if glyph == START {
                start = Some(at);
            }
        }
        Some((board, start))
    }

    /// The rows that `from_rows` reads. They do not show which pools are drained, nor the ground
    /// under a piece where the legend has no character for the pair.
    pub fn rows(&self) -> Vec<String> {
        let glyph = |at| {
            let mut entries = LEGEND.iter().filter(|entry| entry.2 == self.piece_at(at));
            let exact = entries.clone().find(|entry| entry.1 == self.ground[at]);
            exact.or(entries.next()).map_or('?', |entry| entry.0.into())
        };
        let row = |y| (0..self.ground.width()).map(|x| glyph(Pos::new(x, y))).collect();
        (0..self.ground.height()).map(row).collect()
    }
}
