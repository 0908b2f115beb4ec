//! Numbers the rooms that a lever lock's grilles part, so that a player who cannot see the map can
//! be told of them, and can name them.

use super::lookup::player_position;
use crate::cave::PuzzleKind;
use crate::game::{PuzzleView, Snapshot, ThingKind, ThingView};
use crate::grid::{Cell, Grid, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

pub struct LeverRooms<'a> {
    /// The lock's levers, grilles and switch, in reading order.
    parts: Vec<&'a ThingView>,
    /// The number of each tile's room, from 1. It is 0 for a tile of no room.
    room_at: Grid<usize>,
    pub count: usize,
    here: Pos,
}

pub fn place(thing: &ThingView) -> Pos {
    Pos::new(thing.x, thing.y)
}

impl<'a> LeverRooms<'a> {
    /// The rooms of the lever lock that the player has met and not yet solved, if there is one.
    pub fn nearest(view: &'a Snapshot) -> Option<Self> {
        let locks = view.puzzles.iter().filter(|puzzle| puzzle.kind == PuzzleKind::Levers);
        let nearest = locks.min_by_key(|puzzle| puzzle.at.steps_to(player_position(view)));
        nearest.map(|puzzle| Self::of(view, puzzle))
    }

    pub fn of(view: &'a Snapshot, puzzle: &PuzzleView) -> Self {
        let is_part = |thing: &&ThingView| {
            matches!(thing.kind, ThingKind::Lever | ThingKind::Grille | ThingKind::Switch)
                && puzzle.parts.contains(&place(thing))
        };
        let mut parts: Vec<&ThingView> = view.things.iter().filter(is_part).collect();
        parts.stable_sort_by_key(|part| (part.kind == ThingKind::Grille, part.y, part.x));
        let mut unclaimed = floor_between_grilles(view);
        let (mut room_at, mut count) = (unclaimed.filled_like(0), 0);
        // A room with no lever and no switch is found from the grille that leads to it.
        for first in parts.iter().flat_map(|part| place(part).neighbours()) {
            count += usize::from(unclaimed.get(first) == Some(true));
            let mut edge = vec![first];
            while let Some(at) = edge.pop() {
                if unclaimed.get(at) == Some(true) {
                    (unclaimed[at], room_at[at]) = (false, count);
                    edge.extend(at.neighbours());
                }
            }
        }
        Self { parts, room_at, count, here: player_position(view) }
    }

    pub fn parts(&self, kind: ThingKind) -> impl Iterator<Item = &'a ThingView> {
        self.parts.iter().copied().filter(move |part| part.kind == kind)
    }

    /// The levers and the switch that stand in `room`.
    pub fn contents(&self, room: usize) -> impl Iterator<Item = &'a ThingView> {
        self.parts.iter().copied().filter(move |part| self.room_at[place(part)] == room && room > 0)
    }

    /// The room of a tile, or for a grille's tile the rooms on either side, lowest first.
    pub fn rooms_at(&self, at: Pos) -> Vec<usize> {
        let touches = |&room: &usize| match self.room_at[at] {
            0 => at.neighbours().iter().any(|&side| self.room_at.get(side) == Some(room)),
            own => own == room,
        };
        (1..=self.count).filter(touches).collect()
    }

    /// The rooms that the player can walk to now, with their own, in order.
    pub fn in_reach(&self) -> Vec<usize> {
        let mut reached = self.rooms_at(self.here);
        for _ in 0..self.count {
            for grille in self.parts(ThingKind::Grille).filter(|grille| !grille.blocks) {
                let sides = self.rooms_at(place(grille));
                if sides.iter().any(|side| reached.contains(side)) {
                    reached.retain(|room| !sides.contains(room));
                    reached.extend(sides);
                }
            }
        }
        (1..=self.count).filter(|room| reached.contains(room)).collect()
    }

    pub fn can_reach(&self, part: &ThingView) -> bool {
        self.in_reach().contains(&self.room_at[place(part)])
    }
}

/// Known ground that can be walked on. Any grille, open or shut, ends a room.
fn floor_between_grilles(view: &Snapshot) -> Grid<bool> {
    let mut floor = Grid::new(view.map.width, view.map.height, false);
    for (at, &byte) in floor.positions().zip(view.map.terrain.iter()) {
        floor[at] = Terrain::from_byte(byte).is_some_and(Terrain::is_walkable);
    }
    let ends = view.things.iter().filter(|thing| thing.blocks || thing.kind == ThingKind::Grille);
    ends.for_each(|thing| floor[place(thing)] = false);
    floor
}
