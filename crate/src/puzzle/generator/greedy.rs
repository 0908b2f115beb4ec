//! A player who makes only moves that look like progress. A board that yields to them has no idea
//! in it.

use super::MOST_STATES;
use crate::puzzle::solver::{CompactBoard, State};

/// Meeting a goal outweighs any distance on a board.
const GOAL: i32 = 100;

/// Whether any run of moves solves the board with each of them looking like progress.
pub fn succeeds(board: &CompactBoard) -> bool {
    let mut states = vec![board.normalised(board.start)];
    let (mut done, mut listed) = (0, vec![]);
    while let Some(&state) = states.get(done).filter(|_| done < MOST_STATES) {
        done += 1;
        if board.is_solved(&state) {
            return true;
        }
        let distance = apparent_distance(board, &state);
        board.list_moves(&state, &mut listed);
        for &(_, after) in &listed {
            let after = board.normalised(after);
            if apparent_distance(board, &after) < distance && !states.contains(&after) {
                states.push(after);
            }
        }
    }
    false
}

/// How far from solved a state looks: dark lenses, unlit braziers and the walk to the nearest, and
/// the distance of each boulder from the nearest plate or pit.
fn apparent_distance(board: &CompactBoard, state: &State) -> i32 {
    let pits = board.pits - state.changed;
    let from_target = |boulder| {
        let steps = (board.plates | pits).map(|to| board.place(to).steps_to(board.place(boulder)));
        steps.min().unwrap_or(0)
    };
    let goals = (board.dark_lenses(state) | state.unlit | pits).size() as i32;
    goals * GOAL + state.boulders.map(from_target).sum::<i32>() + steps_to_brazier(board, state)
}

/// Counts steps as though ice and water were floor.
fn steps_to_brazier(board: &CompactBoard, state: &State) -> i32 {
    if state.unlit.is_empty() {
        return 0;
    }
    let mut edge = board.reach(state);
    let mut left = board.open - (board.crust & state.changed) - edge;
    let mut steps = 0;
    while !edge.is_empty() && (edge & state.unlit).is_empty() {
        edge = board.beside(edge, left);
        left = left - edge;
        steps += 1;
    }
    steps
}
