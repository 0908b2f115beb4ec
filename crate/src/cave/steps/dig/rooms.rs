//! Stamps the puzzle chambers and the set piece. Each claims its whole rectangle, so that it keeps
//! a wall all round but for its two doors.

use super::{Digger, DugChamber};
use crate::cave::model::{PuzzleChamber, SetPiece};
use crate::cave::room::{Placement, Room, RoomContents};
use crate::cave::steps::plan::Purpose;
use crate::grid::Pos;
use crate::terrain::Terrain;

impl<'a> Digger<'a> {
    /// The room that a chamber is, if it is one.
    pub(super) fn room_of(&self, dug: &DugChamber) -> Option<(&'a Room, Placement)> {
        let Purpose::Room { index, heading } = dug.plan.purpose else { return None };
        Some((&self.spec.rooms[index], Placement { centre: dug.plan.centre, heading }))
    }

    /// Stamps a room, or digs the one tile of its porch.
    pub(super) fn stamp_room(&mut self, chamber: usize) {
        let dug = &self.chambers[chamber];
        let (centre, area) = (dug.plan.centre, dug.area);
        let Some((room, placement)) = self.room_of(dug) else {
            self.carve(centre, area);
            self.chambers[chamber].floor = vec![centre];
            return;
        };
        for tile in room.terrain.positions() {
            let (at, terrain) = (room.place(placement, tile), room.terrain[tile]);
            self.layout.terrain[at] = terrain;
            if matches!(terrain, Terrain::Rock | Terrain::Pillar) {
                self.claim(at, area);
            }
            self.layout.area_at[at] = area;
        }
        // Only the entrance is sure to be free, so it stands for the room's floor and centre.
        self.chambers[chamber].floor = vec![room.place(placement, room.entrance)];
        if let RoomContents::SetPiece(floor) = &room.contents {
            self.layout.set_piece = Some(SetPiece { name: floor.name.clone(), area });
        }
    }

    /// Opens the wall between each porch and its room, which follows it in the plan.
    pub(super) fn open_doorways(&mut self) {
        for chamber in 1..self.chambers.len() {
            if let Purpose::Room { heading, .. } = self.chambers[chamber].plan.purpose {
                let porch = &self.chambers[chamber - 1];
                self.carve(porch.plan.centre.step(heading), porch.area);
            }
        }
    }

    /// A puzzle chamber's board as it lies in the cave, and its entrance.
    pub(super) fn puzzle_in(&self, dug: &DugChamber) -> Option<(PuzzleChamber, Pos)> {
        let (room, placement) = self.room_of(dug)?;
        let RoomContents::Puzzle(kind, made) = &room.contents else { return None };
        let chamber = PuzzleChamber {
            kind: *kind,
            corner: room.corners(placement)[0],
            board: made.board.turned(placement.heading as u8),
            par: made.par,
        };
        Some((chamber, room.place(placement, room.entrance)))
    }
}
