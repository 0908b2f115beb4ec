//! The path of a lamp's beam.

use super::board::{Board, Ground, Piece, Slant};
use crate::grid::{Dir, Pos};

impl Board {
    /// Each tile that a beam lights, with the way in which it leaves that tile. A beam passes over
    /// the player, and ends at a wall, a boulder, a lamp or a sluice.
    pub fn beam(&self) -> Vec<(Pos, Dir)> {
        let mut lit = vec![];
        for &(lamp, piece) in &self.pieces {
            let Piece::Lamp(mut dir) = piece else { continue };
            // Two paths never merge, so a beam could only loop through its own lamp, which ends it.
            let mut at = lamp.step(dir);
            while self.ground_at(at) != Ground::Wall {
                match self.piece_at(at) {
                    Some(Piece::Crystal(slant)) => dir = slant.bend(dir),
                    Some(Piece::Boulder | Piece::Lamp(_) | Piece::Sluice(_)) => break,
                    Some(Piece::Lens | Piece::Brazier { .. }) | None => {}
                }
                lit.push((at, dir));
                at = at.step(dir);
            }
        }
        lit
    }
}

impl Slant {
    /// The way in which a beam that was going `dir` leaves the crystal.
    pub fn bend(self, dir: Dir) -> Dir {
        let goes_north_or_south = matches!(dir, Dir::North | Dir::South);
        let to_the_right = dir.clockwise();
        if goes_north_or_south == (self == Self::Rising) {
            to_the_right
        } else {
            to_the_right.opposite()
        }
    }
}
