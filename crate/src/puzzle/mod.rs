//! Puzzle chambers as plain boards: what their pieces do, how to solve one, and how to make one.
//! It knows nothing of caves, creatures or turns. See docs/puzzles.md.

mod beam;
mod board;
mod generator;
mod levers;
mod moves;
mod rows;
mod solver;

pub use board::{Board, Ground, MOST_POOLS, Piece, Slant};
pub use generator::{GeneratedBoard, generate};
pub use levers::{HallGrille, LeverHall, Mark, generate_hall};
pub use moves::{Blocked, Change, Move};
pub use solver::{Solution, Verdict, solve, solve_with_share};

pub use crate::content::BoardKind;
