//! Plays a chamber's solution, and finds another if a fight has moved anything.

use hollowpack::game::{Action, ChamberView};
use hollowpack::grid::Pos;
use hollowpack::puzzle::Board;

use super::Move;
use super::board_search::{Step, identity, search};
use crate::bots::Screen;
use crate::bots::careful::{position, travel_to};

/// After this many searches and waits in one section, creatures are spoiling every attempt.
const MOST_SETBACKS: u32 = 30;

#[derive(Default)]
pub struct ChamberSolver {
    /// The rest of the solution, with the next step last.
    steps: Vec<Step>,
    /// The board and the player's tile on it, from which those steps solve it.
    expected: Option<(Board, Pos)>,
    setbacks: u32,
}

impl ChamberSolver {
    pub fn next(&mut self, screen: &Screen, room: &ChamberView) -> Option<Move> {
        let (board, corner) = (room.board.board(), room.board.corner);
        if let Some(foe) = creature_in_the_way(screen, room) {
            return Some(Move::Act(travel_to(foe)));
        }
        if self.setbacks > MOST_SETBACKS {
            return None;
        }
        let here = screen.here() - corner;
        let expected = self.expected.as_ref().map(|(board, player)| identity(board, *player));
        if expected != Some(identity(&board, here)) || self.steps.is_empty() {
            self.setbacks += 1;
            let Some(steps) = search(&board, here) else {
                return screen.offers(&Action::Reset).then_some(Move::Act(Action::Reset));
            };
            (self.steps, self.expected) = (steps, Some((board.clone(), here)));
        }
        let Step { stand, dir } = *self.steps.last()?;
        if stand != here {
            return Some(Move::GoTo(stand + corner));
        }
        let played = board.play(here, dir, &|_| false).ok()?;
        // A creature in the way would stop the move short.
        if !room.steps.iter().any(|step| (step.dir, step.at) == (dir, played.player + corner)) {
            self.setbacks += 1;
            return Some(Move::Act(Action::Wait));
        }
        self.steps.pop();
        self.expected = Some((played.after, played.player));
        Some(Move::Act(Action::Move { dir }))
    }
}

/// A creature on the board that can be struck, or walked up to without making a move.
fn creature_in_the_way(screen: &Screen, room: &ChamberView) -> Option<Pos> {
    let creatures = screen.view.creatures.iter().filter(|one| !one.airborne).map(position);
    let mut on_board = creatures.filter(|&at| room.board.tiles.iter().any(|tile| tile.at == at));
    on_board
        .find(|&at| screen.preview(&travel_to(at)).is_some_and(|way| way.path.last() == Some(&at)))
}
