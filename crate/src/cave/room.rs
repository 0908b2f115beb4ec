//! A rectangle that is made whole before the cave is, and stamped onto its main route.

use crate::grid::{Dir, Grid, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::{BoardKind, GeneratedBoard, Ground, HallGrille, LeverHall};
use crate::sheet::Floor;
use crate::terrain::Terrain;

/// Each room of a lever hall is three tiles square, with a wall of one tile between it and the next.
const HALL_PITCH: i32 = 4;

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
    Levers(LeverHall),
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

    pub fn of_hall(hall: LeverHall) -> Self {
        let size = hall_room_centre(&hall, hall.levers.len() - 1) + Pos::new(2, 2);
        let mut terrain = Grid::new(size.x, size.y, Terrain::Rock);
        let is_floor = |at: &Pos| (at.x + 1) % HALL_PITCH != 0 && (at.y + 1) % HALL_PITCH != 0;
        let grilles = hall.grilles.iter().map(|grille| hall_grille_tile(&hall, grille));
        for at in terrain.positions().filter(is_floor).chain(grilles) {
            terrain[at] = Terrain::Floor;
        }
        let entrance = hall_room_centre(&hall, hall.entrance).step(Dir::South);
        let exit = hall_room_centre(&hall, hall.goal).step(Dir::North);
        Self { terrain, entrance, exit, contents: RoomContents::Levers(hall) }
    }

    /// If the room is a puzzle, the kind of the lock whose gate is its far door.
    pub fn lock_kind(&self) -> Option<LockKind> {
        match self.contents {
            RoomContents::Puzzle(..) => Some(LockKind::Chamber),
            RoomContents::Levers(_) => Some(LockKind::Levers),
            RoomContents::SetPiece(_) => None,
        }
    }

    pub fn is_puzzle(&self) -> bool {
        self.lock_kind().is_some()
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

/// The tile of a hall, as it is drawn, on which the lever or the switch of that room stands.
pub fn hall_room_centre(hall: &LeverHall, room: usize) -> Pos {
    let cell = Pos::new((room % hall.columns) as i32, (room / hall.columns) as i32);
    cell * HALL_PITCH + Pos::new(1, 1)
}

pub fn hall_grille_tile(hall: &LeverHall, grille: &HallGrille) -> Pos {
    let [near, far] = grille.rooms.map(|room| hall_room_centre(hall, room));
    near + near.facing(far).offset() * (HALL_PITCH / 2)
}
