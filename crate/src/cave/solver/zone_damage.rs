//! Works out how much health a drawn cave's harmful zones take from a player who finishes it.

use std::collections::BTreeSet;

use pathfinding::prelude::dijkstra;

use super::graph::{Barrier, Graph};
use crate::cave::model::Cave;
use crate::grid::{Grid, Pos};

/// The health that one trigger takes from whoever crosses its zone's edge.
pub struct ZoneDamage {
    /// An index into the population's zones, of which there are at most 64.
    pub zone: usize,
    pub on_entering: bool,
    pub health: u32,
    pub once: bool,
}

/// A stretch of ground that can be walked all over with no barrier or harmful edge in the way.
struct Patch {
    first: Pos,
    /// One bit for each harmful zone that it lies in.
    inside: u64,
    barrier: Barrier,
    neighbours: BTreeSet<usize>,
}

struct Walk<'a> {
    cave: &'a Cave,
    patches: Vec<Patch>,
    patch_at: Grid<Option<usize>>,
    /// The triggers that can still fire.
    damages: Vec<&'a ZoneDamage>,
    /// The openers and guardians that have yet to be reached.
    unvisited: Vec<Pos>,
}

/// The health lost on a walk to every opener, every guardian and the exit, with a tile of the worst
/// crossing, or `None` if nothing is lost. The walk is greedy, so a cleverer one may lose less. The
/// cave must have passed `review`.
pub fn health_lost(cave: &Cave, guardians: &[Pos], damages: &[ZoneDamage]) -> Option<(u32, Pos)> {
    damages.first()?;
    let (patches, patch_at) = patches(cave, damages);
    let openers = cave.layout.locks.iter().flat_map(|lock| &lock.openers);
    let unvisited = openers.chain(guardians).copied().collect();
    let mut walk = Walk { cave, patches, patch_at, damages: damages.iter().collect(), unvisited };

    let (mut here, exit) = (walk.patch_at[cave.layout.start]?, walk.patch_at[cave.layout.exit]?);
    let mut losses = vec![(walk.cross(0, walk.patches[here].inside), cave.layout.start)];
    loop {
        let patch_at = &walk.patch_at;
        walk.unvisited.retain(|&at| patch_at[at] != Some(here));
        let mut goals: BTreeSet<usize> =
            walk.unvisited.iter().filter_map(|&at| patch_at[at]).collect();
        if goals.is_empty() && here == exit {
            break;
        } else if goals.is_empty() {
            goals.insert(exit);
        }
        for next in walk.cheapest_way(here, &goals)?.into_iter().skip(1) {
            let health = walk.cross(walk.patches[here].inside, walk.patches[next].inside);
            losses.push((health, walk.patches[next].first));
            here = next;
        }
    }
    let total = losses.iter().fold(0, |total: u32, (health, _)| total.saturating_add(*health));
    let (_, worst) = losses.into_iter().max()?;
    (total > 0).then_some((total, worst))
}

impl ZoneDamage {
    fn applies(&self, from: u64, to: u64) -> bool {
        let crossed = if self.on_entering { to & !from } else { from & !to };
        crossed >> self.zone & 1 == 1
    }
}

impl Walk<'_> {
    fn cost(&self, from: u64, to: u64) -> u32 {
        self.damages
            .iter()
            .filter(|damage| damage.applies(from, to))
            .map(|damage| damage.health)
            .sum()
    }

    fn cross(&mut self, from: u64, to: u64) -> u32 {
        let health = self.cost(from, to);
        self.damages.retain(|damage| !(damage.once && damage.applies(from, to)));
        health
    }

    fn cheapest_way(&self, from: usize, goals: &BTreeSet<usize>) -> Option<Vec<usize>> {
        let is_open = |patch: &&usize| match self.patches[**patch].barrier {
            Barrier::None | Barrier::Grille { .. } | Barrier::Flooded(_) => true,
            Barrier::Shortcut { ends_a_way, .. } => ends_a_way,
            Barrier::Gate(lock) => {
                self.cave.layout.locks[lock].openers.iter().all(|at| !self.unvisited.contains(at))
            }
            Barrier::Ledge(_) | Barrier::Bars(_) | Barrier::SecretWall | Barrier::Trap => false,
        };
        let onward = |&patch: &usize| {
            let Patch { inside, neighbours, .. } = &self.patches[patch];
            let open = neighbours.iter().filter(is_open);
            open.map(|&next| (next, self.cost(*inside, self.patches[next].inside)))
        };
        dijkstra(&from, onward, |patch| goals.contains(patch)).map(|(way, _)| way)
    }
}

fn patches(cave: &Cave, damages: &[ZoneDamage]) -> (Vec<Patch>, Grid<Option<usize>>) {
    let (terrain, graph) = (&cave.layout.terrain, Graph::of(cave));
    let mut inside = terrain.filled_like(0u64);
    for index in damages.iter().map(|damage| damage.zone).collect::<BTreeSet<_>>() {
        let zone = &cave.population.zones[index];
        terrain.positions().filter(|&at| zone.holds(at)).for_each(|at| inside[at] |= 1 << index);
    }
    let (mut patches, mut patch_at) = (Vec::<Patch>::new(), terrain.filled_like(None::<usize>));
    for first in terrain.positions().filter(|&at| graph.node(at) != 0) {
        if patch_at[first].is_some() {
            continue;
        }
        let (patch, kind) = (patches.len(), (graph.node(first), inside[first]));
        let (mut edge, mut neighbours) = (vec![first], BTreeSet::new());
        patch_at[first] = Some(patch);
        while let Some(at) = edge.pop() {
            for next in at.neighbours() {
                match patch_at[next] {
                    Some(other) if other != patch => {
                        neighbours.insert(other);
                        patches[other].neighbours.insert(patch);
                    }
                    None if (graph.node(next), inside[next]) == kind => {
                        patch_at[next] = Some(patch);
                        edge.push(next);
                    }
                    _ => {}
                }
            }
        }
        patches.push(Patch {
            first,
            inside: kind.1,
            barrier: graph.nodes[kind.0].barrier,
            neighbours,
        });
    }
    (patches, patch_at)
}
