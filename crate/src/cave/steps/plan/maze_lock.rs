//! Puts keys and doors in a maze, so that each key lies before its own door and behind the previous
//! one.
//!
//! `choose` picks one of a node's paths, and adds the others to the list `doors`. `generate` follows
//! `choose` down to a room. If `doors` is empty, that room is the goal. Otherwise the room gets a
//! key, one entry is taken from `doors` and locked with that key, and the descent goes on from
//! there. So the locks open in one order. The loop is bounded by the number of nodes.

use serde::Serialize;
use tsify::Tsify;

use super::maze::{self, Index, Maze};
use crate::dice::Dice;

/// One thing that `generate` did, for the tester to replay. Keys count from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum LockStep {
    Chose { index: String, picked: String },
    PutKey { index: String, key: u8 },
    Locked { index: String, key: u8 },
    Goal { index: String },
}

/// A walk from the root, or from the door of the previous key, down to a room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Index,
    pub room: Index,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Locking {
    /// Key n lies in the room of leg n, and opens leg n + 1. The last room is the goal.
    pub legs: Vec<Leg>,
    /// Each step, with `doors` as it left them.
    pub steps: Vec<(LockStep, Vec<Index>)>,
}

/// Some path leads to no node, so `generate` visited every node without finding the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MalformedMaze;

enum Pick {
    Path(Index),
    Room,
}

struct MazeLock<'a> {
    maze: &'a Maze,
    dice: &'a mut Dice,
    /// The paths that were not taken, and are yet to be locked.
    doors: Vec<Index>,
}

/// Locks the maze. Each extra path between a door and the last key makes that door
/// `far_door_percent` as likely to be locked next.
pub fn generate(
    maze: &Maze,
    far_door_percent: i32,
    dice: &mut Dice,
) -> Result<Locking, MalformedMaze> {
    let mut lock = MazeLock { maze, dice, doors: vec![] };
    let mut locking = Locking::default();
    let (mut from, mut index) = (Index::new(), Index::new());
    for _ in maze.nodes() {
        if let Pick::Path(picked) = lock.choose(&index) {
            let step = LockStep::Chose { index, picked: picked.clone() };
            locking.steps.push((step, lock.doors.clone()));
            index = picked;
            continue;
        }
        let key = locking.legs.len() as u8;
        locking.legs.push(Leg { from, room: index.clone() });
        if lock.doors.is_empty() {
            locking.steps.push((LockStep::Goal { index }, vec![]));
            return Ok(locking);
        }
        locking.steps.push((LockStep::PutKey { index: index.clone(), key }, lock.doors.clone()));
        index = lock.take_door(&index, far_door_percent);
        locking.steps.push((LockStep::Locked { index: index.clone(), key }, lock.doors.clone()));
        from = index.clone();
    }
    Err(MalformedMaze)
}

impl MazeLock<'_> {
    fn choose(&mut self, index: &str) -> Pick {
        let paths = self.maze.find(index).map_or(0, |node| self.maze.nodes()[node].paths);
        if paths == 0 {
            return Pick::Room;
        }
        let picked = self.dice.index(paths.into()) as u8;
        let others = (0..paths).filter(|&path| path != picked);
        self.doors.extend(others.map(|path| maze::child(index, path)));
        Pick::Path(maze::child(index, picked))
    }

    fn take_door(&mut self, key_room: &str, far_door_percent: i32) -> Index {
        let weight = |&door: &usize| {
            let distance = maze::distance(key_room, &self.doors[door]);
            (0..distance).fold(1 << 16, |weight, _| weight * far_door_percent / 100).max(1)
        };
        let door = self.dice.weighted(0..self.doors.len(), weight).unwrap_or(0);
        self.doors.remove(door)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::maze::Node;
    use super::*;
    use crate::dice::Seed;

    fn dice(seed: u32) -> Dice {
        Seed::new(&seed.to_string()).unwrap().dice("test", 0)
    }

    proptest! {
        #[test]
        fn every_room_but_one_has_a_key_that_lies_before_its_door(
            seed: u32, rooms in 1..40, halls in 0..20,
        ) {
            let dice = &mut dice(seed);
            let maze = Maze::grow(rooms, halls, 30, dice);
            let Locking { legs, steps } = generate(&maze, 50, dice).unwrap();

            let with_paths = |paths| maze.nodes().iter().filter(move |node| node.paths == paths);
            prop_assert_eq!(with_paths(1).count() as i32, halls);
            let mut visited: Vec<_> = legs.iter().map(|leg| &leg.room).collect();
            visited.sort();
            prop_assert_eq!(visited, with_paths(0).map(|node| &node.index).collect::<Vec<_>>());
            let keys = steps.iter().filter(|(step, _)| matches!(step, LockStep::PutKey { .. }));
            prop_assert_eq!(keys.count() as i32, rooms - 1);
            for (key, leg) in legs.iter().enumerate() {
                let mut still_shut = legs[key + 1..].iter().map(|later| &later.from);
                prop_assert!(!still_shut.any(|door| leg.room.starts_with(door)));
            }
        }
    }

    #[test]
    fn a_maze_with_more_paths_than_nodes_is_an_error_and_not_a_hang() {
        let maze = Maze::new(vec![Node { index: "".into(), paths: 3 }]);
        assert_eq!(generate(&maze, 50, &mut dice(0)), Err(MalformedMaze));
    }

    #[test]
    fn favouring_near_doors_shortens_the_walk() {
        let walk = |far_door_percent| -> usize {
            let walk_of = |seed| -> usize {
                let maze = Maze::grow(12, 4, 30, &mut dice(seed));
                let legs = generate(&maze, far_door_percent, &mut dice(seed)).unwrap().legs;
                legs.windows(2).map(|pair| maze::distance(&pair[0].room, &pair[1].room)).sum()
            };
            (0..100).map(walk_of).sum()
        };
        assert!(walk(40) * 100 < walk(100) * 90);
    }
}
