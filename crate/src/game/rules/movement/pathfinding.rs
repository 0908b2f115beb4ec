//! The way that a creature or a companion takes to a tile. The player's own is found in `travel`.

use pathfinding::prelude::astar;
use rustc_hash::FxHashSet;

use crate::content::Habit;
use crate::game::rules::hazards::Hazards;
use crate::game::rules::{Actors, State, Who};
use crate::grid::Pos;

/// A creature goes up to this many steps round a neighbour, rather than queue behind it.
const OCCUPIED_COST: i32 = 5;
/// It goes up to this many round an element that would harm it.
const CLOUD_COST: i32 = 8;
/// A hunter looks no further than this for a way to its quarry.
const HUNTING_RANGE: i32 = 16;

#[cfg(test)]
thread_local! {
    /// Lets a test measure the work of a turn without a clock.
    pub static TILES_SEARCHED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

#[derive(Clone, Copy)]
pub struct Pathfinder<'a> {
    actors: Actors<'a>,
    hazards: Hazards<'a>,
}

/// Two hunters that agree in all of this can enter the same tiles, and are after the same one.
#[derive(PartialEq)]
struct Chase {
    quarry: Pos,
    flies: bool,
    swims: bool,
    /// For each zone, whether it limits the hunter.
    bounds: Vec<bool>,
}

/// A cache that lasts one turn, so that a crowd of cut-off hunters does not repeat one search. For
/// each chase that failed, it has the only tiles from which the quarry can be reached.
#[derive(Default)]
pub struct FailedSearches(Vec<(Chase, FxHashSet<Pos>)>);

impl State {
    pub(in crate::game::rules) fn pathfinder(&self) -> Pathfinder<'_> {
        Pathfinder { actors: self.actors(), hazards: self.hazards() }
    }
}

impl Pathfinder<'_> {
    /// The first step of the best way to `goal` that keeps to `allowed` tiles.
    pub fn first_step(self, who: Who, goal: Pos, allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let (actors, blocked) = (self.actors, self.blocked_tiles());
        let occupied: FxHashSet<Pos> = actors.everyone().map(|one| actors.position(one)).collect();
        let clouds = actors.section.clouds.iter().filter(|one| self.hazards.cloud_harms(one, who));
        let harmful: FxHashSet<Pos> = clouds.map(|cloud| cloud.at).collect();
        let cost = |tile| match (occupied.contains(&tile), harmful.contains(&tile)) {
            (true, _) => OCCUPIED_COST,
            (_, true) => CLOUD_COST,
            _ => 1,
        };
        let onward = |at: &Pos| {
            let steps = at.neighbours().into_iter();
            let open = steps.filter(|&tile| self.is_passable(who, tile, &blocked) && allowed(tile));
            open.map(|tile| (tile, cost(tile)))
        };
        let (path, _) =
            astar(&actors.position(who), onward, |at| at.steps_to(goal), |&at| at == goal)?;
        path.get(1).copied()
    }

    /// A hunter's first step towards `quarry`.
    pub fn hunting_step(self, who: Who, quarry: Pos, failed: &mut FailedSearches) -> Option<Pos> {
        let (actors, at) = (self.actors, self.actors.position(who));
        if at == quarry || at.steps_to(quarry) > HUNTING_RANGE {
            return None;
        }
        let chase = Chase {
            quarry,
            flies: actors.can_fly(who),
            swims: actors.has_habit(who, Habit::Swims),
            bounds: actors.section.zones.iter().map(|zone| actors.is_bound_by(who, zone)).collect(),
        };
        let connected = failed.0.iter().find(|(other, _)| *other == chase).map(|(_, tiles)| tiles);
        if connected.is_some_and(|tiles| !at.neighbours().iter().any(|next| tiles.contains(next))) {
            return None;
        }
        let step = self.first_step(who, quarry, |tile| tile.steps_to(at) <= HUNTING_RANGE);
        if step.is_none() && connected.is_none() {
            failed.0.push((chase, self.tiles_connected_to(quarry, who)));
        }
        step
    }

    /// The fill spreads far enough to cover the range of any hunter that has the quarry in range.
    fn tiles_connected_to(self, quarry: Pos, who: Who) -> FxHashSet<Pos> {
        let blocked = self.blocked_tiles();
        let (mut tiles, mut edge) = (FxHashSet::default(), vec![quarry]);
        while let Some(at) = edge.pop() {
            if at.steps_to(quarry) <= 2 * HUNTING_RANGE
                && !tiles.contains(&at)
                && self.is_passable(who, at, &blocked)
            {
                tiles.insert(at);
                edge.extend(at.neighbours());
            }
        }
        tiles
    }

    fn blocked_tiles(self) -> FxHashSet<Pos> {
        let things = self.actors.section.things.iter();
        things.filter(|thing| thing.kind.blocks_the_way()).map(|thing| thing.at).collect()
    }

    /// This is `Actors::can_enter`, without a pass over the section's things for every tile.
    fn is_passable(self, who: Who, at: Pos, blocked: &FxHashSet<Pos>) -> bool {
        #[cfg(test)]
        TILES_SEARCHED.set(TILES_SEARCHED.get() + 1);
        self.actors.ground_suits(who, at)
            && self.actors.section.is_open_ground(at)
            && !blocked.contains(&at)
    }
}
