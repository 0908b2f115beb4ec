//! The locks that take a decision, with ledges and secrets.

mod chambers;
mod never_stuck;
mod places;
mod tunnelling;
mod wide_locks;

use super::*;
use crate::cave::{Mechanism, Puzzle, PuzzleChamber};
use crate::lock_kind::LockKind;
use crate::puzzle::{self, Board, Ground, Verdict};
use crate::sheet::Piece;

/// A chamber in the characters of `Board::from_rows`, whose first is `at(0, 0)`. The player starts
/// on its `@`. Its gate is east of the top row, and the exit beyond that.
pub fn chamber(drawing: &str) -> Scene {
    chamber_with(drawing, None)
}

/// The same, with an awake creature on that tile.
fn chamber_with(drawing: &str, creature: Option<(&str, Pos)>) -> Scene {
    let (board, entrance) = Board::from_rows(drawing).unwrap();
    let (corner, entrance) = (at(0, 0), entrance.unwrap());
    let glyph = |tile: Pos| match board.ground[tile] {
        Ground::Wall => '#',
        _ if tile == entrance => '@',
        _ if creature.is_some_and(|(_, place)| place == tile + corner) => 'm',
        _ => '.',
    };
    let rows = (0..board.ground.height()).map(|y| {
        let row: String = (0..board.ground.width()).map(|x| glyph(Pos::new(x, y))).collect();
        row + if y == 0 { "S>" } else { "##" }
    });
    let par = match puzzle::solve(&board, entrance) {
        Verdict::Solved(solution) => solution.par,
        _ => 0,
    };
    let room = PuzzleChamber { kind: board.kind(), corner, board: board.clone(), par };
    let monster = Piece::awake(creature.map_or("cave_rat", |(id, _)| id));
    scene(&rows.collect::<Vec<_>>().join("/")).with('m', monster).changed(move |cave| {
        cave.layout.locks[0].openers = vec![entrance + corner];
        make_puzzle(cave, LockKind::Chamber, Mechanism::Chamber(room));
    })
}

/// Turns the cave's first lock into a puzzle.
fn make_puzzle(cave: &mut crate::cave::Cave, kind: LockKind, mechanism: Mechanism) {
    cave.layout.locks[0].kind = kind;
    cave.layout.puzzles.push(Puzzle { lock: 0, mechanism });
}

pub use wide_locks::levers;

impl Run {
    fn board(&self) -> Vec<String> {
        self.snapshot().puzzles.remove(0).chamber.unwrap().board.board().rows()
    }

    fn is_through(&self) -> bool {
        self.state.section.is_solved(0)
    }

    /// Repeats Show me until the first lock is open.
    #[track_caller]
    fn be_shown_through(&mut self) {
        for _ in 0..200 {
            if self.is_through() {
                return;
            }
            assert_eq!(self.label(Action::Assist).as_deref(), Some("Show me"));
            self.act(Action::Assist);
        }
        panic!("Show me never got through");
    }
}
