//! Which tiles can be seen from which.

use symmetric_shadowcasting::compute_fov;

use super::{Section, ThingKind};
use crate::grid::Pos;
use crate::lock_kind::LockKind;

impl Section {
    /// The tiles in sight from `origin`. Sight is symmetric: whoever is seen can see.
    pub fn sight_from(&self, origin: Pos, radius: i32) -> Vec<Pos> {
        let screens: Vec<Pos> = (self.things.iter())
            .filter(|thing| origin.within(radius, thing.at) && self.blocks_sight(&thing.kind))
            .map(|thing| thing.at)
            .collect();
        let pos = |(x, y): (isize, isize)| Pos::new(x as i32, y as i32);
        let mut seen = Vec::with_capacity(256);
        compute_fov(
            (origin.x as isize, origin.y as isize),
            &mut |tile| {
                let at = pos(tile);
                // The library has no radius, so the tiles on a square at that distance count as
                // walls.
                let beyond = (at.x - origin.x).abs().max((at.y - origin.y).abs()) >= radius;
                beyond || self.layout.terrain_at(at).is_solid() || screens.contains(&at)
            },
            &mut |tile| {
                if origin.within(radius, pos(tile)) && self.layout.terrain.contains(pos(tile)) {
                    seen.push(pos(tile));
                }
            },
        );
        seen
    }

    fn blocks_sight(&self, thing: &ThingKind) -> bool {
        match *thing {
            ThingKind::Gate { lock, open: false } => !matches!(
                self.layout.locks[usize::from(lock)].kind,
                LockKind::Switch
                    | LockKind::Valve
                    | LockKind::Chamber
                    | LockKind::Levers
                    | LockKind::Flood
            ),
            ThingKind::Shortcut { open, .. }
            | ThingKind::TwinDoor { open, .. }
            | ThingKind::FortGate { open } => !open,
            _ => false,
        }
    }
}
