//! Places the parts that a wide lock has beyond its opener and its gate.

use super::Digger;
use super::tunnels::Tunnel;
use crate::cave::model::{Lock, Mechanism};
use crate::cave::neighbourhood;
use crate::cave::steps::plan::{Passage, Purpose};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// A flood covers at least a strongbox, an item and a tile between them.
const LEAST_FLOODED: usize = 3;

pub(super) fn add_second_door(lock: &mut Lock, tunnels: &[Tunnel]) -> Option<Mechanism> {
    let long_way = tunnels.iter().find(|tunnel| tunnel.link.passage == Passage::SecondDoor)?;
    lock.gate.push(long_way.path[0]);
    Some(Mechanism::TwoDoors)
}

impl Digger<'_> {
    /// Lays shallows at the far end of the flood's branch, on tiles whose loss cuts nothing off.
    pub(super) fn lay_flood_tiles(&mut self) -> Option<Mechanism> {
        let dug = self.chambers.iter().find(|dug| dug.plan.purpose == Purpose::Flooded)?;
        let entrance = *dug.entrances.first()?;
        let deepest = *dug.floor.iter().max_by_key(|at| at.distance_squared(entrance))?;
        let mut near = dug.floor.clone();
        near.retain(|&at| {
            deepest.within(self.spec.caves.flood.radius, at)
                && !entrance.within(1, at)
                && at != self.layout.area(at).centre
        });
        near.stable_sort_by_key(|at| -at.distance_squared(entrance));
        let mut tiles: Vec<Pos> = vec![];
        for at in near {
            if neighbourhood::can_walk_around(at, |next| {
                self.is_walkable(next) && !tiles.contains(&next)
            }) {
                tiles.push(at);
            }
        }
        tiles.iter().for_each(|&at| self.layout.terrain[at] = Terrain::Shallows);
        (tiles.len() >= LEAST_FLOODED).then_some(Mechanism::Flood { tiles })
    }
}
