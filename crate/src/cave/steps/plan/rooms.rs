//! Reserves ground on the main route for the stamped rooms: puzzles and the set piece.

use super::maze::Index;
use super::maze_lock::Locking;
use super::placement::TRIES;
use super::{CavePlan, Chamber, Passage, Purpose};
use crate::cave::room::Placement;
use crate::cave::spec::Spec;
use crate::dice::Dice;
use crate::grid::Pos;

/// How far from a room a tunnel's line begins or ends: past the tile in its wall.
pub const DOORSTEP: i32 = 2;
/// How many places that fit are compared for one room.
const CHOICES: usize = 2;
/// A puzzle is this many times as likely to come after any one key as before the first.
const LATER_PUZZLES: i32 = 2;
/// A room is this many times as likely to go on a path that has none yet.
const SPREAD: i32 = 12;
/// The weight that the paths between two gates share. Most counts of paths divide it.
const LEG_WEIGHT: i32 = 60;

/// For each room, the node that it leads to. All are on the way from the root to the goal, so that
/// no room leads to a dead end from which the player must come back through it.
pub fn choose_nodes(locking: &Locking, spec: &Spec, dice: &mut Dice) -> Vec<Index> {
    let goal = locking.legs.last().map_or("", |leg| &leg.room);
    let keys_before = |level: usize| {
        locking.legs.iter().rposition(|leg| goal[..level].starts_with(&leg.from)).unwrap_or(0)
    };
    let mut nodes: Vec<Index> = vec![];
    for room in spec.rooms.iter() {
        // The first leg usually has most of the paths, so the odds are by leg and not by path.
        let weight = |&level: &usize| {
            let keys = keys_before(level);
            let paths = (0..=goal.len()).filter(|&other| keys_before(other) == keys).count();
            let is_free = nodes.iter().all(|node| node.len() != level);
            (LEG_WEIGHT / paths as i32).max(1)
                * if room.is_puzzle() && keys > 0 { LATER_PUZZLES } else { 1 }
                * if is_free { SPREAD } else { 1 }
        };
        let level = dice.weighted(0..=goal.len(), weight);
        nodes.push(goal[..level.unwrap_or(0)].into());
    }
    nodes
}

impl CavePlan {
    /// Adds a porch beside `parent`, and the room behind it. Returns the room's chamber.
    pub(super) fn add_room(
        &mut self,
        parent: usize,
        index: usize,
        passage: Passage,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<usize> {
        let (porch, room) = (0..TRIES)
            .filter_map(|_| self.try_place_room(parent, index, spec, dice))
            .take(CHOICES)
            .min_by_key(|(_, room)| room.centre.distance_squared(Pos::default()))?;
        let porch = self.attach(parent, porch, passage, spec);
        Some(self.attach(porch, room, Passage::Doorway, spec))
    }

    /// Turns the room so that it leads on the way that its tunnel was going.
    fn try_place_room(
        &self,
        parent: usize,
        index: usize,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<(Chamber, Chamber)> {
        let (drawn, point) = (&spec.rooms[index], Chamber::blob(self.region(), 0));
        let porch = Chamber { purpose: Purpose::Porch, ..point };
        let porch = self.try_place_beside(parent, porch, spec, dice)?;
        let hub = self.chambers[parent].centre + self.way_out(parent, spec).unwrap_or_default();
        let heading = hub.facing(porch.centre);
        let at_origin = Placement { centre: Pos::default(), heading };
        let room = Chamber {
            centre: porch.centre + heading.offset() * DOORSTEP
                - drawn.place(at_origin, drawn.entrance),
            corners: drawn.corners(at_origin),
            purpose: Purpose::Room { index, heading },
            ..point
        };
        // The next chamber will need ground beyond the far door.
        let radius = spec.style.radius.high;
        let exit = room.centre + drawn.place(at_origin, drawn.exit);
        let centre = exit + heading.offset() * (radius + spec.style.tunnel.low);
        let next = Chamber { centre, radius, ..point };
        (self.has_space_for(&room) && self.has_space_for(&next)).then_some((porch, room))
    }

    /// If the chamber is a stamped room, the offset from its centre to the tile beyond its far door.
    pub(super) fn way_out(&self, chamber: usize, spec: &Spec) -> Option<Pos> {
        let Purpose::Room { index, heading } = self.chambers[chamber].purpose else { return None };
        let room = &spec.rooms[index];
        let exit = room.place(Placement { centre: Pos::default(), heading }, room.exit);
        Some(exit + heading.offset() * DOORSTEP)
    }
}
