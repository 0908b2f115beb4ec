//! The rules of Hollowpack. Each module uses only those listed before it.

pub mod grid;

pub mod dice;

pub mod content;

pub mod sheet;

pub mod cave;
