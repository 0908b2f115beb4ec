//! Moves on a chamber's board, taking them back, and the end of a chamber.

use std::sync::Arc;

use super::meeting::dazzle_in_beams;
use super::wide_locks::clear_lost_ground;
use crate::content::rule::Trigger;
use crate::game::rules::movement::move_aside;
use crate::game::rules::{Event, Gait, State, ThingKind, Who};
use crate::grid::{Dir, Pos};
use crate::puzzle::Change;

pub(super) fn make_move(state: &mut State, index: usize, dir: Dir) {
    let (from, chamber) = (state.here(), &state.section.chambers[index]);
    let Ok((played, end)) = chamber.play(state.actors(), dir) else { return };
    let corner = chamber.corner;
    let gait = if played.changes.contains(&Change::Slid) { Gait::Slide } else { Gait::Step };
    let is_solved = played.after.is_solved();
    let chamber = &mut state.section.chambers[index];
    chamber.record(played.after, from);
    chamber.hint.clear();
    let board = chamber.board.clone();
    state.emit(Event::BoardChanged { corner, changes: played.changes, board });
    show_board(state, index, end, gait);
    if is_solved && state.is_playing() {
        finish(state, index);
    }
}

/// Only the board and the player's place go back. Whatever else has happened stays so.
pub(super) fn undo(state: &mut State, index: usize) {
    let chamber = &mut state.section.chambers[index];
    let Some((board, player)) = chamber.history.pop() else { return };
    chamber.board = board;
    chamber.moves = chamber.moves.saturating_sub(1);
    chamber.hint.clear();
    state.emit(Event::BoardPutBack { wholly: false });
    show_board(state, index, player, Gait::Leap);
}

pub(super) fn reset(state: &mut State, index: usize) {
    let layout = state.section.layout.clone();
    let chamber = &mut state.section.chambers[index];
    let Some(board) = chamber.first_board(&layout) else { return };
    chamber.board = Arc::new(board.clone());
    (chamber.history, chamber.hint, chamber.moves) = (vec![], vec![], 0);
    let entrance = chamber.entrance(&layout);
    state.emit(Event::BoardPutBack { wholly: true });
    show_board(state, index, entrance, Gait::Leap);
}

/// Opens the gate, and leaves the room as plain floor, so that nothing in it can shut anyone in.
pub(super) fn finish(state: &mut State, index: usize) {
    let chamber = state.section.chambers.remove(index);
    state.section.lift_board(&chamber);
    state.add_to_map(&Vec::from_iter(chamber.tiles()));
    let gems = if chamber.assisted { 0 } else { state.content.puzzles.gems };
    let (lock, is_unaided) = (chamber.lock, !chamber.assisted);
    state.emit(Event::ChamberSolved(Box::new(chamber)));
    state.pack.find_gems(gems, &mut state.events);
    state.open_gate(ThingKind::Gate { lock, open: false });
    if is_unaided {
        state.fire(Trigger::Solves, Who::Player, None);
    }
}

/// Lays the changed board over the cave, and brings the player to `player`.
fn show_board(state: &mut State, index: usize, player: Pos, gait: Gait) {
    state.section.lay_board(index);
    let chamber = &state.section.chambers[index];
    let (tiles, entrance) =
        (Vec::from_iter(chamber.tiles()), chamber.entrance(&state.section.layout));
    clear_lost_ground(state, &tiles, entrance);
    if player != state.here() {
        move_aside(state, player, entrance);
        state.relocate(Who::Player, player, gait);
    }
    state.look();
    dazzle_in_beams(state);
}
