//! Puzzle chambers as plain boards: what their pieces do, how to solve one, and how to make one.
//! It knows nothing of caves, creatures or turns. See docs/puzzles.md.

mod beam;
mod board;
mod moves;

pub use board::{Board, BoardKind, Ground, MOST_POOLS, Piece, Slant};
pub use moves::{Blocked, Change, Move};
