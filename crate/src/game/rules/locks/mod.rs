//! Gates, and the keys, switches, valves and braziers that open them.

mod keyring;
mod secret;
mod tunnelling;

pub use keyring::Keyring;
pub use secret::dig_secret;
pub use tunnelling::tunnel;

use super::{Event, Section, State, ThingKind, Who};
use crate::cave::Region;
use crate::content::rule::Trigger;
use crate::grid::Pos;

impl State {
    /// Opens the gate on `at`, which the player has walked into and is able to open.
    pub(super) fn open_by_hand(&mut self, at: Pos) {
        let Some(gate) = self.section.obstacle_at(at).cloned() else { return };
        self.keys.spend_on(&gate);
        if let ThingKind::FortGate { .. } = gate {
            let noise = self.content.camps.gate_noise;
            self.alarm().make_noise(at, noise);
        }
        self.open_gate(gate);
    }

    /// Works the switch, valve or brazier underfoot. The last of a lock's openers opens its gate.
    pub(super) fn work_opener(&mut self) {
        let at = self.here();
        let Some((lock, left)) = self.section.work_opener(at) else { return };
        self.emit(Event::OpenerWorked {
            lock,
            at,
            thing: ThingKind::Opener { lock, worked: false },
            left,
        });
        if left == 0 {
            self.open_gate(ThingKind::Gate { lock, open: false });
        }
    }

    /// A gate that opens out of sight is put on the map, so that the player knows where to go.
    pub(super) fn open_gate(&mut self, gate: ThingKind) {
        let tiles = self.section.open_gate(&gate);
        let distant = !tiles.iter().any(|&at| self.section.memory.sees(at));
        self.add_to_map(&tiles.iter().flat_map(|at| at.disc(1)).collect::<Vec<_>>());
        let is_a_lock = matches!(gate, ThingKind::Gate { .. } | ThingKind::TwinDoor { .. });
        if let ThingKind::Gate { lock, .. } = gate {
            let grilles = self.section.retire_levers(lock);
            self.add_to_map(&grilles);
        }
        self.emit(Event::Opened { thing: gate, tiles, distant });
        self.look();
        if is_a_lock {
            self.fire(Trigger::GateOpens, Who::Player, None);
        }
    }
}

impl Section {
    /// The shut gate, or other thing in the way, on `at`.
    pub fn obstacle_at(&self, at: Pos) -> Option<&ThingKind> {
        self.things_at(at).find(|thing| thing.blocks_the_way())
    }

    /// Works the opener on `at`. Returns its lock, and how many of that lock's are still unworked.
    fn work_opener(&mut self, at: Pos) -> Option<(u8, usize)> {
        let lock = self.things_at_mut(at).find_map(|thing| match thing {
            ThingKind::Opener { lock, worked: worked @ false } => {
                *worked = true;
                Some(*lock)
            }
            _ => None,
        })?;
        let unworked = ThingKind::Opener { lock, worked: false };
        Some((lock, self.things.iter().filter(|thing| thing.kind == unworked).count()))
    }

    /// Takes away the levers and grilles of a lock that has opened, and returns where they were.
    fn retire_levers(&mut self, opened: u8) -> Vec<Pos> {
        let retired = self.things.extract_if(.., |thing| {
            matches!(thing.kind, ThingKind::Lever { lock, .. } | ThingKind::Grille { lock, .. } if lock == opened)
        });
        retired.map(|thing| thing.at).collect()
    }

    /// Opens every tile of `gate` and unlocks the region behind it. Returns those tiles.
    fn open_gate(&mut self, gate: &ThingKind) -> Vec<Pos> {
        use ThingKind::{Bars, FortGate, Gate, Shortcut, TwinDoor};
        let mut tiles = vec![];
        for thing in self.things.iter_mut().filter(|thing| thing.kind == *gate) {
            if let Gate { open, .. }
            | TwinDoor { open, .. }
            | Shortcut { open, .. }
            | Bars { open, .. }
            | FortGate { open } = &mut thing.kind
            {
                *open = true;
                tiles.push(thing.at);
            }
        }
        match *gate {
            Gate { lock, .. } | TwinDoor { lock, .. } => self.opened.push(Region::Lock(lock)),
            Bars { alcove, .. } => self.opened.push(Region::Alcove(alcove)),
            _ => {}
        }
        tiles
    }
}
