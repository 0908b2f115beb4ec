//! Adds a generated cave's puzzles, ledges and secret to the floor that is traced from it.

use crate::cave::model::{Layout, Lock, Mechanism, PuzzleChamber};
use crate::content::Content;
use crate::grid::{Grid, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::{Ground, Mark, Piece, Slant};
use crate::sheet::{FloorThing, MarkedGround};

/// The `pair` that gives a lock's parts its emblem.
pub(super) fn pair_of(content: &Content, lock: &Lock) -> u8 {
    content.emblems.keys().position(|id| *id == lock.emblem).unwrap_or(0) as u8
}

/// `things` already has each lock's openers and gate, and `glyphs` the cave's terrain.
pub(super) fn add(
    content: &Content,
    layout: &Layout,
    glyphs: &mut Grid<char>,
    things: &mut Vec<FloorThing>,
) {
    for puzzle in &layout.puzzles {
        let lock = &layout.locks[usize::from(puzzle.lock)];
        let (kind, pair) = (Some(lock.kind), pair_of(content, lock));
        let part = |name, at| FloorThing { lock: kind, pair, ..FloorThing::on(name, at) };
        match &puzzle.mechanism {
            Mechanism::Chamber(chamber) => {
                let entrance = lock.openers[0];
                things.retain(|one| (one.tile(), one.lock) != (entrance, Some(LockKind::Chamber)));
                things.extend(doorway(layout, chamber, lock).map(|at| part("opener", at)));
                add_board(chamber, glyphs, things);
            }
            Mechanism::Levers(levers) => {
                let marked = |name, at, mark: Mark| FloorThing {
                    id: mark.emblem(content).cloned(),
                    ..part(name, at)
                };
                things.extend(levers.levers.iter().map(|one| marked("lever", one.at, one.mark)));
                things.extend(levers.grilles.iter().map(|grille| FloorThing {
                    flipped: grille.open_at_first,
                    ..marked("grille", grille.at, grille.mark)
                }));
            }
            Mechanism::TwoDoors => {
                let long_way = things.iter_mut().filter(|one| lock.gate[1..].contains(&one.tile()));
                long_way.for_each(|door| door.flipped = true);
            }
            Mechanism::Flood { tiles } => {
                tiles.iter().for_each(|&at| glyphs[at] = MarkedGround::Low.glyph())
            }
        }
    }
    things.extend(layout.ledges.iter().map(|ledge| FloorThing {
        dir: Some(ledge.top.facing(ledge.at)),
        ..FloorThing::on("ledge", ledge.at)
    }));
    let Some(secret) = &layout.secret else { return };
    things.extend(secret.walls.iter().map(|&wall| FloorThing {
        id: Some(secret.tell.clone()),
        dir: secret.tell_at.iter().find(|at| at.steps_to(wall) == 1).map(|&at| wall.facing(at)),
        ..FloorThing::on("secret_wall", wall)
    }));
}

/// The tile from which a chamber's entrance is stepped onto.
fn doorway(layout: &Layout, chamber: &PuzzleChamber, lock: &Lock) -> Option<Pos> {
    lock.openers[0].neighbours().into_iter().find(|&at| {
        layout.terrain_at(at).is_walkable()
            && chamber.board.ground_at(at - chamber.corner) == Ground::Wall
            && !lock.gate.contains(&at)
    })
}

fn add_board(chamber: &PuzzleChamber, glyphs: &mut Grid<char>, things: &mut Vec<FloorThing>) {
    let PuzzleChamber { corner, board, .. } = chamber;
    for tile in board.ground.positions().filter(|&tile| board.ground[tile] != Ground::Wall) {
        glyphs[*corner + tile] = MarkedGround::Board(board.ground[tile]).glyph();
    }
    things.extend(board.pieces.iter().map(|&(tile, piece)| {
        let thing = |kind| FloorThing::on(kind, *corner + tile);
        match piece {
            Piece::Boulder => thing("boulder"),
            Piece::Brazier { lit } => FloorThing { flipped: lit, ..thing("chamber_brazier") },
            Piece::Lamp(dir) => FloorThing { dir: Some(dir), ..thing("lamp") },
            Piece::Crystal(slant) => {
                FloorThing { flipped: slant == Slant::Falling, ..thing("crystal") }
            }
            Piece::Prism => thing("prism"),
            Piece::Lens => thing("lens"),
            Piece::Sluice(pool) => {
                FloorThing { pair: pool, flipped: board.is_drained(pool), ..thing("sluice") }
            }
        }
    }));
}
