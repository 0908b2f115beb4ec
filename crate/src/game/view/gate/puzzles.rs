//! The puzzles that the player has seen. A board changes only while they stand on it, so what they
//! remember of it is how it is.

use crate::cave::{Puzzle, SetPiece};
use crate::content::Id;
use crate::game::rules::{Chamber, PuzzlePlanner, State};
use crate::grid::{Dir, Pos};
use crate::puzzle::Move;

#[derive(Clone, Copy)]
pub struct KnownPuzzles<'a> {
    pub(super) state: &'a State,
}

/// An unsolved puzzle of which the player has seen something.
#[derive(Clone, Copy)]
pub struct SeenPuzzle<'a> {
    pub puzzle: &'a Puzzle,
    pub chamber: Option<&'a Chamber>,
    /// The nearest known tile at which it is decided.
    pub at: Pos,
    /// The player is at it, and not just aware of it.
    pub is_at_hand: bool,
}

impl<'a> KnownPuzzles<'a> {
    pub fn unsolved(self) -> impl Iterator<Item = SeenPuzzle<'a>> {
        let (section, here) = (&self.state.section, self.state.here());
        let at_hand = PuzzlePlanner { actors: self.state.actors() }.chamber_at_hand();
        let puzzles = section.layout.puzzles.iter().filter(|one| !section.is_solved(one.lock));
        puzzles.filter_map(move |puzzle| {
            let index = section.chambers.iter().position(|chamber| chamber.lock == puzzle.lock);
            let chamber = index.map(|index| &section.chambers[index]);
            let is_known = |at: &Pos| section.memory.terrain_at(*at).is_some();
            let handles = section.layout.handles(puzzle).into_iter();
            let glimpse = || chamber?.tiles().find(is_known);
            let at =
                handles.filter(is_known).min_by_key(|at| at.steps_to(here)).or_else(glimpse)?;
            let is_at_hand = match index {
                Some(_) => index == at_hand,
                None if section.puzzles_met.contains(&puzzle.lock) => {
                    section.is_at_puzzle(puzzle, here)
                        || section.things.iter().any(|thing| {
                            thing.kind.is_grille_of(puzzle.lock) && section.memory.sees(thing.at)
                        })
                }
                None => return None,
            };
            Some(SeenPuzzle { puzzle, chamber, at, is_at_hand })
        })
    }

    /// `lock` must come from an event, or from a thing that has been seen.
    pub fn of_lock(self, lock: u8) -> Option<&'a Puzzle> {
        self.state.cave().layout.puzzle(lock)
    }

    pub fn is_met(self, lock: u8) -> bool {
        self.state.section.puzzles_met.contains(&lock)
    }

    /// The known tiles of a lever lock's levers, grilles and switch.
    pub fn lever_parts(self, puzzle: &Puzzle) -> Vec<Pos> {
        let section = &self.state.section;
        let Some(levers) = puzzle.levers() else { return vec![] };
        let switch = section.layout.locks[usize::from(puzzle.lock)].openers.iter().copied();
        levers.tiles().chain(switch).filter(|&at| section.memory.terrain_at(at).is_some()).collect()
    }

    /// The creatures that were seen through the bars of the guarded one of two doors.
    pub fn guards(self, puzzle: &Puzzle) -> impl Iterator<Item = &'a Id> {
        let (memory, layout) = (&self.state.section.memory, &self.state.section.layout);
        let guardroom = layout.two_ways(puzzle).map(|[guarded, _]| guarded);
        let guards =
            memory.creatures.iter().filter(move |one| layout.area_at.get(one.at) == guardroom);
        guards.map(|one| &one.monster)
    }

    /// The move that walking `dir` would make on `chamber`, and the tile where it would end.
    pub fn play(self, chamber: &Chamber, dir: Dir) -> Option<(Move, Pos)> {
        chamber.play(self.state.actors(), dir).ok()
    }

    /// The set piece that the player is in.
    pub fn set_piece(self) -> Option<&'a SetPiece> {
        self.state.section.layout.set_piece_at(self.state.here())
    }
}
