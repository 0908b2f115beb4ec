//! Reduces a map to a small graph, so that it can be searched many times over.

use crate::cave::model::{Cave, Grille, Ledge};
use crate::grid::{Grid, Pos};

#[cfg(test)]
thread_local! {
    /// Lets a test measure the solver's work without a clock.
    pub static NODES_TRIED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// What it takes to enter a node.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Barrier {
    None,
    Gate(usize),
    /// One that `ends_a_way` behind two doors is part of the route.
    Shortcut {
        opens_from: Pos,
        ends_a_way: bool,
    },
    Ledge(Ledge),
    /// `reachable` walks through these, since `dead_ends` proves that the levers allow it.
    Grille {
        lock: usize,
        grille: Grille,
    },
    /// Ground that is lost once that lock has been worked.
    Flooded(usize),
    Bars(usize),
    SecretWall,
    Trap,
}

/// One barrier tile, or a stretch of ground with no barrier in it.
pub struct Node {
    pub barrier: Barrier,
    pub tiles: Vec<Pos>,
    pub neighbours: Vec<usize>,
}

pub struct Graph<'a> {
    cave: &'a Cave,
    /// Node 0 is empty, and stands for every tile that cannot be walked on.
    pub nodes: Vec<Node>,
    node_at: Grid<u16>,
}

/// Which barriers a search may pass.
#[derive(Clone, Copy, Default)]
pub struct Allowed {
    pub gate_kept_shut: Option<usize>,
    pub gate_forced: Option<usize>,
    /// One tile of a pair of doors.
    pub door_kept_shut: Option<Pos>,
    /// Shortcuts and ledges.
    pub shortcuts: bool,
    /// An alcove's bars and a secret's walls, which both take a tool.
    pub bars: bool,
    /// Whether every flood's tiles are under water from the start.
    pub is_drowned: bool,
}

pub const EVERYTHING: Allowed = Allowed {
    gate_kept_shut: None,
    gate_forced: None,
    door_kept_shut: None,
    shortcuts: true,
    bars: true,
    is_drowned: false,
};

impl<'a> Graph<'a> {
    /// The cave's rim must be rock, and its barriers on separate walkable tiles.
    pub fn of(cave: &'a Cave) -> Self {
        let layout = &cave.layout;
        let mut graph = Self { cave, nodes: vec![], node_at: layout.terrain.filled_like(0) };
        graph.nodes.push(Node { barrier: Barrier::None, tiles: vec![], neighbours: vec![] });
        for (index, lock) in layout.locks.iter().enumerate() {
            lock.gate.iter().for_each(|&at| graph.add_node(at, Barrier::Gate(index)));
        }
        for shortcut in &layout.shortcuts {
            let (opens_from, ends_a_way) = (shortcut.opens_from, layout.ends_a_way(shortcut));
            graph.add_node(shortcut.gate, Barrier::Shortcut { opens_from, ends_a_way });
        }
        layout.ledges.iter().for_each(|&ledge| graph.add_node(ledge.at, Barrier::Ledge(ledge)));
        for puzzle in &layout.puzzles {
            let lock = usize::from(puzzle.lock);
            for &grille in puzzle.levers().iter().flat_map(|one| &one.grilles) {
                graph.add_node(grille.at, Barrier::Grille { lock, grille });
            }
            puzzle
                .flooded_tiles()
                .iter()
                .for_each(|&at| graph.add_node(at, Barrier::Flooded(lock)));
        }
        for &wall in layout.secret.iter().flat_map(|secret| &secret.walls) {
            graph.add_node(wall, Barrier::SecretWall);
        }
        for (index, alcove) in layout.alcoves.iter().enumerate() {
            graph.add_node(alcove.bars, Barrier::Bars(index));
        }
        cave.population.traps.iter().for_each(|trap| graph.add_node(trap.at, Barrier::Trap));
        let barriers = 1..graph.nodes.len();

        let width = layout.terrain.width();
        for (offset, terrain) in (0..).zip(layout.terrain.cells()) {
            if terrain.is_walkable() && graph.node_at.cells()[offset as usize] == 0 {
                graph.flood(Pos::new(offset % width, offset / width));
            }
        }
        for barrier in barriers {
            for side in graph.nodes[barrier].tiles[0].neighbours() {
                let other = graph.node(side);
                if other != 0 {
                    graph.nodes[barrier].neighbours.push(other);
                    graph.nodes[other].neighbours.push(barrier);
                }
            }
        }
        graph
    }

    pub fn node(&self, at: Pos) -> usize {
        self.node_at.get(at).unwrap_or(0).into()
    }

    /// The alcove whose bars are this node, or lead into it.
    pub fn bars_of(&self, node: usize) -> Option<usize> {
        [node].iter().chain(&self.nodes[node].neighbours).find_map(|&node| {
            if let Barrier::Bars(alcove) = self.nodes[node].barrier { Some(alcove) } else { None }
        })
    }

    /// For each node, whether a player reaches it, using every opener on the way and stepping on no
    /// trap.
    pub fn reachable(&self, allowed: Allowed) -> Vec<bool> {
        let mut reached = vec![false; self.nodes.len()];
        let (start, mut met) = (self.node(self.cave.layout.start), reached.clone());
        // Each node is visited once. Only a gate or a shortcut is tried again, and only when there
        // is nowhere else to go, so that traps do not multiply the work.
        let (mut frontier, mut shut) = (vec![start], vec![]);
        met[start] = true;
        while let Some(node) = frontier.pop() {
            if self.can_enter(node, allowed, &reached) {
                reached[node] = true;
                let neighbours = self.nodes[node].neighbours.iter();
                frontier
                    .extend(neighbours.filter(|&&other| !std::mem::replace(&mut met[other], true)));
            } else if self.nodes[node].barrier != Barrier::Trap {
                shut.push(node);
            }
            if frontier.is_empty() {
                frontier
                    .extend(shut.extract_if(.., |node| self.can_enter(*node, allowed, &reached)));
            }
        }
        reached
    }

    /// For each gate, the nodes that can be reached by any means with it kept shut.
    pub fn without_each_gate(&self) -> Vec<Vec<bool>> {
        let shut = |lock| Allowed { gate_kept_shut: Some(lock), ..EVERYTHING };
        (0..self.cave.layout.locks.len()).map(|lock| self.reachable(shut(lock))).collect()
    }

    fn can_enter(&self, node: usize, allowed: Allowed, reached: &[bool]) -> bool {
        #[cfg(test)]
        NODES_TRIED.set(NODES_TRIED.get() + 1);
        let has_reached = |at: &Pos| reached[self.node(*at)];
        match self.nodes[node].barrier {
            Barrier::None | Barrier::Grille { .. } => true,
            Barrier::Gate(_) if allowed.door_kept_shut == Some(self.nodes[node].tiles[0]) => false,
            Barrier::Gate(lock) if allowed.gate_kept_shut == Some(lock) => false,
            Barrier::Gate(lock) if allowed.gate_forced == Some(lock) => true,
            Barrier::Gate(lock) => self.cave.layout.locks[lock].openers.iter().all(has_reached),
            Barrier::Shortcut { opens_from, ends_a_way } => {
                (allowed.shortcuts || ends_a_way) && has_reached(&opens_from)
            }
            Barrier::Ledge(ledge) => allowed.shortcuts && has_reached(&ledge.top),
            Barrier::Flooded(_) => !allowed.is_drowned,
            Barrier::Bars(_) | Barrier::SecretWall => allowed.bars,
            Barrier::Trap => false,
        }
    }

    fn add_node(&mut self, at: Pos, barrier: Barrier) {
        self.node_at[at] = self.nodes.len() as u16;
        self.nodes.push(Node { barrier, tiles: vec![at], neighbours: vec![] });
    }

    fn flood(&mut self, from: Pos) {
        let node = self.nodes.len();
        self.add_node(from, Barrier::None);
        let (tiles, mut done) = (&mut self.nodes[node].tiles, 0);
        while let Some(&at) = tiles.get(done) {
            done += 1;
            for next in at.neighbours() {
                if self.node_at[next] == 0 && self.cave.layout.terrain[next].is_walkable() {
                    self.node_at[next] = node as u16;
                    tiles.push(next);
                }
            }
        }
    }
}
