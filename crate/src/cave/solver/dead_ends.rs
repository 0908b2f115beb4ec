//! Proves that nobody can be stranded. Flight, blinking and shoving can put the player on any tile
//! of an open region, so the way on is sought from all of them, with the levers set in every way.

use std::collections::VecDeque;

use super::graph::{Barrier, EVERYTHING, Graph};
use super::{Flaw, Reason, gates_before, require};
use crate::cave::model::{Cave, Layout, Levers};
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
                let pulls = stage.pulls_to(goal);
                for (index, node) in graph.nodes.iter().enumerate() {
                    if in_reach[index] && stage.can_hold_player(index) {
                        let leads_on = |setting: u8| pulls[usize::from(setting)][index].is_some();
                        require(stage.settings().all(leads_on), Reason::DeadEnd, node.tiles[0])?;
                    }
                }
            }
        }
    }
    Ok(())
}

impl Stage<'_> {
    fn levers(&self) -> Option<&Levers> {
        self.layout.puzzles.iter().find(|one| usize::from(one.lock) == self.next)?.levers()
    }

    /// Every setting that the next lock's levers can be given. They start in setting 0.
    fn settings(&self) -> impl Iterator<Item = u8> + use<> {
        let marks = self.levers().map_or(0, Levers::all_marks);
        (0..=marks).filter(move |setting| setting & !marks == 0)
    }

    /// For each setting and then each node, the fewest pulls that lead from there to `goal`.
    pub fn pulls_to(&self, goal: Pos) -> Vec<Vec<Option<u32>>> {
        let graph = self.graph;
        let levers = self.levers().map_or(&[][..], |lock| &lock.levers);
        let settings = 1 + usize::from(self.settings().last().unwrap_or(0));
        let mut fewest = vec![vec![None; graph.nodes.len()]; settings];
        // Steps join the front of the queue and pulls the back, so each place is met at its fewest.
        let mut pending: VecDeque<_> =
            self.settings().map(|setting| (graph.node(goal), setting, 0)).collect();
        while let Some((node, setting, pulls)) = pending.pop_front() {
            let known = &mut fewest[usize::from(setting)][node];
            if known.is_some() {
                continue;
            }
            *known = Some(pulls);
            for lever in levers.iter().filter(|lever| graph.node(lever.at) == node) {
                pending.push_back((node, setting ^ lever.mark.bit(), pulls + 1));
            }
            for &from in &graph.nodes[node].neighbours {
                if self.can_step(from, node, setting) {
                    pending.push_front((from, setting, pulls));
                }
            }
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
    fn can_step(&self, from: usize, to: usize, setting: u8) -> bool {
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
            Barrier::Grille { lock, grille } => {
                lock < self.next || grille.is_open_in(if lock == self.next { setting } else { 0 })
            }
            Barrier::Flooded(lock) => lock >= self.next,
            Barrier::Bars(_) | Barrier::SecretWall | Barrier::Trap => self.is_reckless,
        }
    }
}
