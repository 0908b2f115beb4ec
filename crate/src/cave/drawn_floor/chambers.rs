//! Finds a drawn floor's puzzle chambers. Each is the walled ground between a doorway and its gate,
//! or else the walled ground on which the start lies.

use super::limits::{self, MOST_CHAMBER_TILES};
use super::problem::Problem;
use crate::cave::model::PuzzleChamber;
use crate::cave::stamps::thing::ResolvedThing;
use crate::grid::{Grid, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::{Board, Ground};
use crate::sheet::{MarkedGround, Piece, Sheet};
use crate::terrain::Terrain;

pub(super) struct DrawnChamber {
    pub pair: u8,
    pub entrance: Pos,
    /// Its par is 0 until `proof` has found it.
    pub chamber: PuzzleChamber,
}

/// The ground that is joined to one tile, and the gates, doorways and the like at which it ends.
struct Enclosure {
    /// The first is the tile from which it was found.
    tiles: Vec<Pos>,
    doors: Vec<Pos>,
}

/// Takes each chamber's board off the sheet. That leaves plain floor, with the lock's opener on the
/// entrance, as in a generated cave.
pub(super) fn lift(
    sheet: &mut Sheet,
    things: &[(Pos, ResolvedThing)],
    marks: &Grid<Option<MarkedGround>>,
) -> Result<Vec<DrawnChamber>, Problem> {
    let mut found: Vec<(u8, Option<Pos>, Vec<Pos>)> = vec![];
    for (gate, piece) in sheet.pieces() {
        let &Piece::Gate(LockKind::Chamber, pair) = piece else { continue };
        if found.iter().all(|other| other.0 != pair) {
            let doorway = sheet.find(&Piece::Opener(LockKind::Chamber, pair));
            found.push((pair, doorway, room_before(sheet, gate, doorway)?));
        }
    }
    limits::check_chambers(found.len(), found.iter().map(|one| one.2.len()).sum())?;

    let (mut chambers, mut is_on_board) = (vec![], marks.filled_like(false));
    for (pair, doorway, tiles) in found {
        let (entrance, chamber) = (tiles[0], read_board(sheet, &tiles, things, marks)?);
        for at in tiles {
            sheet.paint(at, Terrain::Floor);
            is_on_board[at] = true;
        }
        if let Some(doorway) = doorway {
            sheet.place(doorway, Piece::Doorway);
            sheet.place(entrance, Piece::Opener(LockKind::Chamber, pair));
        }
        chambers.push(DrawnChamber { pair, entrance, chamber });
    }

    let pieces = things.iter().filter(|(_, thing)| matches!(thing, ResolvedThing::BoardPiece(..)));
    let ground = marks.positions().filter(|&at| matches!(marks[at], Some(MarkedGround::Board(_))));
    match pieces.map(|&(at, _)| at).chain(ground).find(|&at| !is_on_board[at]) {
        Some(stray) => Err(Problem::new("outside_a_chamber", stray, "")),
        None => Ok(chambers),
    }
}

/// The tiles of the chamber that `gate` leads out of, with its entrance first.
fn room_before(sheet: &Sheet, gate: Pos, doorway: Option<Pos>) -> Result<Vec<Pos>, Problem> {
    let start = sheet.find(&Piece::Start).unwrap_or_default();
    let is_its_gate = |&at: &Pos| sheet.piece(at) == sheet.piece(gate);
    let has_its_gate = |room: &Enclosure| room.doors.iter().any(is_its_gate);
    let room = match doorway {
        Some(doorway) => {
            let is_beyond_doorway = |room: &Enclosure| {
                let sides = doorway.neighbours().into_iter();
                !room.tiles.contains(&start)
                    && sides.filter(|side| room.tiles.contains(side)).count() == 1
            };
            let rooms = doorway.neighbours().into_iter().filter_map(|side| enclosure(sheet, side));
            (rooms.filter(has_its_gate).filter(is_beyond_doorway))
                .min_by_key(|room| room.tiles.len())
                .ok_or_else(|| Problem::new("open_chamber", doorway, MOST_CHAMBER_TILES))?
        }
        None => (enclosure(sheet, start).filter(has_its_gate))
            .ok_or_else(|| Problem::new("no_doorway", gate, ""))?,
    };
    match room.doors.into_iter().find(|at| Some(*at) != doorway && !is_its_gate(at)) {
        Some(door) => Err(Problem::new("third_door", door, "")),
        None => Ok(room.tiles),
    }
}

/// Returns `None` if `from` cannot be part of a chamber, or is joined to too much ground.
fn enclosure(sheet: &Sheet, from: Pos) -> Option<Enclosure> {
    let terrain = sheet.terrain();
    let is_ground = |at| terrain.get(at).is_some_and(|it| it.is_walkable() || it == Terrain::Lava);
    let is_door = |at| {
        sheet.piece(at).is_some_and(|piece| {
            piece.is_threshold() || matches!(piece, Piece::Opener(LockKind::Chamber, _))
        })
    };
    if !is_ground(from) || is_door(from) {
        return None;
    }
    let mut room = Enclosure { tiles: vec![from], doors: vec![] };
    let (mut met, mut done) = (terrain.filled_like(false), 0);
    met[from] = true;
    while let Some(&at) = room.tiles.get(done) {
        done += 1;
        for next in at.neighbours() {
            if is_ground(next) && !std::mem::replace(&mut met[next], true) {
                if is_door(next) { &mut room.doors } else { &mut room.tiles }.push(next);
            }
        }
        if done > MOST_CHAMBER_TILES {
            return None;
        }
    }
    Some(room)
}

fn read_board(
    sheet: &Sheet,
    tiles: &[Pos],
    things: &[(Pos, ResolvedThing)],
    marks: &Grid<Option<MarkedGround>>,
) -> Result<PuzzleChamber, Problem> {
    let entrance = tiles[0];
    let (corner, last) = tiles.iter().fold((entrance, entrance), |(low, high), at| {
        (Pos::new(low.x.min(at.x), low.y.min(at.y)), Pos::new(high.x.max(at.x), high.y.max(at.y)))
    });
    let size = last - corner + Pos::new(1, 1);
    limits::check_chamber_size(size, entrance)?;
    let mut board = Board::new(Grid::new(size.x, size.y, Ground::Wall), vec![]);
    for &at in tiles {
        board.ground[at - corner] = match (marks[at], sheet.terrain()[at]) {
            (Some(MarkedGround::Low), _) => return Err(Problem::new("inside_a_chamber", at, "")),
            (Some(MarkedGround::Board(ground)), _) => ground,
            (None, Terrain::Ice) => Ground::Ice,
            (None, Terrain::Lava) => Ground::Lava,
            (None, _) => Ground::Floor,
        };
    }
    for (at, thing) in things {
        add_thing(&mut board, *at - corner, thing).map_err(|code| Problem::new(code, *at, ""))?;
    }
    let is_firm = matches!(board.ground[entrance - corner], Ground::Floor | Ground::Plate);
    if !is_firm || board.piece_at(entrance - corner).is_some() {
        return Err(Problem::new("blocked_entrance", entrance, ""));
    }
    if board.is_solved() {
        return Err(Problem::new("nothing_to_solve", entrance, ""));
    }
    Ok(PuzzleChamber { kind: board.kind(), corner, board, par: 0 })
}

/// Adds a thing that is one of the board's pieces, and fails for one that may not be on `tile`.
fn add_thing(board: &mut Board, tile: Pos, thing: &ResolvedThing) -> Result<(), &'static str> {
    let ground = board.ground_at(tile);
    match *thing {
        _ if ground == Ground::Wall => return Ok(()),
        ResolvedThing::BoardPiece(piece, drained_pool) => {
            board.pieces.push((tile, piece));
            if let Some(pool) = drained_pool {
                board.drained[usize::from(pool)] = true;
            }
        }
        ResolvedThing::Piece(Piece::Start)
        | ResolvedThing::Creature(..)
        | ResolvedThing::Item(_) => {}
        _ => return Err("inside_a_chamber"),
    }
    let is_dry = matches!(ground, Ground::Floor | Ground::Plate | Ground::Ice | Ground::Crust);
    if is_dry { Ok(()) } else { Err("no_footing") }
}
