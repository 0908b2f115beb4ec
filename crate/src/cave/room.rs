//! A rectangle that is made whole before the cave is, and stamped onto its main route.

use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::{BoardKind, GeneratedBoard, Ground};
use crate::sheet::Floor;
use crate::terrain::Terrain;

/// A room as it is drawn: entered from the south, and left to the north.
pub struct Room {
    pub terrain: Grid<Terrain>,
    /// The tiles just inside its two doors, on its bottom row and its top row.
    pub entrance: Pos,
    pub exit: Pos,
    pub contents: RoomContents,
}

pub enum RoomContents {
    Puzzle(BoardKind, GeneratedBoard),
    /// The sheet of one variant, mirrored as the room is.
    SetPiece(Floor),
}

/// Where a room lies in a cave.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The cave's tile under the room's middle.
    pub centre: Pos,
    /// The way in which a player walks through its doors.
    pub heading: Dir,
}

impl Room {
    /// The room as it is once its board is solved.
    pub fn of_board(kind: BoardKind, made: GeneratedBoard) -> Self {
        let board = &made.board;
        let is_wall = |at| board.ground_at(at) == Ground::Wall;
        let mut terrain = board.ground.filled_like(Terrain::Floor);
        for at in board.ground.positions().filter(|&at| is_wall(at)) {
            let stands_alone = !at.neighbours().into_iter().any(is_wall);
            terrain[at] = if stands_alone { Terrain::Pillar } else { Terrain::Rock };
        }
        let (entrance, exit) = (made.entrance, made.exit);
        Self { terrain, entrance, exit, contents: RoomContents::Puzzle(kind, made) }
    }

    pub fn is_puzzle(&self) -> bool {
        matches!(self.contents, RoomContents::Puzzle(..))
    }

    /// The cave's tile under the room's `tile`.
    pub fn place(&self, Placement { centre, heading }: Placement, tile: Pos) -> Pos {
        let middle = Pos::new(self.terrain.width() / 2, self.terrain.height() / 2);
        centre + heading.opposite().turn(tile - middle)
    }

    /// The north-west and south-east corners of the room as it lies.
    pub fn corners(&self, placement: Placement) -> [Pos; 2] {
        let last = Pos::new(self.terrain.width() - 1, self.terrain.height() - 1);
        let (a, b) = (self.place(placement, Pos::default()), self.place(placement, last));
        [Pos::new(a.x.min(b.x), a.y.min(b.y)), Pos::new(a.x.max(b.x), a.y.max(b.y))]
    }
}
