//! What puzzles do with no action of the player's: they make themselves known, and beams dazzle.

use std::collections::BTreeSet;

use crate::cave::{Layout, Mechanism, Puzzle, Region};
use crate::game::rules::{Event, Section, State, Who};
use crate::grid::Pos;

/// Announces each puzzle that the player has just come upon, and puts all of it on their map.
pub fn meet_puzzles(state: &mut State) {
    let layout = state.section.layout.clone();
    for puzzle in &layout.puzzles {
        let section = &state.section;
        if section.puzzles_met.contains(&puzzle.lock)
            || section.is_solved(puzzle.lock)
            || !section.is_at_puzzle(puzzle, state.here())
        {
            continue;
        }
        state.section.puzzles_met.push(puzzle.lock);
        state.add_to_map(&tiles_to_show(&layout, puzzle));
        if let Some([guardroom, _]) = layout.two_ways(puzzle) {
            state.glimpse_creatures(|at| layout.area_at[at] == guardroom);
        }
        state.emit(Event::PuzzleMet { lock: puzzle.lock });
    }
}

/// A creature that a beam falls on loses its turn, unless it is still dazzled from the last time.
pub fn dazzle_in_beams(state: &mut State) {
    let content = state.content.clone();
    let (status, turns) = (&content.puzzles.beam_status, content.puzzles.beam_turns);
    let lit = |(_, creature): &(usize, &crate::game::rules::Creature)| {
        let at = creature.body.at;
        let chamber = state.section.chamber_on(at).map(|index| &state.section.chambers[index]);
        let is_in_beam = chamber
            .is_some_and(|one| one.board.beam().iter().any(|&(tile, _)| tile + one.corner == at));
        is_in_beam && !creature.body.has(status)
    };
    let caught: Vec<usize> =
        state.section.living_creatures().filter(lit).map(|(index, _)| index).collect();
    for who in caught.into_iter().map(Who::Creature) {
        state.actors_mut().afflict(who, status, turns);
        state.actors_mut().interrupt(who);
    }
}

impl Section {
    pub fn is_solved(&self, lock: u8) -> bool {
        self.opened.contains(&Region::Lock(lock))
    }

    /// Whether a player on `here` is on a chamber's board, or sees what works a wider lock.
    pub fn is_at_puzzle(&self, puzzle: &Puzzle, here: Pos) -> bool {
        if puzzle.chamber().is_some() {
            return self.chambers.iter().any(|one| one.lock == puzzle.lock && one.holds(here));
        }
        let is_in_reach = |at: Pos| self.is_unlocked(at) || puzzle.mechanism == Mechanism::TwoDoors;
        self.layout.handles(puzzle).iter().any(|&at| self.memory.sees(at) && is_in_reach(at))
    }
}

impl Layout {
    pub fn puzzle(&self, lock: u8) -> Option<&Puzzle> {
        self.puzzles.iter().find(|puzzle| puzzle.lock == lock)
    }

    /// The areas behind two doors, the guarded one first. On a drawn floor they may be one area,
    /// which could be most of the floor, and then there are no two ways to show.
    pub fn two_ways(&self, puzzle: &Puzzle) -> Option<[u8; 2]> {
        let doors = &self.locks[usize::from(puzzle.lock)].gate;
        let (Mechanism::TwoDoors, &[guarded, long]) = (&puzzle.mechanism, &doors[..]) else {
            return None;
        };
        Some([self.area_at[guarded], self.area_at[long]]).filter(|[one, other]| one != other)
    }

    /// The tiles at which the player decides a puzzle: its entrance, levers, doors or valve.
    pub fn handles(&self, puzzle: &Puzzle) -> Vec<Pos> {
        let lock = &self.locks[usize::from(puzzle.lock)];
        match &puzzle.mechanism {
            Mechanism::Chamber(_) | Mechanism::Flood { .. } => lock.openers.clone(),
            Mechanism::Levers(levers) => levers.levers.iter().map(|lever| lever.at).collect(),
            Mechanism::TwoDoors => lock.gate.clone(),
        }
    }
}

/// The ground that the player has to see to decide, with the walls round it.
fn tiles_to_show(layout: &Layout, puzzle: &Puzzle) -> Vec<Pos> {
    let ground = match &puzzle.mechanism {
        Mechanism::Chamber(_) => vec![],
        Mechanism::TwoDoors => match layout.two_ways(puzzle) {
            Some(ways) => return ways.iter().flat_map(|&area| layout.tiles_round(area)).collect(),
            None => layout.handles(puzzle),
        },
        Mechanism::Flood { tiles } => {
            let branch = tiles.first().and_then(|&at| layout.area(at).branch);
            let is_on_the_way = |&at: &Pos| branch.is_some() && layout.area(at).branch == branch;
            layout.terrain.positions().filter(is_on_the_way).chain(tiles.clone()).collect()
        }
        Mechanism::Levers(levers) => {
            let sides = levers.grilles.iter().flat_map(|grille| grille.at.neighbours());
            let areas: BTreeSet<u8> = sides.filter_map(|at| layout.area_at.get(at)).collect();
            return areas.into_iter().flat_map(|area| layout.tiles_round(area)).collect();
        }
    };
    ground.into_iter().flat_map(|at| at.disc(1)).collect()
}
