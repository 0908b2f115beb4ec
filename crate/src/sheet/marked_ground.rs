//! The ground in a floor's `rows` that belongs to a puzzle, and is more than a terrain.

use crate::puzzle::Ground;
use crate::terrain::Terrain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkedGround {
    /// Part of a chamber's board. A board's floor, ice and lava are painted as those terrains.
    Board(Ground),
    /// The nearest flooding valve turns it into deep water.
    Low,
}

impl MarkedGround {
    pub const ALL: [(char, Self); 10] = [
        ('x', Self::Board(Ground::Plate)),
        ('u', Self::Board(Ground::Pit)),
        ('&', Self::Board(Ground::Crust)),
        ('a', Self::Board(Ground::Basin(0))),
        ('b', Self::Board(Ground::Basin(1))),
        ('c', Self::Board(Ground::Basin(2))),
        ('A', Self::Board(Ground::Raft(0))),
        ('B', Self::Board(Ground::Raft(1))),
        ('C', Self::Board(Ground::Raft(2))),
        ('w', Self::Low),
    ];

    pub fn of(glyph: char) -> Option<Self> {
        Self::ALL.iter().find(|entry| entry.0 == glyph).map(|entry| entry.1)
    }

    /// What a cave's layout has under it.
    pub fn terrain(self) -> Terrain {
        match self {
            Self::Board(_) => Terrain::Floor,
            Self::Low => Terrain::Shallows,
        }
    }

    /// Its character in `rows`.
    pub fn glyph(self) -> char {
        let plain = match self {
            Self::Board(Ground::Wall) => Terrain::Rock,
            Self::Board(Ground::Ice) => Terrain::Ice,
            Self::Board(Ground::Lava) => Terrain::Lava,
            _ => Terrain::Floor,
        };
        Self::ALL.iter().find(|entry| entry.1 == self).map_or(plain.glyph(), |entry| entry.0)
    }
}
