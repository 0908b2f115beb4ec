//! The player's memory of the section that they are in. The section itself stays hidden.

use crate::cave::Branch;
use crate::game::rules::{Memory, State};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct KnownSection<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownSection<'a> {
    pub fn memory(self) -> &'a Memory {
        &self.state.section.memory
    }

    /// Returns what a side branch's sign tells. `branch` must come from a sign that has been seen.
    pub fn branch(self, branch: u8) -> &'a Branch {
        &self.state.cave().layout.branches[usize::from(branch)]
    }

    /// Whether a valve that has yet to be turned will drown the end of a branch, as its sign says.
    pub fn will_flood(self, branch: u8) -> bool {
        let cave = self.state.cave();
        let mut unsolved = cave.layout.puzzles.iter().filter(|one| !cave.is_solved(one.lock));
        unsolved.any(|one| {
            one.flooded_tiles()
                .first()
                .is_some_and(|&at| cave.layout.area(at).branch == Some(branch))
        })
    }

    /// Whether a tile that has been seen is behind bars or a gate that is still shut.
    pub fn is_locked_away(self, at: Pos) -> bool {
        !self.state.section.is_unlocked(at)
    }

    pub fn is_unexplored(self, branch: u8) -> bool {
        !self.memory().branches_entered.contains(&branch)
    }
}
