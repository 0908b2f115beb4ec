//! The entries of `puzzles` in `hollowpack map --json`.

use hollowpack::cave::{Layout, Mechanism, Puzzle, PuzzleKind};
use hollowpack::content::Content;
use hollowpack::puzzle::{Mark, Piece};
use serde::Serialize;

use super::board_glyph;
use super::json::{Point, point};

#[derive(Serialize)]
pub struct PuzzleEntry {
    kind: PuzzleKind,
    lock: u8,
    #[serde(flatten)]
    parts: Parts,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Parts {
    Chamber { par: u32, entrance: Point, corner: Point, rows: Vec<String>, pieces: Vec<PieceEntry> },
    Levers { par: u32, levers: Vec<Point>, marks: Vec<String>, grilles: Vec<GrilleEntry> },
    TwoDoors { doors: Vec<Point>, way_ends: Vec<Point> },
    Flood { tiles: Vec<Point> },
}

#[derive(Serialize)]
struct PieceEntry {
    at: Point,
    piece: Piece,
}

#[derive(Serialize)]
struct GrilleEntry {
    at: Point,
    open: bool,
    mark: String,
}

impl PuzzleEntry {
    pub fn of(content: &Content, layout: &Layout, puzzle: &Puzzle) -> Self {
        let lock = &layout.locks[usize::from(puzzle.lock)];
        let parts = match &puzzle.mechanism {
            Mechanism::Chamber(chamber) => {
                let (board, corner) = (&chamber.board, chamber.corner);
                let piece = |&(at, piece)| PieceEntry { at: point(&(corner + at)), piece };
                Parts::Chamber {
                    par: chamber.par,
                    entrance: point(&lock.openers[0]),
                    corner: point(&corner),
                    rows: super::rows(&board.ground.map(|ground| board_glyph(ground, None))),
                    pieces: board.pieces.iter().map(piece).collect(),
                }
            }
            Mechanism::Levers(levers) => {
                let name = |mark: Mark| mark.emblem(content).unwrap_or(&lock.emblem).to_string();
                let grilles = levers.grilles.iter();
                Parts::Levers {
                    par: levers.par,
                    levers: levers.levers.iter().map(|one| point(&one.at)).collect(),
                    marks: levers.levers.iter().map(|one| name(one.mark)).collect(),
                    grilles: grilles
                        .map(|one| GrilleEntry {
                            at: point(&one.at),
                            open: one.open_at_first,
                            mark: name(one.mark),
                        })
                        .collect(),
                }
            }
            Mechanism::TwoDoors => {
                let ends = layout.shortcuts.iter().filter(|shortcut| layout.ends_a_way(shortcut));
                Parts::TwoDoors {
                    doors: lock.gate.iter().map(point).collect(),
                    way_ends: ends.map(|end| point(&end.gate)).collect(),
                }
            }
            Mechanism::Flood { tiles } => Parts::Flood { tiles: tiles.iter().map(point).collect() },
        };
        Self { kind: puzzle.kind(), lock: puzzle.lock, parts }
    }
}
