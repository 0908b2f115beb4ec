//! Locks and keys. The index of a lock must come from a key, an opener or a gate that has been
//! seen.

use crate::content::Emblem;
use crate::game::rules::{State, ThingKind};
use crate::grid::{Dir, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::Mark;

#[derive(Clone, Copy)]
pub struct KnownLocks<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownLocks<'a> {
    pub fn kind(self, lock: u8) -> LockKind {
        self.state.cave().layout.locks[usize::from(lock)].kind
    }

    pub fn emblem(self, lock: u8) -> &'a Emblem {
        &self.state.content.emblems[&self.state.cave().layout.locks[usize::from(lock)].emblem]
    }

    /// The emblem that a lever shares with its grilles.
    pub fn emblem_of_mark(self, lock: u8, mark: Mark) -> &'a Emblem {
        let content = &self.state.content;
        mark.emblem(content).map_or_else(|| self.emblem(lock), |id| &content.emblems[id])
    }

    /// Where its gate is. Whoever has come to one of its openers is told roughly that.
    pub fn gate_tile(self, lock: u8) -> Pos {
        let gate = &self.state.cave().layout.locks[usize::from(lock)].gate;
        gate.first().copied().unwrap_or_default()
    }

    pub fn is_open(self, lock: u8) -> bool {
        self.state.cave().is_solved(lock)
    }

    /// The way from a tell that has been seen to the wall that it gives away.
    pub fn way_to_secret(self, tell: Pos) -> Option<Dir> {
        let walls = &self.state.cave().layout.secret.as_ref()?.walls;
        walls.iter().min_by_key(|wall| wall.steps_to(tell)).map(|&wall| tell.facing(wall))
    }

    /// Returns the locks whose keys the player holds.
    pub fn keys(self) -> &'a [u8] {
        self.state.keys.locks()
    }

    pub fn has_bone_key(self) -> bool {
        self.state.keys.has_bone_key()
    }

    pub fn can_open(self, gate: &ThingKind, from: Pos) -> bool {
        self.state.keys.can_open(gate, from)
    }
}
