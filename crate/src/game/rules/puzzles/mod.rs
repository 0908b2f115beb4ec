//! The locks that take a decision: puzzle chambers, levers, two doors for one key, and a valve that
//! floods a treasure. `crate::puzzle` has the rules of a board, and this plays them in a cave.

mod chamber;
mod chamber_actions;
mod hint;
mod meeting;
mod wide_locks;

pub use chamber::Chamber;
pub use meeting::{dazzle_in_beams, meet_puzzles};

use super::{Actors, PlannedAction, Refusal, State, ThingKind, Who};
use crate::grid::{Dir, Pos};
use crate::puzzle::Blocked;

/// `chamber` is an index into the section's unsolved chambers.
#[derive(Clone, Debug, PartialEq)]
pub enum PuzzleAction {
    /// A push, a slide, a step on crust, or the turn of a crystal or a sluice.
    Move {
        chamber: usize,
        dir: Dir,
    },
    Undo {
        chamber: usize,
    },
    Reset {
        chamber: usize,
    },
    /// Takes one step of the solution.
    Assist {
        chamber: usize,
    },
    /// Works the lever, or the flooding valve, of this lock.
    Pull {
        lock: u8,
    },
}

/// Plans what the player can do to a puzzle from where they stand.
#[derive(Clone, Copy)]
pub struct PuzzlePlanner<'a> {
    pub actors: Actors<'a>,
}

impl PuzzlePlanner<'_> {
    /// What walking to a neighbouring tile comes to, or `None` if that tile is on no board.
    pub fn plan_step(self, to: Pos) -> Option<Result<PlannedAction, Refusal>> {
        let Self { actors } = self;
        let chamber = actors.section.chamber_on(to)?;
        let dir = actors.here().facing(to);
        let played = actors.section.chambers[chamber].play(actors, dir);
        Some(match played {
            Ok((_, end)) if end != actors.here() && actors.is_rooted(Who::Player) => {
                Err(Refusal::Rooted)
            }
            Ok((moved, _)) if moved.changes.is_empty() => Ok(PlannedAction::Step(to)),
            Ok(_) => Ok(PlannedAction::Puzzle(PuzzleAction::Move { chamber, dir })),
            Err(Blocked::BoulderStuck) => Err(Refusal::BoulderStuck),
            Err(Blocked::NotFromHere) => Err(Refusal::SluiceFromPool),
            Err(Blocked::NoWay) => Err(match actors.section.obstacle_at(to) {
                Some(obstacle) => Refusal::Shut(obstacle.clone()),
                None => Refusal::Impassable(actors.section.layout.terrain_at(to)),
            }),
        })
    }

    pub fn plan_undo(self) -> Result<PuzzleAction, Refusal> {
        let chamber = self.chamber_at_hand().ok_or(Refusal::NoChamber)?;
        let can_undo = self.actors.section.chambers[chamber].can_undo();
        can_undo.then_some(PuzzleAction::Undo { chamber }).ok_or(Refusal::NothingToUndo)
    }

    pub fn plan_reset(self) -> Result<PuzzleAction, Refusal> {
        let chamber = self.chamber_at_hand().ok_or(Refusal::NoChamber)?;
        let section = self.actors.section;
        let is_fresh = section.chambers[chamber].is_fresh(&section.layout, self.actors.here());
        (!is_fresh).then_some(PuzzleAction::Reset { chamber }).ok_or(Refusal::NothingToUndo)
    }

    pub fn plan_pull(self) -> Result<PuzzleAction, Refusal> {
        let mut underfoot = self.actors.section.things_at(self.actors.here());
        let lock = underfoot.find_map(ThingKind::pulled_lock).ok_or(Refusal::NothingToPull)?;
        Ok(PuzzleAction::Pull { lock })
    }

    /// The chamber whose board the player is on, or in whose doorway they stand.
    pub fn chamber_at_hand(self) -> Option<usize> {
        let (section, here) = (self.actors.section, self.actors.here());
        let is_at_door = |one: &Chamber| one.entrance(&section.layout).steps_to(here) == 1;
        section.chamber_on(here).or_else(|| section.chambers.iter().position(is_at_door))
    }
}

impl PuzzleAction {
    pub(super) fn perform(&self, state: &mut State) {
        match *self {
            Self::Move { chamber, dir } => chamber_actions::make_move(state, chamber, dir),
            Self::Undo { chamber } => chamber_actions::undo(state, chamber),
            Self::Reset { chamber } => chamber_actions::reset(state, chamber),
            Self::Assist { chamber } => hint::take_next_step(state, chamber),
            Self::Pull { lock } => wide_locks::pull(state, lock),
        }
    }
}
