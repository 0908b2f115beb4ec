//! Positions, directions and rectangular grids.

use std::ops::{Add, Index, IndexMut, Mul, Sub};

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The longest side of a grid: the largest sheet, and its rim.
pub const MAX_SIDE: i32 = 258;

/// A tile. `x` grows eastwards and `y` southwards.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Tsify,
)]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    #[inline]
    pub fn step(self, dir: Dir) -> Self {
        self + dir.offset()
    }

    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        // The list is written out because `array::map` is not inlined in the wasm build.
        [self.step(Dir::North), self.step(Dir::East), self.step(Dir::South), self.step(Dir::West)]
    }

    /// The Manhattan distance: the number of steps with nothing in the way.
    #[inline]
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    #[inline]
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` lies in the disc round this tile. A radius of 1 holds all eight neighbours.
    #[inline]
    pub fn within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * radius + radius
    }

    /// The tiles `within` that radius, row by row.
    pub fn disc(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius)
            .flat_map(move |y| (-radius..=radius).map(move |x| self + Self::new(x, y)))
            .filter(move |&tile| self.within(radius, tile))
    }

    /// The tiles nearest to the straight line, after this one and up to `other`.
    pub fn line_to(self, other: Self) -> impl Iterator<Item = Self> {
        let Self { x, y } = other - self;
        let steps = x.abs().max(y.abs());
        let share = move |whole: i32, step: i32| (2 * whole * step + steps).div_euclid(2 * steps);
        (1..=steps).map(move |step| self + Self::new(share(x, step), share(y, step)))
    }

    /// The direction that gains most ground towards `other`.
    pub fn facing(self, other: Self) -> Dir {
        let Self { x, y } = other - self;
        match (x.abs() >= y.abs(), x > 0, y > 0) {
            (true, true, _) => Dir::East,
            (true, false, _) => Dir::West,
            (false, _, true) => Dir::South,
            (false, _, false) => Dir::North,
        }
    }
}

impl Add for Pos {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i32> for Pos {
    type Output = Self;
    fn mul(self, factor: i32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    North,
    East,
    South,
    West,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline]
    pub const fn offset(self) -> Pos {
        match self {
            Self::North => Pos::new(0, -1),
            Self::East => Pos::new(1, 0),
            Self::South => Pos::new(0, 1),
            Self::West => Pos::new(-1, 0),
        }
    }

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }

    /// All four directions, clockwise from this one.
    pub fn clockwise_from_here(self) -> impl Iterator<Item = Self> {
        (0..4).map(move |turns| Self::ALL[(self as usize + turns) % 4])
    }

    /// Turns an offset that is drawn facing south, in exact quarter turns, until it faces this way.
    pub const fn turn(self, Pos { x, y }: Pos) -> Pos {
        match self {
            Self::South => Pos::new(x, y),
            Self::West => Pos::new(-y, x),
            Self::North => Pos::new(-x, -y),
            Self::East => Pos::new(y, -x),
        }
    }
}

/// A value that a grid stores as one byte.
pub trait Cell: Copy {
    fn to_byte(self) -> u8;
    fn from_byte(byte: u8) -> Option<Self>;
}

impl Cell for u8 {
    fn to_byte(self) -> u8 {
        self
    }
    fn from_byte(byte: u8) -> Option<Self> {
        Some(byte)
    }
}

impl Cell for bool {
    fn to_byte(self) -> u8 {
        self.into()
    }
    fn from_byte(byte: u8) -> Option<Self> {
        (byte < 2).then_some(byte == 1)
    }
}

/// A rectangle of cells, indexed by `Pos`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid<T> {
    width: i32,
    height: i32,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn new(width: i32, height: i32, fill: T) -> Self {
        Self { width, height, cells: vec![fill; (width * height) as usize] }
    }

    /// A grid of the same size, filled with `fill`.
    pub fn filled_like<U: Copy>(&self, fill: U) -> Grid<U> {
        Grid::new(self.width, self.height, fill)
    }

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> Grid<U> {
        let cells = self.cells.iter().copied().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    #[inline]
    pub fn get(&self, at: Pos) -> Option<T> {
        self.contains(at).then(|| self[at])
    }
}

impl<T> Grid<T> {
    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn same_size<U>(&self, other: &Grid<U>) -> bool {
        (self.width, self.height) == (other.width, other.height)
    }

    /// The cells, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        at.x >= 0 && at.x < self.width && at.y >= 0 && at.y < self.height
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<T> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    #[inline]
    fn offset(&self, at: Pos) -> usize {
        debug_assert!(self.contains(at), "{at:?} is off the grid");
        (at.y * self.width + at.x) as usize
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;
    #[inline]
    fn index(&self, at: Pos) -> &T {
        &self.cells[self.offset(at)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, at: Pos) -> &mut T {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

/// A grid's saved form. Caves are mostly rock, so the cells are run-length encoded, as pairs of
/// value and count.
#[derive(Serialize, Deserialize)]
struct RunLengths {
    width: i32,
    height: i32,
    runs: Vec<u32>,
}

impl RunLengths {
    fn unpack<T: Cell>(self) -> Option<Grid<T>> {
        let Self { width, height, runs } = self;
        if ![width, height].iter().all(|side| (0..=MAX_SIDE).contains(side)) {
            return None;
        }
        let size = (width * height) as usize;
        let mut cells = Vec::with_capacity(size);
        for run in runs.chunks(2) {
            let &[value, count] = run else { return None };
            let filled = cells.len().checked_add(count as usize).filter(|&end| end <= size)?;
            cells.resize(filled, T::from_byte(value.try_into().ok()?)?);
        }
        (cells.len() == size).then_some(Grid { width, height, cells })
    }
}

impl<T: Cell> Serialize for Grid<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = self
            .cells
            .chunk_by(|a, b| a.to_byte() == b.to_byte())
            .flat_map(|run| [run[0].to_byte().into(), run.len() as u32])
            .collect();
        RunLengths { width: self.width, height: self.height, runs }.serialize(serializer)
    }
}

impl<'de, T: Cell> Deserialize<'de> for Grid<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        RunLengths::deserialize(deserializer)?
            .unpack()
            .ok_or_else(|| serde::de::Error::custom("a grid's cells do not match its size"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_is_saved_as_runs_and_comes_back_whole() {
        let mut grid = Grid::new(3, 2, 0u8);
        grid[Pos::new(1, 1)] = 7;
        let json = serde_json::to_string(&grid).unwrap();

        assert_eq!(json, r#"{"width":3,"height":2,"runs":[0,4,7,1,0,1]}"#);
        assert_eq!(serde_json::from_str::<Grid<u8>>(&json).unwrap(), grid);
    }

    #[test]
    fn runs_that_do_not_fill_the_grid_exactly_are_refused() {
        for runs in ["[0,5]", "[0,7]", "[0,4294967295]", "[0]", "[2,6]", "[256,6]"] {
            let json = format!(r#"{{"width":3,"height":2,"runs":{runs}}}"#);
            assert!(serde_json::from_str::<Grid<bool>>(&json).is_err(), "{runs}");
        }
    }

    #[test]
    fn a_disc_of_radius_one_is_the_tile_and_its_eight_neighbours() {
        assert_eq!(Pos::new(5, 5).disc(1).count(), 9);
    }
}
