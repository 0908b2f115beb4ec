//! Proves that nobody can be stranded. Flight, blinking and shoving can put the player on any tile
//! of an open region, so the way on is sought from all of them, with the levers set either way.

use super::graph::{Barrier, EVERYTHING, Graph};
use super::{Flaw, Reason, gates_before, require};
use crate::cave::model::{Cave, Layout};
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// The cave at one point of its route.
pub struct Stage<'a> {
    pub layout: &'a Layout,
    pub graph: &'a Graph<'a>,
    /// The index of the next lock. All those before it are open.
    pub next: usize,
    /// Which of each pair of doors the key was spent on.
    pub door: usize,
    /// Whether the player has every tool and will step on traps.
    pub is_reckless: bool,
}

pub fn check(Cave { layout, .. }: &Cave, graph: &Graph) -> Result<(), Flaw> {
    let in_reach = graph.reachable(EVERYTHING);
    for next in 0..=layout.locks.len() {
        let has_chosen = layout.locks[..next].iter().any(|lock| lock.kind == LockKind::TwoDoors);
        let exit = [layout.exit];
        let goals = layout.locks.get(next).map_or(&exit[..], |lock| &lock.openers);
        for door in 0..=usize::from(has_chosen) {
            let stage = Stage { layout, graph, next, door, is_reckless: false };
            for &goal in goals {
                for (index, pulls) in stage.pulls_to(goal).into_iter().enumerate() {
                    if in_reach[index] && stage.can_hold_player(index) {
                        let at = graph.nodes[index].tiles[0];
                        require(!pulls.contains(&None), Reason::DeadEnd, at)?;
                    }
                }
            }
        }
    }
    Ok(())
}

impl Stage<'_> {
    /// For each node, the fewest pulls that lead from it to `goal`: first with the next lock's
    /// levers as they start, and then with them pulled.
    pub fn pulls_to(&self, goal: Pos) -> Vec<[Option<u32>; 2]> {
        let graph = self.graph;
        let puzzle = self.layout.puzzles.iter().find(|one| usize::from(one.lock) == self.next);
        let levers = puzzle.and_then(|one| one.levers()).map_or(&[][..], |lock| &lock.levers);
        let mut fewest = vec![[None; 2]; graph.nodes.len()];
        let mut pending = vec![(graph.node(goal), false, 0), (graph.node(goal), true, 0)];
        while let Some((node, is_pulled, pulls)) = pending.pop() {
            let known = &mut fewest[node][usize::from(is_pulled)];
            if known.is_some_and(|known| known <= pulls) {
                continue;
            }
            *known = Some(pulls);
            if levers.iter().any(|&lever| graph.node(lever) == node) {
                pending.push((node, !is_pulled, pulls + 1));
            }
            let neighbours = graph.nodes[node].neighbours.iter();
            let before = neighbours.filter(|&&from| self.can_step(from, node, is_pulled));
            pending.extend(before.map(|&from| (from, is_pulled, pulls)));
        }
        fewest
    }

    fn can_hold_player(&self, node: usize) -> bool {
        let node = &self.graph.nodes[node];
        let is_open = gates_before(self.layout.area(node.tiles[0]).region)
            .is_some_and(|gates| gates <= self.next);
        is_open && !matches!(node.barrier, Barrier::Flooded(lock) if lock < self.next)
    }

    /// A shortcut counts as barred until it is walked into, since the player may never have opened it.
    fn can_step(&self, from: usize, to: usize, is_pulled: bool) -> bool {
        let graph = self.graph;
        if matches!(graph.nodes[from].barrier, Barrier::Ledge(ledge) if graph.node(ledge.foot()) != to)
        {
            return false;
        }
        match graph.nodes[to].barrier {
            Barrier::None => true,
            Barrier::Gate(index) => {
                let lock = &self.layout.locks[index];
                let is_chosen = lock.gate.get(self.door).is_none_or(|&door| graph.node(door) == to);
                index < self.next && (lock.kind != LockKind::TwoDoors || is_chosen)
            }
            Barrier::Shortcut { opens_from, .. } => graph.node(opens_from) == from,
            Barrier::Ledge(ledge) => graph.node(ledge.top) == from,
            Barrier::Grille { lock, open_at_first } => {
                lock < self.next || open_at_first != (is_pulled && lock == self.next)
            }
            Barrier::Flooded(lock) => lock >= self.next,
            Barrier::Bars(_) | Barrier::SecretWall | Barrier::Trap => self.is_reckless,
        }
    }
}
