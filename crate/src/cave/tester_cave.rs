//! The cave that the tester page shows: a bare one of a chosen size, with the maze that it was made
//! from.

use std::ops::RangeInclusive;

use serde::Serialize;
use tsify::Tsify;

use super::model::{Cave, Layout, Population, Region};
use super::request::CaveRequest;
use super::spec::Spec;
use super::steps::dig;
use super::steps::plan::maze_lock::LockStep;
use super::steps::plan::{self, CavePlan};
use super::{route, solver};
use crate::content::{Content, Figure};
use crate::dice::Seed;
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// The numbers of rooms that can be asked for. Each lock needs an emblem of its own, and there is
/// one lock fewer than there are rooms.
pub fn sizes(content: &Content) -> RangeInclusive<u32> {
    2..=content.emblems.len() as u32 + 1
}

pub struct TesterCave {
    /// The cave has keys and doors, but no side branch, creature, item or trap.
    pub cave: Cave,
    pub chart: Chart,
}

/// What the tester draws: the tree, the steps that locked it, and the map.
#[derive(Serialize, Tsify)]
pub struct Chart {
    /// The tree's nodes. A parent comes before its children.
    pub nodes: Vec<ChartNode>,
    pub keys: Vec<ChartKey>,
    pub steps: Vec<ChartStep>,
    pub width: i32,
    pub height: i32,
    /// The terrain of each tile, row by row, numbered as in a snapshot.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub terrain: Vec<u8>,
    /// Row by row, the `area` of each tile, or 0 for rock.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub areas: Vec<u8>,
    pub shortcuts: Vec<Pos>,
    pub start: Pos,
    pub exit: Pos,
    /// The tiles of the room with no key, without the tunnel that leads to it.
    pub goal_room: Vec<Pos>,
    pub route_steps: u32,
    pub retraced_steps: u32,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ChartNode {
    pub index: String,
    pub area: u8,
    pub centre: Pos,
    /// The last key that is needed to get here.
    pub behind: Option<u8>,
}

#[derive(Serialize, Tsify)]
pub struct ChartKey {
    pub name: String,
    pub emblem: Figure,
    pub at: Pos,
    pub door: Pos,
}

#[derive(Serialize, Tsify)]
pub struct ChartStep {
    pub did: LockStep,
    /// The `doors` list after the step.
    pub doors: Vec<String>,
}

impl TesterCave {
    /// Returns `None` if `rooms` is not one of the [`sizes`], or if no attempt passes the solver.
    pub fn new(content: &Content, seed: &Seed, rooms: u32) -> Option<Self> {
        let locks = sizes(content).contains(&rooms).then(|| rooms as i32 - 1)?;
        let (plan, cave) = make(content, seed, locks, 1 + locks * 2 / 3)?;
        let chart = Chart::new(content, plan, &cave.layout, route::measure(content, &cave)?);
        Some(Self { cave, chart })
    }
}

/// Makes and solves a cave of this size, and counts its chambers. The scaling benchmark times this.
pub fn count_chambers(content: &Content, seed: &Seed, locks: i32, halls: i32) -> Option<usize> {
    make(content, seed, locks, halls).map(|(plan, _)| plan.chambers.len())
}

fn make(content: &Content, seed: &Seed, locks: i32, halls: i32) -> Option<(CavePlan, Cave)> {
    let request = CaveRequest { has_two_ways: false, ..CaveRequest::at_depth(content, seed, 1) };
    let lock_kinds = vec![(LockKind::Key, false)];
    let bare =
        Spec { alcove_percent: 0, ledge_percent: 0, secret_percent: 0, ..Spec::roll(&request) };
    let spec = Spec { locks, halls, lock_kinds, ..bare };
    (0..content.caves.fallback.after_attempts).find_map(|attempt| {
        let spec = spec.for_attempt(attempt);
        let plan = plan::main_route(&spec)?;
        let cave =
            Cave { layout: dig::dig(&plan, &spec)?.layout, population: Population::default() };
        solver::solve(&cave).is_ok().then_some((plan, cave))
    })
}

impl Chart {
    fn new(content: &Content, plan: CavePlan, layout: &Layout, route: route::RouteStats) -> Self {
        let nodes = plan.maze.nodes().iter().zip(&plan.chamber_of).map(|(node, &chamber)| {
            let area = &layout.areas[chamber + 1];
            let behind = if let Region::Lock(key) = area.region { Some(key) } else { None };
            ChartNode {
                index: node.index.clone(),
                area: chamber as u8 + 1,
                centre: area.centre,
                behind,
            }
        });
        let keys = layout.locks.iter().map(|lock| {
            let emblem = &content.emblems[&lock.emblem];
            let (at, door) = (lock.openers[0], lock.gate[0]);
            ChartKey { name: emblem.name.clone(), emblem: emblem.figure.clone(), at, door }
        });
        let (goal, radius) =
            (layout.area(layout.exit), plan.chambers.last().map_or(0, |room| room.radius));
        let goal_room = goal.centre.disc(radius).filter(|&at| layout.area(at) == goal);
        let steps = plan.locking.steps.into_iter().map(|(did, doors)| ChartStep { did, doors });
        Self {
            nodes: nodes.collect(),
            keys: keys.collect(),
            steps: steps.collect(),
            width: layout.terrain.width(),
            height: layout.terrain.height(),
            terrain: layout.terrain.cells().iter().map(|&terrain| terrain as u8).collect(),
            shortcuts: layout.shortcuts.iter().map(|shortcut| shortcut.gate).collect(),
            start: layout.start,
            exit: layout.exit,
            goal_room: goal_room.chain([layout.exit]).collect(),
            areas: layout.area_at.cells().to_vec(),
            route_steps: route.steps,
            retraced_steps: route.retraced,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_cave_has_its_keys_and_doors_where_the_tree_has_them() {
        let content = Content::builtin();
        for (rooms, number) in sizes(&content).flat_map(|rooms| (0..30).map(move |n| (rooms, n))) {
            let seed = Seed::new(&number.to_string()).unwrap();
            let TesterCave { cave, chart } = TesterCave::new(&content, &seed, rooms).unwrap();
            let node_at = |at| {
                let node = chart.nodes.iter().find(|node| node.area == cave.layout.area_at[at]);
                &node.unwrap().index
            };
            assert_eq!(chart.keys.len() as u32, rooms - 1);
            for step in &chart.steps {
                match &step.did {
                    LockStep::PutKey { index, key } => {
                        assert_eq!(node_at(chart.keys[*key as usize].at), index)
                    }
                    LockStep::Locked { index, key } => {
                        assert_eq!(node_at(chart.keys[*key as usize].door), index)
                    }
                    LockStep::Goal { index } => assert_eq!(node_at(cave.layout.exit), index),
                    LockStep::Chose { .. } => {}
                }
            }
        }
    }

    #[test]
    fn a_cave_of_fifty_chambers_is_made_and_solved() {
        let content = Content::builtin();
        for number in 0..20 {
            let seed = Seed::new(&number.to_string()).unwrap();
            assert!(
                count_chambers(&content, &seed, 11, 29).is_some_and(|made| made > 45),
                "{number}"
            );
        }
    }

    #[test]
    fn a_size_out_of_range_is_refused() {
        let (content, seed) = (Content::builtin(), Seed::new("1").unwrap());
        assert!(
            [0, 1, 13, u32::MAX]
                .iter()
                .all(|&rooms| TesterCave::new(&content, &seed, rooms).is_none())
        );
    }
}
