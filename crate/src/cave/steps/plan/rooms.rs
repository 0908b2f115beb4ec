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
/// A puzzle is this many times as likely to come after any one gate as before the first.
const LATER_PUZZLES: i32 = 3;
/// A room is this many times as likely to go on a path that has none yet.
const SPREAD: i32 = 12;
/// The weight that the paths between two gates share. Most counts of paths divide it.
const LEG_WEIGHT: i32 = 60;

/// For each room, the node that it leads to. A puzzle may lie on any leg, so it often stands between
/// a door that has been seen and its key. The set piece is on the way from the root to the goal, so
/// that nobody has to come back through its dangers.
pub fn choose_nodes(locking: &Locking, spec: &Spec, dice: &mut Dice) -> Vec<Index> {
    let goal = locking.legs.last().map_or("", |leg| &leg.room);
    let paths = locking.legs.iter().enumerate().flat_map(|(gates, leg)| {
        let levels = leg.from.len()..=leg.room.len();
        let share = (LEG_WEIGHT / levels.clone().count() as i32).max(1);
        levels.map(move |level| (&leg.room[..level], gates, share))
    });
    let mut nodes: Vec<Index> = vec![];
    for room in spec.rooms.iter() {
        let weight = |&(index, gates, share): &(&str, usize, i32)| {
            let odds = match room.is_puzzle() {
                true if gates > 0 => share * LATER_PUZZLES,
                true => share,
                false => share * i32::from(goal.starts_with(index)),
            };
            if nodes.iter().any(|node| node == index) { odds } else { odds * SPREAD }
        };
        let chosen = dice.weighted(paths.clone(), weight);
        nodes.push(chosen.map_or("", |(index, ..)| index).into());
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
