//! The cost of each tile that the player remembers, and the cheapest paths over them.

use pathfinding::prelude::{astar, dijkstra};

use crate::cave::Ledge;
use crate::game::rules::hazards::Hazards;
use crate::game::rules::{Actors, Chamber, Section, ThingKind, Who};
use crate::grid::{Grid, Pos};
use crate::terrain::Terrain;

const CLOSED: u16 = 0;
const STEP: u16 = 1;
// Each of these is added to a tile's cost, so the tile is worth a detour of about that many steps.
const NOTICED: u16 = 8;
const OCCUPIED: u16 = 6;
const HAZARD: u16 = 200;

/// What each tile costs to enter, as far as the player knows.
pub(super) struct TravelCosts {
    costs: Grid<u16>,
    from: Pos,
    lasting_hazards: Vec<Pos>,
    /// The ledges that can be dropped over now.
    ledges: Vec<Ledge>,
}

impl TravelCosts {
    pub fn new(hazards: Hazards) -> Self {
        let actors @ Actors { content, section, player, .. } = hazards.actors;
        let (memory, flies) = (&section.memory, actors.is_airborne(Who::Player));
        let mut costs = memory.terrain.map(|terrain| match terrain {
            Some(terrain) if terrain.is_walkable() => STEP,
            Some(terrain) if flies && !terrain.is_solid() => STEP,
            _ => CLOSED,
        });
        let mut add = |at: Pos, extra: u16| {
            if costs.get(at).is_some_and(|cost| cost != CLOSED) {
                costs[at] = costs[at].saturating_add(extra);
            }
        };
        let known_hazards = hazards.known();
        known_hazards.iter().for_each(|hazard| add(hazard.at, HAZARD));
        if !section.walk_should_go_straight() {
            for unaware in memory.creatures.iter().filter(|_| !section.has_hunter()) {
                let (at, steady_range) = (unaware.at, unaware.notice_range);
                add(at, OCCUPIED);
                at.disc(steady_range).for_each(|at| add(at, STEP));
                at.disc(player.noticed_from(content, steady_range)).for_each(|at| add(at, NOTICED));
            }
            for (_, hunter) in section.creatures_in_sight().filter(|(_, one)| one.is_hunting()) {
                add(hunter.body.at, OCCUPIED);
            }
        }
        for thing in memory.things.iter().filter(|thing| thing.kind.blocks_the_way()) {
            costs[thing.at] = CLOSED;
        }
        // A walk never makes a puzzle's move.
        for chamber in &section.chambers {
            chamber.tiles().filter(|&at| !chamber.is_plain(at)).for_each(|at| costs[at] = CLOSED);
        }
        let ledges = memory.things.iter().filter_map(|thing| match thing.kind {
            ThingKind::Ledge { top } => Some(Ledge { at: thing.at, top }),
            _ => None,
        });
        let is_taken = |at| {
            memory.creatures.iter().any(|one| one.at == at)
                || section.creature_in_sight_at(at).is_some()
        };
        let ledges = ledges.filter(|ledge| !is_taken(ledge.foot())).collect();
        let lasting = known_hazards.iter().filter(|one| one.lasts && costs.contains(one.at));
        let lasting_hazards = lasting.map(|hazard| hazard.at).collect();
        Self { costs, from: actors.here(), lasting_hazards, ledges }
    }

    /// The same ground with no way over a hazard that lasts, or `None` if there is no such hazard.
    pub fn with_hazards_closed(&self) -> Option<Self> {
        self.lasting_hazards.first()?;
        let mut costs = self.costs.clone();
        self.lasting_hazards.iter().for_each(|&at| costs[at] = CLOSED);
        Some(Self { costs, from: self.from, lasting_hazards: vec![], ledges: self.ledges.clone() })
    }

    /// The same ground without any chamber's board.
    pub fn off_the_boards(mut self, section: &Section) -> Self {
        section.chambers.iter().flat_map(Chamber::tiles).for_each(|at| self.costs[at] = CLOSED);
        self
    }

    pub fn is_open(&self, at: Pos) -> bool {
        self.costs.get(at).is_some_and(|cost| cost != CLOSED)
    }

    pub fn open_tiles(&self) -> impl Iterator<Item = Pos> {
        let (width, mut open) = (self.costs.width(), vec![]);
        // Most tiles are closed. The wasm build passes over them far sooner in a loop than in a filter.
        for (offset, &cost) in self.costs.cells().iter().enumerate() {
            if cost != CLOSED {
                open.push(Pos::new(offset as i32 % width, offset as i32 / width));
            }
        }
        open.into_iter()
    }

    /// Whether `at` is open, harmless and out of every known creature's notice.
    pub fn is_quiet(&self, at: Pos) -> bool {
        self.costs.get(at) == Some(STEP)
    }

    pub fn is_hazard(&self, at: Pos) -> bool {
        self.costs.get(at).is_some_and(|cost| cost > HAZARD)
    }

    /// The path to `goal`, which may be a shut gate. No path includes the player's own tile.
    pub fn path_to(&self, goal: Pos) -> Option<Vec<Pos>> {
        let onward = |&at: &Pos| {
            let sealed_goal = (at.steps_to(goal) == 1 && !self.is_open(goal)).then_some((goal, 1));
            self.onward(at, goal).chain(sealed_goal)
        };
        let found = astar(&self.from, onward, |at| at.steps_to(goal) as u32, |&at| at == goal);
        found.map(|(path, _)| path[1..].to_vec())
    }

    /// The path to the nearest tile that passes `wanted`. It is empty if the player's own tile
    /// does.
    pub fn path_to_nearest(&self, wanted: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let found = dijkstra(&self.from, |&at| self.onward(at, self.from), |&at| wanted(at));
        found.map(|(path, _)| path[1..].to_vec())
    }

    /// The step that gains most ground on `goal` comes first, which keeps ways looking direct.
    fn onward(&self, at: Pos, goal: Pos) -> impl Iterator<Item = (Pos, u32)> {
        let mut next = at.neighbours();
        next.sort_unstable_by_key(|tile| (tile.distance_squared(goal), *tile));
        let landings = next.into_iter().map(move |tile| self.landing(at, tile));
        landings
            .filter(|&tile| self.is_open(tile))
            .map(move |tile| (tile, u32::from(self.costs[tile]) + at.steps_to(tile) as u32 - 1))
    }

    /// The tile on which a step from `from` to `to` ends. That is `to`, unless it is a ledge.
    pub fn landing(&self, from: Pos, to: Pos) -> Pos {
        let ledge = Ledge { at: to, top: from };
        if self.ledges.contains(&ledge) { ledge.foot() } else { to }
    }
}

impl Section {
    /// The shortest walk over `ground`, as if every lock were open, every board solved and every shortcut and ledge shut.
    pub fn way_through_gates(
        &self,
        from: Pos,
        goal: Pos,
        ground: impl Fn(Pos) -> Option<Terrain>,
    ) -> Option<Vec<Pos>> {
        let is_one_way = |at: Pos| {
            self.layout.shortcuts.iter().any(|one| one.gate == at && !self.layout.ends_a_way(one))
                || self.layout.ledges.iter().any(|one| one.at == at)
        };
        let is_open = |&at: &Pos| {
            ground(at).is_some_and(|terrain| terrain.is_walkable() || self.chamber_on(at).is_some())
                && !is_one_way(at)
        };
        let onward =
            |at: &Pos| at.neighbours().into_iter().filter(is_open).map(|next| (next, 1u32));
        astar(&from, onward, |at| at.steps_to(goal) as u32, |&at| at == goal).map(|(way, _)| way)
    }
}
