//! Stores a past run's map as one string, a third the size of a grid's usual form.
//!
//! The string is the width, a space, and then each run of equal cells as its length, unless that is
//! 1, and a letter for its value: `3 4AHA`.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serializer};

use crate::grid::{Grid, MAX_SIDE};

const ZERO: u32 = 'A' as u32;
/// This limit keeps a forged length from exhausting memory.
const MOST_CELLS: usize = (MAX_SIDE * MAX_SIDE) as usize;

pub fn serialize<S: Serializer>(grid: &Grid<u8>, serializer: S) -> Result<S::Ok, S::Error> {
    let mut text = format!("{} ", grid.width());
    for run in grid.cells().chunk_by(u8::eq) {
        if run.len() > 1 {
            text += &run.len().to_string();
        }
        text.extend(char::from_u32(ZERO + u32::from(run[0])));
    }
    serializer.serialize_str(&text)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<u8>, D::Error> {
    let text = String::deserialize(deserializer)?;
    decode(&text).ok_or_else(|| D::Error::custom("a map's cells do not match its width"))
}

fn decode(text: &str) -> Option<Grid<u8>> {
    let (width, runs) = text.split_once(' ')?;
    let width = width.parse().ok().filter(|width| (1..=MAX_SIDE).contains(width))?;
    let (mut cells, mut length) = (vec![], 0);
    for letter in runs.chars() {
        if let Some(digit) = letter.to_digit(10) {
            length = length * 10 + digit as usize;
        } else {
            let value = u8::try_from(u32::from(letter).checked_sub(ZERO)?).ok()?;
            cells.resize(cells.len() + std::mem::take(&mut length).max(1), value);
        }
        if cells.len() + length > MOST_CELLS {
            return None;
        }
    }
    let mut grid = Grid::new(width, cells.len() as i32 / width, 0);
    if grid.cells().len() != cells.len() {
        return None;
    }
    for (at, cell) in grid.positions().zip(cells) {
        grid[at] = cell;
    }
    Some(grid)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    #[test]
    fn a_map_comes_back_whole() {
        let mut grid = Grid::new(3, 2, 0u8);
        grid[Pos::new(1, 1)] = 7;

        assert_eq!(serialize(&grid, serde_json::value::Serializer).unwrap(), "3 4AHA");
        assert_eq!(decode("3 4AHA"), Some(grid));
    }

    #[test]
    fn cells_that_do_not_fill_their_rows_are_refused() {
        for text in ["", "3", "3 4A", "0 A", "3 3!", "1 99999999999999999999A", "-1 A"] {
            assert_eq!(decode(text), None, "{text}");
        }
    }
}
