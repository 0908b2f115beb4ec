//! Makes a cave's puzzle boards and lever hall, and chooses its set piece. That is done once for all attempts,
//! because a board costs more to make than the cave round it.

use super::puzzle_deal::{self, DealtPuzzle};
use super::request::CaveRequest;
use super::room::Room;
use super::set_piece;
use super::spec::Spec;
use crate::content::PuzzleKind;
use crate::lock_kind::LockKind;
use crate::puzzle::{self, BoardKind};

/// The specification of a cave of the descent, with its rooms and its wide locks.
pub fn roll<'a>(request: &'a CaveRequest) -> Spec<'a> {
    let mut spec = Spec::roll(request);
    let mut rooms = vec![];
    for DealtPuzzle { kind, level } in puzzle_deal::deal(request) {
        let mut add_board = |kind: BoardKind| {
            let dice = &mut request.seed.dice(&format!("board {}", rooms.len()), spec.depth);
            let recipe = request.content.puzzles.recipe(kind, level, dice);
            rooms.push(Room::of_board(kind, puzzle::generate(recipe, dice)));
        };
        spec.lessons.extend((level == 0).then_some(kind));
        match kind {
            PuzzleKind::Boulders => add_board(BoardKind::Boulders),
            PuzzleKind::Ice => add_board(BoardKind::Ice),
            PuzzleKind::Beam => add_board(BoardKind::Beam),
            PuzzleKind::Sluices => add_board(BoardKind::Sluices),
            PuzzleKind::Crust => add_board(BoardKind::Crust),
            PuzzleKind::Levers => {
                let recipe = request.content.puzzles.lever_hall(level);
                let dice = &mut request.seed.dice("lever hall", spec.depth);
                rooms.extend(puzzle::generate_hall(recipe, dice).map(Room::of_hall));
            }
            PuzzleKind::TwoDoors => spec.wide_locks.push(LockKind::TwoDoors),
            PuzzleKind::Flood => spec.wide_locks.push(LockKind::Flood),
        }
    }
    rooms.extend(set_piece::deal(request).and_then(|floor| set_piece::room(spec.content, floor)));
    Spec { rooms: rooms.into(), ..spec }
}
