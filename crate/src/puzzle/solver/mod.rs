//! Finds the fewest counted moves that solve a board.
//!
//! Pushes, slides, turns, sluices, lightings and steps onto or off crust are counted, so for
//! boulders alone the par is the fewest pushes. `compact` has the rules again on bit sets, `estimate`
//! bounds the moves that are left, and `search` is A*. A test compares the result with a
//! breadth-first search over `Board::play`.

mod compact;
mod estimate;
mod search;
#[cfg(test)]
mod tests;
mod tiles;

pub(super) use compact::{CompactBoard, State};
pub(super) use estimate::Estimator;
pub(super) use search::{Outcome, Search};
pub(super) use tiles::Tiles;

use super::{Board, Ground};
use crate::grid::{Dir, Pos};

/// This many states take 15 MB.
const MOST_STATES: usize = 1 << 17;
/// The work on a state grows with the tiles to walk over, and with the pairs of a boulder and a
/// plate to compare. This many of them double it, so a big board is allowed fewer states.
const DOUBLING_SIZE: usize = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solved(Solution),
    Unsolvable,
    /// The board has too many tiles, or the search met too many states, to tell.
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub par: u32,
    /// For each counted move, the tile to walk to over plain ground, and the way to walk from it.
    pub moves: Vec<(Pos, Dir)>,
}

/// Solves the board for a player who stands on `from`, which may be any tile but a wall.
pub fn solve(board: &Board, from: Pos) -> Verdict {
    solve_with_share(board, from, 1)
}

/// As `solve`, but it gives up after one of this many equal `shares` of the work.
pub fn solve_with_share(board: &Board, from: Pos, shares: usize) -> Verdict {
    if !board.is_valid() || board.ground_at(from) == Ground::Wall {
        return Verdict::Unsolvable;
    }
    let Some(compact) = CompactBoard::new(board, from) else { return Verdict::TooLarge };
    let pairs = (compact.plates.size() * compact.start.boulders.size()) as usize;
    let size = compact.places.len() + pairs;
    solve_within(&compact, MOST_STATES / shares.max(1) / (1 + size / DOUBLING_SIZE), u32::MAX)
}

/// A board that needs more than `most_moves` counts as unsolvable.
pub(super) fn solve_within(board: &CompactBoard, most_states: usize, most_moves: u32) -> Verdict {
    let estimator = Estimator::new(board);
    let mut search = Search::new(board);
    let moves_left = |state: &State| estimator.moves_left(state);
    match search.run(most_states, most_moves, &moves_left, &|state| board.is_solved(state)) {
        Outcome::Found(goal) => {
            let steps = search.way_back(goal).map(|node| (board.place(node.step.0), node.step.1));
            let mut moves: Vec<(Pos, Dir)> = steps.collect();
            moves.reverse();
            Verdict::Solved(Solution { par: moves.len() as u32, moves })
        }
        Outcome::Exhausted => Verdict::Unsolvable,
        Outcome::GaveUp => Verdict::TooLarge,
    }
}
