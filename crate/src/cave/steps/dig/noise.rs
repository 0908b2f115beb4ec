//! Value noise: a random number for each tile, which is the same however often and in whatever
//! order it is read.

use crate::dice::Dice;
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct Noise(u32);

impl Noise {
    pub fn new(dice: &mut Dice) -> Self {
        Self(dice.between(0, i32::MAX) as u32)
    }

    /// A value from 0 to 99 that is unrelated to its neighbours' values.
    pub fn white(self, at: Pos) -> i32 {
        let place =
            (at.x as u32).wrapping_mul(0x9E37_79B1) ^ (at.y as u32).wrapping_mul(0x85EB_CA77);
        let mixed = (place ^ self.0 ^ (place >> 15)).wrapping_mul(0x2C1B_3C6D);
        let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0x297A_2D39);
        (((mixed >> 16) * 100) >> 16) as i32
    }

    /// A value from 0 to 99, mostly near the middle, that varies in patches about four tiles
    /// across.
    pub fn smooth(self, at: Pos) -> i32 {
        let corner = |x, y| self.white(Pos::new((at.x >> 2) + x, (at.y >> 2) + y));
        let blend = |low, high, part: i32| low * (4 - (part & 3)) + high * (part & 3);
        let row = |y| blend(corner(0, y), corner(1, y), at.x);
        blend(row(0), row(1), at.y) / 16
    }

    /// Whether `at` lies in patches that cover roughly `percent` of the ground.
    pub fn covers(self, percent: i32, at: Pos) -> bool {
        percent > 0 && (3 * self.smooth(at) + self.white(at)) / 4 < 22 + percent * 56 / 100
    }
}
