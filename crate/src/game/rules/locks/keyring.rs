//! The keys that the player holds. They take no slot, and are left behind with their cave.

use serde::{Deserialize, Serialize};

use crate::game::rules::{Event, ThingKind};
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Keyring {
    /// The index of the lock that each key opens.
    locks: Vec<u8>,
    bone_key: bool,
}

impl Keyring {
    pub fn locks(&self) -> &[u8] {
        &self.locks
    }

    pub fn has_bone_key(&self) -> bool {
        self.bone_key
    }

    /// Whether the player, standing on `from`, could open `gate` by walking into it.
    pub fn can_open(&self, gate: &ThingKind, from: Pos) -> bool {
        match *gate {
            ThingKind::Gate { lock, open: false }
            | ThingKind::TwinDoor { lock, open: false, .. } => self.locks.contains(&lock),
            ThingKind::Shortcut { opens_from, open: false } => opens_from == from,
            ThingKind::Bars { open: false, .. } => self.bone_key,
            ThingKind::FortGate { open } => !open,
            _ => false,
        }
    }

    /// Takes `key`, which is a `Key` or the `BoneKey`.
    pub fn add(&mut self, key: &ThingKind, events: &mut Vec<Event>) {
        match *key {
            ThingKind::Key { lock } => self.locks.push(lock),
            ThingKind::BoneKey => self.bone_key = true,
            _ => return,
        }
        events.push(Event::Took { thing: key.clone() });
    }

    /// Gives up the key that opens `gate`, if it takes one.
    pub(super) fn spend_on(&mut self, gate: &ThingKind) {
        match *gate {
            ThingKind::Gate { lock, .. } | ThingKind::TwinDoor { lock, .. } => {
                self.locks.retain(|&held| held != lock)
            }
            ThingKind::Bars { .. } => self.bone_key = false,
            _ => {}
        }
    }
}
