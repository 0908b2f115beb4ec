//! Places the main route's chambers in the order in which a player meets them.

use super::maze::{self, Index};
use super::{CavePlan, Chamber, Passage};
use crate::cave::spec::Spec;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// How many places are tried for a chamber before its tree is given up.
pub(super) const TRIES: usize = 40;
/// How many places that fit are compared for one chamber. More choices pull harder.
const CHOICES_NEAR_DOOR: usize = 6;
const CHOICES: usize = 2;
const CHOICES_WHEN_SPRAWLING: usize = 4;

impl CavePlan {
    /// Places the chambers from one door to the next key, and any shortcut back to that key's door.
    pub(super) fn place_leg(&mut self, number: usize, spec: &Spec, dice: &mut Dice) -> Option<()> {
        let legs = &self.locking.legs;
        let (top, room) = (legs[number].from.len(), legs[number].room.clone());
        let junction: Option<Index> =
            legs.get(number + 1).map(|next| maze::parent(&next.from).into());

        for level in top..=room.len() {
            let index = &room[..level];
            let node = self.maze.find(index)?;
            let mut chamber = Chamber::roll(self.region(), spec, dice);
            // A junction needs enough wall for all its tunnels.
            chamber.radius = chamber.radius.max(2 + i32::from(self.maze.nodes()[node].paths));
            if spec.ends_in_arena && junction.is_none() && level == room.len() {
                (chamber.shape, chamber.radius) =
                    (ChamberShape::Arena, spec.caves.maze.arena_radius);
            }
            // Once past the junction of the next door, the route curls back towards it.
            let passed = junction
                .as_deref()
                .filter(|junction| !room.starts_with(junction) || junction.len() + 1 < level);
            let next_door = passed.and_then(|junction| self.chamber_at(junction));
            let key = number.checked_sub(1).filter(|_| level == top);
            self.place_node(index, chamber, key, next_door, spec, dice)?;
            self.chamber_of[node] = self.chambers.len() - 1;
        }
        let Some(junction) = junction else { return Some(()) };
        let key_room = self.chamber_at(&room)?;
        if self.wide_locks[number] == Some(LockKind::Flood) {
            self.valve_room = Some(key_room);
        }
        self.add_shortcut(key_room, self.chamber_at(&junction)?, spec, dice);
        Some(())
    }

    /// Places all that lies on the way from a node's parent: the gate of `key`, then any stamped
    /// rooms, and last the node's own `chamber`.
    fn place_node(
        &mut self,
        index: &str,
        chamber: Chamber,
        key: Option<usize>,
        next_door: Option<usize>,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<()> {
        let rooms: Vec<usize> =
            (0..spec.rooms.len()).filter(|&room| self.room_nodes[room] == index).collect();
        self.lock_kinds.extend(key.map(|key| self.wide_locks[key]));
        let mut parent = self.chamber_at(maze::parent(index))?;
        let mut passage = if key.is_some() { Passage::Gated } else { Passage::Open };

        let has_two_doors = key.is_some_and(|key| self.wide_locks[key] == Some(LockKind::TwoDoors));
        if index.is_empty() || has_two_doors {
            // The start, and the place where two ways meet, cannot be a stamped room.
            let hall = Chamber::blob(self.region(), ChamberShape::Blob.least_radius() + 1);
            let first =
                Chamber { region: hall.region, ..if rooms.is_empty() { chamber } else { hall } };
            if has_two_doors {
                self.add_two_ways(parent, first, dice)?;
            } else {
                self.chambers.push(first);
            }
            if rooms.is_empty() {
                return Some(());
            }
            (parent, passage) = (self.chambers.len() - 1, Passage::Open);
        }
        for room in rooms {
            parent = self.add_room(parent, room, passage, spec, dice)?;
            passage = Passage::Open;
            if let Some(kind) = spec.rooms[room].lock_kind() {
                self.lock_kinds.push(Some(kind));
                passage = Passage::Gated;
            }
        }
        let chamber = Chamber { region: self.region(), ..chamber };
        let placed = self.find_place(parent, chamber, next_door, spec, dice)?;
        self.attach(parent, placed, passage, spec);
        Some(())
    }

    fn chamber_at(&self, index: &str) -> Option<usize> {
        self.maze.find(index).map(|node| self.chamber_of[node])
    }

    /// Picks a place near the chamber of `next_door`. Without one it leans towards the start, which
    /// keeps maps compact.
    fn find_place(
        &self,
        parent: usize,
        chamber: Chamber,
        next_door: Option<usize>,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        if self.is_sprawling() {
            return self.find_open_place(parent, chamber, spec, dice);
        }
        let (target, choices) = match next_door {
            Some(next_door) => (self.chambers[next_door].centre, CHOICES_NEAR_DOOR),
            None => (Pos::default(), CHOICES),
        };
        (0..TRIES)
            .filter_map(|_| self.try_place_beside(parent, chamber, spec, dice))
            .take(choices)
            .min_by_key(|placed| placed.centre.distance_squared(target))
    }

    /// Picks the place that has the fewest chambers close by.
    fn find_open_place(
        &self,
        parent: usize,
        chamber: Chamber,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        let crowding = |placed: &Chamber| -> i32 {
            let nearness =
                |other: &Chamber| 1_000_000 / other.centre.distance_squared(placed.centre);
            let others = self.chambers.iter().enumerate().filter(|&(index, _)| index != parent);
            others.map(|(_, other)| nearness(other)).sum()
        };
        (0..TRIES)
            .filter_map(|_| self.try_place_beside(parent, chamber, spec, dice))
            .take(CHOICES_WHEN_SPRAWLING)
            .min_by_key(crowding)
    }
}
