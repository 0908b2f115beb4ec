//! The player's companions.

use crate::content::Id;
use crate::game::rules::{Companion, State};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct KnownCompany<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownCompany<'a> {
    pub fn companions(self) -> &'a [Companion] {
        self.state.company.members()
    }

    /// Returns where a companion stands, or `None` while it is out of sight.
    pub fn position_of(self, companion: &Companion) -> Option<Pos> {
        Some(companion.body.at).filter(|&at| self.state.section.memory.sees(at))
    }

    /// Returns the damage that a companion of this kind deals at the present depth.
    pub fn damage(self, kind: &Id) -> i32 {
        Companion::damage(&self.state.content, self.state.rulebook(), kind, self.state.depth)
    }
}
