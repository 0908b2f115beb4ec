//! Shrinks a map to a small graph, so that it can be played through many times over.

use crate::cave::Cave;
use crate::grid::{Grid, Pos};

#[cfg(test)]
thread_local! {
    /// Lets a test measure the solver's work without a clock.
    pub static ZONES_TRIED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// What it takes to enter a zone.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Barrier {
    None,
    Gate(usize),
    Shortcut { opens_from: Pos },
    Bars(usize),
    Trap,
}

/// One barrier tile, or a stretch of ground with no barrier in it.
pub struct Zone {
    pub barrier: Barrier,
    pub tiles: Vec<Pos>,
    neighbours: Vec<usize>,
}

pub struct Zones<'a> {
    cave: &'a Cave,
    /// Zone 0 is empty, and stands for every tile that cannot be walked on.
    pub list: Vec<Zone>,
    zone_at: Grid<u16>,
}

/// Which barriers a playthrough may pass, given the means.
#[derive(Clone, Copy, Default)]
pub struct Allowed {
    pub gate_kept_shut: Option<usize>,
    pub gate_forced: Option<usize>,
    pub shortcuts: bool,
    pub bars: bool,
}

impl<'a> Zones<'a> {
    /// The cave's rim must be rock, and its barriers on separate walkable tiles.
    pub fn of(cave: &'a Cave) -> Self {
        let layout = &cave.layout;
        let mut zones = Self { cave, list: vec![], zone_at: layout.terrain.filled_like(0) };
        zones.list.push(Zone { barrier: Barrier::None, tiles: vec![], neighbours: vec![] });
        for (index, lock) in layout.locks.iter().enumerate() {
            lock.gate.iter().for_each(|&at| zones.begin(at, Barrier::Gate(index)));
        }
        for shortcut in &layout.shortcuts {
            zones.begin(shortcut.gate, Barrier::Shortcut { opens_from: shortcut.opens_from });
        }
        for (index, alcove) in layout.alcoves.iter().enumerate() {
            zones.begin(alcove.bars, Barrier::Bars(index));
        }
        cave.population.traps.iter().for_each(|trap| zones.begin(trap.at, Barrier::Trap));
        let barriers = 1..zones.list.len();

        let width = layout.terrain.width();
        for (offset, terrain) in (0..).zip(layout.terrain.cells()) {
            if terrain.is_walkable() && zones.zone_at.cells()[offset as usize] == 0 {
                zones.flood(Pos::new(offset % width, offset / width));
            }
        }
        for barrier in barriers {
            for side in zones.list[barrier].tiles[0].neighbours() {
                let other = zones.zone(side);
                if other != 0 {
                    zones.list[barrier].neighbours.push(other);
                    zones.list[other].neighbours.push(barrier);
                }
            }
        }
        zones
    }

    pub fn zone(&self, at: Pos) -> usize {
        self.zone_at.get(at).unwrap_or(0).into()
    }

    /// The alcove whose bars are this zone, or lead into it.
    pub fn bars_of(&self, zone: usize) -> Option<usize> {
        [zone].iter().chain(&self.list[zone].neighbours).find_map(|&zone| {
            if let Barrier::Bars(alcove) = self.list[zone].barrier { Some(alcove) } else { None }
        })
    }

    /// Which zones a walker gets to, working every opener on the way and stepping on no trap.
    pub fn play(&self, allowed: Allowed) -> Vec<bool> {
        let mut reached = vec![false; self.list.len()];
        let (start, mut met) = (self.zone(self.cave.layout.start), reached.clone());
        // Each zone is met once. Only a gate or a shortcut is tried again, and only when the walker
        // has nowhere else to go, so that traps do not multiply the work.
        let (mut frontier, mut shut) = (vec![start], vec![]);
        met[start] = true;
        while let Some(zone) = frontier.pop() {
            if self.admits(zone, allowed, &reached) {
                reached[zone] = true;
                let neighbours = self.list[zone].neighbours.iter();
                frontier
                    .extend(neighbours.filter(|&&other| !std::mem::replace(&mut met[other], true)));
            } else if self.list[zone].barrier != Barrier::Trap {
                shut.push(zone);
            }
            if frontier.is_empty() {
                frontier.extend(shut.extract_if(.., |zone| self.admits(*zone, allowed, &reached)));
            }
        }
        reached
    }

    /// For each gate, the zones that can be reached by any means with it kept shut.
    pub fn without_each_gate(&self) -> Vec<Vec<bool>> {
        let shut = |lock| Allowed { gate_kept_shut: Some(lock), ..super::EVERYTHING };
        (0..self.cave.layout.locks.len()).map(|lock| self.play(shut(lock))).collect()
    }

    fn admits(&self, zone: usize, allowed: Allowed, reached: &[bool]) -> bool {
        #[cfg(test)]
        ZONES_TRIED.set(ZONES_TRIED.get() + 1);
        let has_reached = |at: &Pos| reached[self.zone(*at)];
        match self.list[zone].barrier {
            Barrier::None => true,
            Barrier::Gate(lock) if allowed.gate_kept_shut == Some(lock) => false,
            Barrier::Gate(lock) if allowed.gate_forced == Some(lock) => true,
            Barrier::Gate(lock) => self.cave.layout.locks[lock].openers.iter().all(has_reached),
            Barrier::Shortcut { opens_from } => allowed.shortcuts && has_reached(&opens_from),
            Barrier::Bars(_) => allowed.bars,
            Barrier::Trap => false,
        }
    }

    fn begin(&mut self, at: Pos, barrier: Barrier) {
        self.zone_at[at] = self.list.len() as u16;
        self.list.push(Zone { barrier, tiles: vec![at], neighbours: vec![] });
    }

    fn flood(&mut self, from: Pos) {
        let zone = self.list.len();
        self.begin(from, Barrier::None);
        let (tiles, mut done) = (&mut self.list[zone].tiles, 0);
        while let Some(&at) = tiles.get(done) {
            done += 1;
            for next in at.neighbours() {
                if self.zone_at[next] == 0 && self.cave.layout.terrain[next].is_walkable() {
                    self.zone_at[next] = zone as u16;
                    tiles.push(next);
                }
            }
        }
    }
}
