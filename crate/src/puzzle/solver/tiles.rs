//! Numbered tiles, and sets of them as bits.

use std::ops::{BitAnd, BitOr, Sub};

/// The number that a `CompactBoard` gives to a tile.
pub type Tile = u8;

/// All walls share the last number, and it is in no set.
pub const WALL: Tile = Tile::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tiles(pub [u64; 4]);

impl Tiles {
    pub fn only(tile: Tile) -> Self {
        let mut tiles = Self::default();
        tiles.flip(tile);
        tiles
    }

    #[inline(always)]
    pub fn has(&self, tile: Tile) -> bool {
        self.0[usize::from(tile / 64)] >> (tile % 64) & 1 == 1
    }

    /// Adds the tile if it is missing, and otherwise removes it.
    #[inline(always)]
    pub fn flip(&mut self, tile: Tile) {
        self.0[usize::from(tile / 64)] ^= 1 << (tile % 64);
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0[0] | self.0[1] | self.0[2] | self.0[3] == 0
    }

    pub fn size(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

/// A set yields its tiles from the lowest number up.
impl Iterator for Tiles {
    type Item = Tile;

    #[inline(always)]
    fn next(&mut self) -> Option<Tile> {
        let index = self.0.iter().position(|&word| word != 0)?;
        let bit = self.0[index].trailing_zeros();
        self.0[index] &= self.0[index] - 1;
        Some(index as Tile * 64 + bit as Tile)
    }
}

// The operators are written out and inlined by force, because the wasm is built for size and a
// search spends most of its time in them.

impl BitOr for Tiles {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, Self(other): Self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([a | other[0], b | other[1], c | other[2], d | other[3]])
    }
}

impl BitAnd for Tiles {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, Self(other): Self) -> Self {
        let Self([a, b, c, d]) = self;
        Self([a & other[0], b & other[1], c & other[2], d & other[3]])
    }
}

impl Sub for Tiles {
    type Output = Self;
    #[inline(always)]
    fn sub(self, Self([a, b, c, d]): Self) -> Self {
        self & Self([!a, !b, !c, !d])
    }
}
