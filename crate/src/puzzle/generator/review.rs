//! Decides whether a draft is worth playing.
//!
//! Greed must fail: no solution may consist only of moves that bring a boulder nearer to a plate,
//! bring the player nearer to a brazier, or meet a goal. In a `tangled` recipe the boulders cannot
//! be taken home one at a time, and on crust the straight way to the nearest brazier must strand
//! the player.

use super::draft::Draft;
use super::{MOST_STATES, greedy};
use crate::content::{BoardKind, BoardRecipe};
use crate::grid::{Dir, Pos};
use crate::puzzle::solver::{CompactBoard, State, solve_within};
use crate::puzzle::{Change, Verdict};

/// Returns the par if it suits the recipe, greed fails, and the solution takes decisions and uses
/// every mechanism.
pub fn par_if_good(draft: &Draft, recipe: &BoardRecipe) -> Option<u32> {
    let mut compact = draft.compact()?;
    let greedy_states = greedy::states(&compact);
    if greedy_states.iter().any(|state| compact.is_solved(state))
        || (recipe.tangled && greedy::yields_one_boulder_at_a_time(&compact))
    {
        return None;
    }
    let Verdict::Solved(solution) = solve_within(&compact, MOST_STATES, recipe.par.high as u32)
    else {
        return None;
    };
    let is_good = recipe.par.holds(solution.par as i32)
        && choices(&compact, &solution.moves) >= recipe.choices
        && uses_every_mechanism(draft, recipe, &solution.moves)
        && draft.board.kind() == recipe.kind
        && (recipe.kind != BoardKind::Crust || has_false_start(&mut compact, &greedy_states));
    is_good.then_some(solution.par)
}

/// Whether every straight way to the nearest brazier strands the player. It moves the board's start.
fn has_false_start(board: &mut CompactBoard, greedy_states: &[State]) -> bool {
    let braziers = board.start.unlit;
    let has_just_lit_one = |state: &&State| {
        let lit = braziers - state.unlit;
        lit.size() == 1 && lit.has(state.player)
    };
    greedy_states.iter().filter(has_just_lit_one).all(|&state| {
        board.start = state;
        solve_within(board, MOST_STATES, u32::MAX) == Verdict::Unsolvable
    })
}

/// Counts the moves of the solution at which the player could also go somewhere new.
fn choices(board: &CompactBoard, moves: &[(Pos, Dir)]) -> usize {
    let mut way = vec![board.normalised(board.start)];
    let (mut choices, mut listed) = (0, vec![]);
    for (index, &step) in moves.iter().enumerate() {
        board.list_moves(&way[index], &mut listed);
        let taken = listed.iter().find(|((from, dir), _)| (board.place(*from), *dir) == step);
        let Some(&(_, after)) = taken else { break };
        way.push(board.normalised(after));
        let is_choice = listed.iter().any(|&(_, other)| !way.contains(&board.normalised(other)));
        choices += usize::from(is_choice);
    }
    choices
}

fn uses_every_mechanism(draft: &Draft, recipe: &BoardRecipe, moves: &[(Pos, Dir)]) -> bool {
    let mut board = draft.board.clone();
    let mut changes = vec![];
    for &(from, dir) in moves {
        let Ok(played) = board.play(from, dir, &|_| false) else { return false };
        changes.extend(played.changes);
        board = played.after;
    }
    let count = |is: fn(&Change) -> bool| changes.iter().filter(|change| is(change)).count();
    let parts = recipe.parts;
    let slides = count(|change| match *change {
        Change::Pushed { from, to, .. } => from.steps_to(to) > 1,
        other => other == Change::Slid,
    });
    count(|change| matches!(change, Change::Pushed { .. })) >= parts.boulders
        && count(|change| matches!(change, Change::Pushed { fell: true, .. })) >= parts.pits
        && slides >= parts.ice.min(2)
        && count(|change| *change == Change::Cracked) >= parts.crust.min(2)
        && (0..parts.pools).all(|pool| changes.contains(&Change::Sluiced(pool as u8)))
}
