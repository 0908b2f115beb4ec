//! Ways across the ground that the player knows.

use pathfinding::prelude::{astar, dijkstra};

use crate::game::rules::{State, What, Who};
use crate::grid::{Grid, Pos};

const CLOSED: u16 = 0;
const STEP: u16 = 1;
/// What a tile adds to a way's length: worth a detour of about this many steps.
const SENSED: u16 = 8;
const OCCUPIED: u16 = 6;
const HAZARD: u16 = 200;

/// What each tile costs to enter, as far as the player knows.
pub struct Going {
    costs: Grid<u16>,
    from: Pos,
    lasting_hazards: Vec<Pos>,
}

impl Going {
    pub fn new(state: &State) -> Self {
        let section = &state.section;
        let known = &section.known;
        let flies = state.is_airborne(Who::Player);
        let mut costs = known.terrain.map(|terrain| match terrain {
            Some(terrain) if terrain.is_walkable() => STEP,
            Some(terrain) if flies && !terrain.is_solid() => STEP,
            _ => CLOSED,
        });
        let mut add = |at: Pos, toll: u16| {
            if costs.get(at).is_some_and(|cost| cost != CLOSED) {
                costs[at] = costs[at].saturating_add(toll);
            }
        };
        let hazards = state.known_hazards();
        hazards.iter().for_each(|&(at, _)| add(at, HAZARD));
        let skirts = !state.is_pacing();
        if skirts && !state.is_hunted() {
            for lurker in &known.lurkers {
                add(lurker.at, OCCUPIED);
                lurker.at.disc(lurker.senses).for_each(|at| add(at, STEP));
                lurker.at.disc(state.sensed_from(lurker.senses)).for_each(|at| add(at, SENSED));
            }
        }
        for (_, creature) in
            state.creatures_in_sight().filter(|(_, one)| skirts && one.is_hunting())
        {
            add(creature.body.at, OCCUPIED);
        }
        for thing in known.things.iter().filter(|thing| thing.what.is_shut()) {
            costs[thing.at] = CLOSED;
        }
        let lasting = hazards.into_iter().filter(|&(at, lasts)| lasts && costs.contains(at));
        let lasting_hazards = lasting.map(|(at, _)| at).collect();
        Self { costs, from: state.here(), lasting_hazards }
    }

    /// The same ground with no way over a hazard that lasts, or `None` if there is no such hazard.
    pub fn with_hazards_closed(&self) -> Option<Self> {
        self.lasting_hazards.first()?;
        let mut costs = self.costs.clone();
        self.lasting_hazards.iter().for_each(|&at| costs[at] = CLOSED);
        Some(Self { costs, from: self.from, lasting_hazards: vec![] })
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.costs.get(at).is_some_and(|cost| cost != CLOSED)
    }

    pub fn open_tiles(&self) -> impl Iterator<Item = Pos> {
        let width = self.costs.width();
        let open = self.costs.cells().iter().enumerate().filter(|&(_, &cost)| cost != CLOSED);
        open.map(move |(offset, _)| Pos::new(offset as i32 % width, offset as i32 / width))
    }

    /// Open, with no trap and out of every known creature's notice.
    pub fn is_quiet(&self, at: Pos) -> bool {
        self.costs.get(at) == Some(STEP)
    }

    pub fn is_hazard(&self, at: Pos) -> bool {
        self.costs.get(at).is_some_and(|cost| cost > HAZARD)
    }

    /// The tiles after the player's own, up to `goal`, which may be a shut gate.
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let onward = |&at: &Pos| {
            let sealed_goal = (at.steps_to(goal) == 1 && !self.is_open(goal)).then_some((goal, 1));
            self.onward(at, goal).chain(sealed_goal)
        };
        let found = astar(&self.from, onward, |at| at.steps_to(goal) as u32, |&at| at == goal);
        found.map(|(path, _)| path[1..].to_vec())
    }

    /// The same, up to the nearest tile that passes `wanted`. It is empty if the player's does.
    pub fn path_to_nearest(&self, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let found = dijkstra(&self.from, |&at| self.onward(at, self.from), |&at| wanted(at));
        found.map(|(path, _)| path[1..].to_vec())
    }

    /// The step that gains most ground on `goal` comes first, which keeps ways looking direct.
    fn onward(&self, at: Pos, goal: Pos) -> impl Iterator<Item = (Pos, u32)> {
        let mut next = at.neighbours();
        next.sort_unstable_by_key(|tile| (tile.distance_squared(goal), *tile));
        next.into_iter()
            .filter(|&tile| self.is_open(tile))
            .map(|tile| (tile, self.costs[tile].into()))
    }
}

impl State {
    /// The shortest walk to `goal` over `ground`, as if every lock were open and no shortcut were.
    pub fn way_through_gates(
        &self,
        goal: Pos,
        ground: impl Fn(Pos) -> Option<crate::terrain::Terrain>,
    ) -> Option<Vec<Pos>> {
        let is_a_shortcut =
            |at: Pos| self.section.layout.shortcuts.iter().any(|shortcut| shortcut.gate == at);
        let is_open = |&at: &Pos| {
            ground(at).is_some_and(|terrain| terrain.is_walkable()) && !is_a_shortcut(at)
        };
        let onward =
            |at: &Pos| at.neighbours().into_iter().filter(is_open).map(|next| (next, 1u32));
        astar(&self.here(), onward, |at| at.steps_to(goal) as u32, |&at| at == goal)
            .map(|(way, _)| way)
    }

    /// The shut gate that the player remembers at `at`.
    pub(super) fn known_shut(&self, at: Pos) -> Option<&What> {
        self.section.known.things_at(at).map(|thing| &thing.what).find(|what| what.is_shut())
    }
}
