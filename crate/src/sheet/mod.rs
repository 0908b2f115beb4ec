//! A drawn dungeon as data, and edits to it.

mod drawing;
mod floor;
mod footprint;

use std::collections::BTreeMap;

pub use drawing::DrawingError;
pub use floor::*;
pub use footprint::{Footprint, glyphs};

use crate::content::Id;
use crate::grid::{Dir, Grid, Pos};
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

/// Something placed on a tile. Openers belong to the gate of the same kind and number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece {
    Start,
    Exit,
    Opener(LockKind, u8),
    Gate(LockKind, u8),
    /// It carries the key of `Gate(LockKind::Keeper, number)`.
    Keeper {
        monster: Id,
        asleep: bool,
        number: u8,
    },
    /// It is unbarred by walking into it in this direction.
    Shortcut(Dir),
    Bars,
    BoneKey,
    /// The first tile of a side branch.
    Mouth,
    /// It belongs to the nearest mouth.
    Sign,
    Monster {
        monster: Id,
        asleep: bool,
    },
    Item(Id),
    Trap(Id),
}

impl Piece {
    pub fn awake(monster: &str) -> Self {
        Self::Monster { monster: monster.into(), asleep: false }
    }

    pub fn asleep(monster: &str) -> Self {
        Self::Monster { monster: monster.into(), asleep: true }
    }

    /// The keeper of the gate drawn as `P`, awake.
    pub fn keeper(monster: &str) -> Self {
        Self::Keeper { monster: monster.into(), asleep: false, number: 0 }
    }

    pub fn item(item: &str) -> Self {
        Self::Item(item.into())
    }

    pub fn trap(trap: &str) -> Self {
        Self::Trap(trap.into())
    }
}

/// One floor, which need not be solvable. Its rim is always rock, and a tile holds one piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    terrain: Grid<Terrain>,
    pieces: BTreeMap<Pos, Piece>,
}

impl Sheet {
    /// Solid rock, to be edited from (1, 1) to (`width`, `height`).
    pub fn blank(width: i32, height: i32) -> Self {
        Self { terrain: Grid::new(width + 2, height + 2, Terrain::Rock), pieces: BTreeMap::new() }
    }

    pub fn terrain(&self) -> &Grid<Terrain> {
        &self.terrain
    }

    /// From west to east, and within a column from north to south.
    pub fn pieces(&self) -> impl Iterator<Item = (Pos, &Piece)> + Clone {
        self.pieces.iter().map(|(&at, piece)| (at, piece))
    }

    pub fn piece(&self, at: Pos) -> Option<&Piece> {
        self.pieces.get(&at)
    }

    /// A piece that loses its footing is removed. The rim ignores edits.
    pub fn paint(&mut self, at: Pos, terrain: Terrain) {
        if self.is_inside_rim(at) {
            self.terrain[at] = terrain;
            if !terrain.is_walkable() {
                self.pieces.remove(&at);
            }
        }
    }

    /// Replaces the tile's piece, and lays floor under it if it has no footing.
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
