//! Narrates puzzles: meeting one, each move, and its end.

use super::board::BoardView;
use super::cards::{fixture_of, goal};
use super::pieces::pool_emblem;
use crate::cave::Puzzle;
use crate::game::rules::Chamber;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownPuzzles;
use crate::game::view::shared::{Appearance, Narrator, Tone};
use crate::grid::Pos;
use crate::puzzle::{Board, Change};

pub fn met(out: &mut Narrator, puzzles: KnownPuzzles, lock: u8) {
    if let Some(puzzle) = puzzles.of_lock(lock) {
        out.emit(GameEvent::PuzzleMet { kind: puzzle.kind() });
        describe(out, puzzle, "puzzle.met");
    }
}

/// The goal is told only to a player who has not yet been told it.
pub fn explore_stopped(out: &mut Narrator, puzzles: KnownPuzzles, lock: u8) {
    if let Some(puzzle) = puzzles.of_lock(lock) {
        describe(out, puzzle, if puzzles.is_met(lock) { "puzzle.stopped" } else { "puzzle.met" });
    }
}

fn describe(out: &mut Narrator, puzzle: &Puzzle, key: &str) {
    let (name, goal) = (&fixture_of(out.content, puzzle).name, goal(out.content, puzzle));
    out.log(Tone::Notable, key, &[("name", name), ("goal", &goal)]);
}

/// Most moves are plain to see, and would only fill the log.
pub fn board_changed(out: &mut Narrator, corner: Pos, changes: &[Change], board: &Board) {
    for change in changes {
        match *change {
            Change::Pushed { from, to, fell } => {
                out.emit(GameEvent::BoulderPushed { from: from + corner, to: to + corner, fell });
                if fell {
                    out.log(Tone::Plain, "puzzle.filled", &[]);
                }
            }
            Change::Crumbled(at) => out.emit(GameEvent::Crumbled { at: at + corner }),
            Change::Turned(at) => out.emit(GameEvent::CrystalTurned { at: at + corner }),
            Change::Lit(at) => {
                let figure = out.content.fixtures["chamber_brazier"].figure.clone();
                out.emit(GameEvent::Worked { at: at + corner, figure });
            }
            Change::Sluiced(pool) => {
                let drained = board.is_drained(pool);
                out.emit(GameEvent::Sluiced { pool, drained });
                let key = if drained { "puzzle.drains" } else { "puzzle.fills" };
                out.log(Tone::Plain, key, &[("emblem", &pool_emblem(out.content, pool).name)]);
            }
            Change::Slid | Change::Cracked => {}
        }
    }
}

pub fn put_back(out: &mut Narrator, wholly: bool) {
    out.emit(GameEvent::BoardPutBack { wholly });
    out.log(Tone::Plain, if wholly { "puzzle.reset" } else { "puzzle.undone" }, &[]);
}

pub fn assist_began(out: &mut Narrator) {
    out.log(Tone::Plain, "puzzle.assisted", &[]);
}

pub fn solved(out: &mut Narrator, puzzles: KnownPuzzles, chamber: &Chamber) {
    let board = BoardView::new(out.content, &chamber.board, chamber.corner, &|_| true);
    out.emit(GameEvent::ChamberSolved { board, assisted: chamber.assisted });
    let par = puzzles.of_lock(chamber.lock).and_then(|one| Some(one.chamber()?.par));
    let is_perfect = !chamber.assisted && par.is_some_and(|par| chamber.moves <= par);
    out.log(Tone::Good, if is_perfect { "puzzle.solved_at_par" } else { "puzzle.solved" }, &[]);
}

pub fn lever_pulled(out: &mut Narrator, at: Pos, lever: Appearance, grilles: &[Pos]) {
    out.emit(GameEvent::LeverPulled { at, grilles: grilles.to_vec() });
    out.log(Tone::Notable, "puzzle.pulled", &[("name", &lever.name)]);
}

pub fn flooded(out: &mut Narrator, tiles: &[Pos], lost: bool) {
    out.emit(GameEvent::Flooded { tiles: tiles.to_vec() });
    let (tone, key) =
        if lost { (Tone::Bad, "puzzle.drowned") } else { (Tone::Plain, "puzzle.flooded") };
    out.log(tone, key, &[]);
}
