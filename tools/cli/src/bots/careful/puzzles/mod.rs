//! Works the locks at which Explore stops.

mod board_search;
mod chamber;
mod levers;
mod two_doors;

use hollowpack::cave::PuzzleKind;
use hollowpack::game::{Action, PuzzleView, Snapshot, ThingView};
use hollowpack::grid::Pos;

use super::{Screen, place};

/// What a puzzle needs next.
pub enum Move {
    Act(Action),
    /// A walk to this tile, which also opens a door there.
    GoTo(Pos),
}

#[derive(Default)]
pub struct PuzzleSolver {
    chamber: chamber::ChamberSolver,
}

impl PuzzleSolver {
    /// The next move at the puzzle at hand, or `None` if the bot sees no way through it.
    pub fn next(&mut self, screen: &Screen) -> Option<Move> {
        let mut at_hand = screen.view.puzzles.iter().filter(|puzzle| puzzle.at_hand);
        at_hand.find_map(|puzzle| match (&puzzle.chamber, puzzle.kind) {
            (Some(room), _) if is_on_a_board(screen) => self.chamber.next(screen, room),
            (Some(_), _) => Some(Move::GoTo(puzzle.at)),
            (None, PuzzleKind::Levers) => levers::next(screen, puzzle),
            (None, PuzzleKind::TwoDoors) => two_doors::choose(&screen.view, puzzle).map(Move::GoTo),
            (None, _) => puzzle.pull.as_ref().map(|valve| Move::Act(valve.action.clone())),
        })
    }
}

pub fn is_on_a_board(screen: &Screen) -> bool {
    let mut rooms = screen.view.puzzles.iter().filter_map(|puzzle| puzzle.chamber.as_ref());
    rooms.any(|room| room.board.tiles.iter().any(|tile| tile.at == screen.here()))
}

/// Whether the bot stands at a valve that would drown a treasure.
pub fn is_about_to_flood(screen: &Screen) -> bool {
    let is_at_valve = |one: &PuzzleView| one.kind == PuzzleKind::Flood && one.pull.is_some();
    screen.view.puzzles.iter().any(is_at_valve)
        && screen.preview(&Action::Pull).is_some_and(|pull| pull.warned)
}

/// The things that bear the emblem of a wide lock.
fn parts_of<'a>(view: &'a Snapshot, puzzle: &PuzzleView) -> Vec<&'a ThingView> {
    let mut at_handle = view.things.iter().filter(|thing| place(thing) == puzzle.at);
    let emblem = at_handle.find_map(|thing| thing.emblem.as_ref());
    view.things.iter().filter(|thing| emblem.is_some() && thing.emblem.as_ref() == emblem).collect()
}
