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

    /// Whether a tile that has been seen is behind bars or a gate that is still shut.
    pub fn is_locked_away(self, at: Pos) -> bool {
        !self.state.section.is_unlocked(at)
    }

    pub fn is_unexplored(self, branch: u8) -> bool {
        !self.memory().branches_entered.contains(&branch)
    }
}
