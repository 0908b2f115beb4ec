//! Show me, in a chamber. Repeating it gets through from any state of the board.

use super::chamber_actions::{finish, make_move, reset, undo};
use crate::game::rules::movement::move_aside;
use crate::game::rules::{Event, State};
use crate::grid::{Dir, Pos};
use crate::puzzle::{self, Verdict};

/// Takes one step towards the solution's next move, or makes that move. A board that can no longer
/// be solved is taken back a move instead.
pub(super) fn take_next_step(state: &mut State, index: usize) {
    let (here, layout) = (state.here(), state.section.layout.clone());
    let chamber = &mut state.section.chambers[index];
    let entrance = chamber.entrance(&layout);
    if !std::mem::replace(&mut chamber.assisted, true) {
        state.events.push(Event::AssistBegan);
    }
    let walk_to_next = |chamber: &super::Chamber| {
        let &(tile, dir) = chamber.hint.first()?;
        Some((chamber.walk(here, tile + chamber.corner)?, dir))
    };
    if walk_to_next(chamber).is_none() {
        let from = if chamber.holds(here) { here } else { entrance };
        chamber.hint = match puzzle::solve(&chamber.board, from - chamber.corner) {
            Verdict::Solved(solution) => solution.moves,
            Verdict::Unsolvable | Verdict::TooLarge => vec![],
        };
    }
    match walk_to_next(chamber) {
        Some((way, _)) if !way.is_empty() => {
            move_aside(state, way[0], entrance);
            state.step_to(way[0]);
        }
        Some((_, dir)) => make_shown_move(state, index, dir, entrance),
        None if chamber.can_undo() => undo(state, index),
        None if here != entrance || !chamber.is_fresh(&layout, here) => reset(state, index),
        // Only a drawn chamber that is too large to prove has no solution from its start.
        None => finish(state, index),
    }
}

/// Creatures in the move's line are sent out first, or they would change what it does.
fn make_shown_move(state: &mut State, index: usize, dir: Dir, entrance: Pos) {
    let chamber = &state.section.chambers[index];
    let (lock, rest) = (chamber.lock, chamber.hint[1..].to_vec());
    let ahead = (1..).map(|steps| state.here() + dir.offset() * steps);
    let line: Vec<Pos> = ahead.take_while(|&at| chamber.holds(at)).collect();
    let unhindered = chamber.board.play(state.here() - chamber.corner, dir, &|_| false);
    if chamber.play(state.actors(), dir).map(|(played, _)| played) != unhindered {
        line.into_iter().for_each(|at| move_aside(state, at, entrance));
    }
    make_move(state, index, dir);
    if let Some(chamber) = state.section.chambers.iter_mut().find(|one| one.lock == lock) {
        chamber.hint = if unhindered.is_ok() { rest } else { vec![] };
    }
}
