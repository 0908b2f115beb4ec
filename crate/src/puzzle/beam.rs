//! The path of a lamp's beam.

use super::board::{Board, Ground, Piece, Slant};
use crate::grid::{Dir, Pos};

impl Board {
    /// Each tile that a beam lights, with the way in which it leaves that tile. A beam passes over
    /// the player, and ends at a wall, a boulder, a lamp or a sluice. A prism is listed once before
    /// each of the two beams that leave it.
    pub fn beam(&self) -> Vec<(Pos, Dir)> {
        let mut lit = vec![];
        for &(lamp, piece) in &self.pieces {
            if let Piece::Lamp(dir) = piece {
                self.shine(lamp, dir, &mut lit);
            }
        }
        lit
    }

    /// Two paths never merge, so a beam could only loop through its lamp, which ends it, or through
    /// a prism, which sends out each beam once.
    fn shine(&self, from: Pos, mut dir: Dir, lit: &mut Vec<(Pos, Dir)>) {
        let mut at = from.step(dir);
        while self.ground_at(at) != Ground::Wall {
            match self.piece_at(at) {
                Some(Piece::Crystal(slant)) => dir = slant.bend(dir),
                Some(Piece::Prism) => return self.fork(at, dir, lit),
                Some(Piece::Boulder | Piece::Lamp(_) | Piece::Sluice(_)) => return,
                Some(Piece::Lens | Piece::Brazier { .. }) | None => {}
            }
            lit.push((at, dir));
            at = at.step(dir);
        }
    }

    fn fork(&self, prism: Pos, dir: Dir, lit: &mut Vec<(Pos, Dir)>) {
        for side in [dir.clockwise(), dir.clockwise().opposite()] {
            if !lit.contains(&(prism, side)) {
                lit.push((prism, side));
                self.shine(prism, side, lit);
            }
        }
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
