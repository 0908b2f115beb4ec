//! Finds the chambers that may hold an encounter, and what in them must be left alone.

use std::collections::VecDeque;

use super::Stager;
use crate::cave::model::{Layout, Region};
use crate::cave::request::FORCED_BRANCH;
use crate::cave::spec::Spec;
use crate::cave::steps::dig::Dug;
use crate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};

/// A chamber is entered on the side where the walk from the start is this many steps from its centre.
const WAY_IN: usize = 6;

impl Stager<'_> {
    /// The main route's chambers, but for the first and a guardian's, in the order in which they
    /// should be tried. One that lies far along the route from any fight is likely to come early.
    pub(super) fn route_chambers(&self, dice: &mut Dice) -> Vec<usize> {
        let Dug { layout, purposes, .. } = &*self.dug;
        let arena = self.spec.ends_in_arena.then_some(layout.exit);
        let posts = self.population.creatures.iter().map(|spawn| spawn.at);
        let taken: Vec<usize> = (posts.chain(arena).chain([layout.start]))
            .filter(|&at| layout.area(at).branch.is_none())
            .map(|at| layout.area_at[at].into())
            .collect();
        // The route's areas are numbered in the order in which they are reached.
        let gap = |area: usize| taken.iter().map(|other| other.abs_diff(area)).min().unwrap_or(1);
        let mut left: Vec<usize> = (0..layout.areas.len()).collect();
        left.retain(|&area| {
            let is_open = matches!(layout.areas[area].region, Region::Start | Region::Lock(_));
            is_open && purposes[area].is_shared() && layout.areas[area].branch.is_none()
        });
        let mut order = vec![];
        while let Some(next) = dice.weighted(0..left.len(), |&at| gap(left[at]).pow(2) as i32) {
            order.push(left.remove(next));
        }
        order
    }

    /// The innermost chamber of each side branch that is not kept for a camp, a vault or a flood.
    pub(super) fn branch_chambers(&self, dice: &mut Dice) -> Vec<usize> {
        let (spec, layout) = (self.spec, &self.dug.layout);
        let is_free = |&branch: &u8| {
            spec.rolled_camp(branch).is_none()
                && spec.flood_branch() != Some(branch)
                && (branch != FORCED_BRANCH || spec.vault.is_none())
        };
        let innermost = |branch| layout.areas.iter().rposition(|area| area.branch == Some(branch));
        let mut chambers: Vec<usize> =
            (0..layout.branches.len() as u8).filter(is_free).filter_map(innermost).collect();
        dice.shuffle(&mut chambers);
        chambers
    }

    /// The side of a chamber from which a player comes.
    pub(super) fn way_into(&self, area: usize) -> Dir {
        let mut at = self.dug.layout.areas[area].centre;
        for _ in 0..WAY_IN {
            at = self.step_back[at].map_or(at, |dir| at.step(dir));
        }
        self.dug.middles[area].facing(at)
    }

    /// The tiles that an encounter in `area` may not change. The post of the keeper of the lock
    /// `moved_lock` is not among them, because that keeper joins the encounter.
    pub(super) fn fixed_tiles(&self, area: usize, moved_lock: Option<usize>) -> Grid<bool> {
        let (spec, Dug { layout, rooms, .. }) = (self.spec, &*self.dug);
        let mut fixed = layout.terrain.filled_like(false);
        let moved = moved_lock.and_then(|lock| layout.locks[lock].keeper_post());
        let flooded = layout.puzzles.iter().flat_map(|puzzle| puzzle.flooded_tiles()).copied();
        // A gate of several tiles keeps the rock along it.
        let gates = layout.locks.iter().flat_map(|lock| &lock.gate).flat_map(|at| at.disc(1));
        for at in layout.fixtures().filter(|&at| Some(at) != moved).chain(flooded).chain(gates) {
            fixed[at] = true;
        }
        let walls = rooms.iter().flat_map(|&(room, placement)| {
            let [first, last] = spec.rooms[room].corners(placement);
            let row = move |y| (first.x - 1..=last.x + 1).map(move |x| Pos::new(x, y));
            (first.y - 1..=last.y + 1).flat_map(row)
        });
        for at in walls.chain(rock_kept_for_camps(spec, layout, area)) {
            if fixed.contains(at) {
                fixed[at] = true;
            }
        }
        fixed
    }
}

/// The ground into which other branches' camps and vaults may yet grow, and the wall round it.
fn rock_kept_for_camps(spec: &Spec, layout: &Layout, area: usize) -> impl Iterator<Item = Pos> {
    let own = layout.areas[area].branch;
    let others = (0..).zip(&layout.branches).filter(move |&(index, _)| Some(index) != own);
    let discs = others.filter_map(|(index, one)| one.camp_centre.zip(spec.camp_radius(index)));
    discs
        .flat_map(|(centre, radius)| centre.disc(radius + 2))
        .filter(|&at| layout.terrain_at(at).is_solid())
}

/// For each tile of the cave, the first step of the shortest way back to the start. Shortcuts and
/// ledges are left out, since a player does not first arrive by them.
pub(super) fn steps_back_to_start(layout: &Layout) -> Grid<Option<Dir>> {
    let mut is_open = layout.terrain.map(|terrain| terrain.is_walkable());
    let shortcuts = layout.shortcuts.iter().filter(|one| !layout.ends_a_way(one));
    let barred = shortcuts.map(|one| one.gate).chain(layout.ledges.iter().map(|one| one.at));
    barred.chain([layout.start]).for_each(|at| is_open[at] = false);
    let mut step_back = layout.terrain.filled_like(None);
    let mut queue = VecDeque::from([layout.start]);
    while let Some(at) = queue.pop_front() {
        for dir in Dir::ALL {
            if std::mem::take(&mut is_open[at.step(dir)]) {
                step_back[at.step(dir)] = Some(dir.opposite());
                queue.push_back(at.step(dir));
            }
        }
    }
    step_back
}
