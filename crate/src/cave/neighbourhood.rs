//! Tests on a tile that need only its eight neighbours.

use crate::grid::Pos;

/// A tile with at least this many open neighbours is open ground. One with fewer is in a tunnel or
/// a nook.
pub const OPEN_GROUND: usize = 7;

/// The eight neighbours, clockwise from north, so that sides and corners alternate.
pub fn ring(at: Pos) -> [Pos; 8] {
    // The list is written out because `array::map` is not inlined in the wasm build, and this is
    // the generator's hottest function.
    let by = |x, y| at + Pos::new(x, y);
    [by(0, -1), by(1, -1), by(1, 0), by(1, 1), by(0, 1), by(-1, 1), by(-1, 0), by(-1, -1)]
}

/// Whether all the open sides of `at` stay connected, through its eight neighbours, once `at` is
/// blocked. Blocking only such tiles, one at a time, never cuts any ground off.
pub fn can_walk_around(at: Pos, is_clear: impl Fn(Pos) -> bool) -> bool {
    let mut clear = [false; 8];
    clear.iter_mut().zip(ring(at)).for_each(|(clear, tile)| *clear = is_clear(tile));
    let ends_an_arc = |side: usize| clear[side] && !(clear[side + 1] && clear[(side + 2) % 8]);
    [0, 2, 4, 6].into_iter().filter(|&side| ends_an_arc(side)).count() <= 1
}

pub fn open_neighbours(at: Pos, is_clear: impl Fn(Pos) -> bool) -> usize {
    ring(at).into_iter().filter(|&next| is_clear(next)).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_can_be_walked_around_only_if_its_open_sides_join_up() {
        for (rows, expected) in [
            (["...", "...", "..."], true),
            (["###", "...", "..."], true),
            (["###", "#..", "###"], true),
            (["###", "...", "###"], false),
            (["###", "#..", "#.#"], false),
            (["#..", "...", "..#"], false),
        ] {
            let is_clear = |at: Pos| rows[at.y as usize].as_bytes()[at.x as usize] == b'.';
            assert_eq!(can_walk_around(Pos::new(1, 1), is_clear), expected, "{rows:?}");
        }
    }
}
