//! Players who do not plan. A board that yields to one of them has no idea in it.

use super::MOST_STATES;
use crate::puzzle::solver::{CompactBoard, Estimator, Outcome, Search, State};

/// Meeting a goal outweighs any distance on a board.
const GOAL: i32 = 100;

/// Every state that can be reached by moves which each look like progress.
pub fn states(board: &CompactBoard) -> Vec<State> {
    let mut states = vec![board.normalised(board.start)];
    let (mut done, mut listed) = (0, vec![]);
    while let Some(&state) = states.get(done).filter(|_| done < MOST_STATES) {
        done += 1;
        let distance = apparent_distance(board, &state);
        board.list_moves(&state, &mut listed);
        for &(_, after) in &listed {
            let after = board.normalised(after);
            if apparent_distance(board, &after) < distance && !states.contains(&after) {
                states.push(after);
            }
        }
    }
    states
}

/// Whether the board can be solved by taking each boulder home before touching the next.
pub fn yields_one_boulder_at_a_time(board: &CompactBoard) -> bool {
    let estimator = Estimator::new(board);
    let moves_left = |state: &State| {
        let astray = state.boulders - board.start.boulders - board.plates;
        if astray.size() > 1 { None } else { estimator.moves_left(state) }
    };
    let is_solved = |state: &State| board.is_solved(state);
    let outcome = Search::new(board).run(MOST_STATES, u32::MAX, &moves_left, &is_solved);
    matches!(outcome, Outcome::Found(_))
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
