//! Puzzle chambers, and the wider locks that take a decision.

mod board;
mod cards;
pub mod narration;
mod pieces;

pub use board::{
    BoardGround, BoardPiece, BoardPieceKind, BoardPool, BoardStep, BoardTile, BoardView,
};
pub use cards::{ChamberView, PuzzlePresenter, PuzzleView};
pub use pieces::{piece_appearance, raft_appearance};
