//! A floor as a grid of terrain with pieces on it.

use std::collections::BTreeMap;

use super::piece::Piece;
use crate::grid::{Grid, Pos};
use crate::terrain::Terrain;

/// What is added to a tile of a sheet to give the tile of its cave, which has a rim of rock.
pub const RIM: Pos = Pos::new(1, 1);

/// One floor, which need not be solvable. Its rim is always rock, and a tile holds one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    terrain: Grid<Terrain>,
    pieces: BTreeMap<Pos, Piece>,
}

impl Sheet {
    /// A sheet of solid rock, which can be edited from (1, 1) to (`width`, `height`).
    pub fn blank(width: i32, height: i32) -> Self {
        Self { terrain: Grid::new(width + 2, height + 2, Terrain::Rock), pieces: BTreeMap::new() }
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// The pieces from west to east, and within a column from north to south.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, &Piece)> + Clone {
        self.pieces.iter().map(|(&at, piece)| (at, piece))
    }

    pub fn piece(&self, at: Pos) -> Option<&Piece> {
        self.pieces.get(&at)
    }

    /// The first tile that has such a piece.
    pub fn find(&self, wanted: &Piece) -> Option<Pos> {
        self.pieces().find(|(_, piece)| *piece == wanted).map(|(at, _)| at)
    }

    /// Sets a tile's terrain, and removes its piece if the tile is no longer walkable. The rim
    /// ignores edits.
    pub fn paint(&mut self, at: Pos, terrain: Terrain) {
        if self.is_inside_rim(at) {
            self.terrain[at] = terrain;
            if !terrain.is_walkable() {
                self.pieces.remove(&at);
            }
        }
    }

    /// Replaces the tile's piece, and lays floor under it if the tile is not walkable.
    pub fn place(&mut self, at: Pos, piece: Piece) {
        if self.is_inside_rim(at) {
            if !self.terrain[at].is_walkable() {
                self.terrain[at] = Terrain::Floor;
            }
            self.pieces.insert(at, piece);
        }
    }

    pub fn is_inside_rim(&self, at: Pos) -> bool {
        at.neighbours().iter().all(|&next| self.terrain.contains(next))
    }
}
