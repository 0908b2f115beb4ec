//! The way that a creature or a companion takes, at a cost that a crowd does not multiply.

use pathfinding::prelude::astar;
use rustc_hash::FxHashSet;

use crate::content::Habit;
use crate::game::rules::{State, Who};
use crate::grid::Pos;

/// How many steps a creature will go round a neighbour, rather than queue behind it.
const CROWDING: i32 = 5;
/// And round an element that would harm it.
const SHYNESS: i32 = 8;
/// A hunter looks no further than this for a way to its quarry.
const HUNTING_RANGE: i32 = 16;

#[cfg(test)]
thread_local! {
    /// Lets a test measure the work of a turn without a clock.
    pub static TILES_SEARCHED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

/// Two hunters that agree in all this can enter the same tiles, and are after the same one.
#[derive(PartialEq)]
struct Chase {
    quarry: Pos,
    flies: bool,
    swims: bool,
    /// For each zone, whether it limits the hunter.
    bounds: Vec<bool>,
}

/// What the searches that failed in one turn have shown: for each chase, the only tiles from which
/// the quarry can be reached. The next hunter that is on none of them need not search.
#[derive(Default)]
pub struct Approaches(Vec<(Chase, FxHashSet<Pos>)>);

impl State {
    pub(super) fn hunting_step(
        &self,
        who: Who,
        quarry: Pos,
        known: &mut Approaches,
    ) -> Option<Pos> {
        let at = self.body(who).at;
        if at == quarry || at.steps_to(quarry) > HUNTING_RANGE {
            return None;
        }
        let chase = Chase {
            quarry,
            flies: self.can_fly(who),
            swims: self.has_habit(who, Habit::Swims),
            bounds: self.section.zones.iter().map(|zone| self.is_bound_by(who, zone)).collect(),
        };
        let approach = known.0.iter().find(|(other, _)| *other == chase).map(|(_, tiles)| tiles);
        if approach.is_some_and(|tiles| !at.neighbours().iter().any(|next| tiles.contains(next))) {
            return None;
        }
        let step = self.first_step(who, quarry, |tile| tile.steps_to(at) <= HUNTING_RANGE);
        if step.is_none() && approach.is_none() {
            known.0.push((chase, self.approach_to(who, quarry)));
        }
        step
    }

    /// It spreads far enough to cover the range of any hunter that has the quarry in range.
    fn approach_to(&self, who: Who, quarry: Pos) -> FxHashSet<Pos> {
        let (shut, mut tiles, mut edge) = (self.shut_tiles(), FxHashSet::default(), vec![quarry]);
        while let Some(at) = edge.pop() {
            if at.steps_to(quarry) <= 2 * HUNTING_RANGE
                && !tiles.contains(&at)
                && self.is_passable(who, at, &shut)
            {
                tiles.insert(at);
                edge.extend(at.neighbours());
            }
        }
        tiles
    }

    pub fn first_step(&self, who: Who, goal: Pos, allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let shut = self.shut_tiles();
        let taken: FxHashSet<Pos> = self.everyone().map(|one| self.body(one).at).collect();
        let clouds = self.section.clouds.iter().filter(|cloud| self.harms(cloud, who));
        let fouled: FxHashSet<Pos> = clouds.map(|cloud| cloud.at).collect();
        let cost = |tile| match (taken.contains(&tile), fouled.contains(&tile)) {
            (true, _) => CROWDING,
            (_, true) => SHYNESS,
            _ => 1,
        };
        let onward = |at: &Pos| {
            let steps = at.neighbours().into_iter();
            let open = steps.filter(|&tile| self.is_passable(who, tile, &shut) && allowed(tile));
            open.map(|tile| (tile, cost(tile)))
        };
        let (path, _) =
            astar(&self.body(who).at, onward, |at| at.steps_to(goal), |&at| at == goal)?;
        path.get(1).copied()
    }

    fn shut_tiles(&self) -> FxHashSet<Pos> {
        let shut = self.section.things.iter().filter(|thing| thing.what.is_shut());
        shut.map(|thing| thing.at).collect()
    }

    /// The same as `can_enter`, without going through the section's things for every tile.
    fn is_passable(&self, who: Who, at: Pos, shut: &FxHashSet<Pos>) -> bool {
        #[cfg(test)]
        TILES_SEARCHED.set(TILES_SEARCHED.get() + 1);
        self.ground_suits(who, at) && self.section.is_open_ground(at) && !shut.contains(&at)
    }

    /// Whether any hunter has a blow on its way, could start one, or can come nearer. One that
    /// only glares across a chasm is no reason to stop a walk.
    pub fn is_threatened(&self) -> bool {
        let (here, known) = (self.here(), &mut Approaches::default());
        self.living_creatures().filter(|(_, one)| one.is_hunting()).any(|(index, hunter)| {
            hunter.windup().is_some()
                || hunter.body.at.steps_to(here) == 1
                || self.could_attack_from(index, hunter.body.at)
                || self.hunting_step(Who::Creature(index), here, known).is_some()
        })
    }
}
