//! Gives each of a drawn floor's puzzle locks its mechanism.

use super::chambers::DrawnChamber;
use super::limits;
use super::problem::Problem;
use crate::cave::model::{Grille, Layout, Lever, Levers, Mechanism, Puzzle};
use crate::content::{Content, Id};
use crate::grid::{Grid, Pos};
use crate::lock_kind::LockKind;
use crate::puzzle::Mark;
use crate::sheet::{Floor, MarkedGround, Piece, Sheet};

pub(super) fn add(
    content: &Content,
    layout: &mut Layout,
    floor: &Floor,
    sheet: &Sheet,
    chambers: &[DrawnChamber],
) -> Result<(), Problem> {
    for (index, lock) in (0..).zip(&mut layout.locks) {
        let Some(&Piece::Gate(kind, pair)) = sheet.piece(lock.gate[0]) else { continue };
        let mechanism = match kind {
            LockKind::Chamber => {
                let Some(drawn) = chambers.iter().find(|one| one.pair == pair) else { continue };
                if lock.openers.is_empty() {
                    lock.openers.push(drawn.entrance);
                }
                Mechanism::Chamber(drawn.chamber.clone())
            }
            LockKind::Levers => Mechanism::Levers(levers(content, sheet, pair, &lock.emblem)),
            LockKind::TwoDoors => {
                put_guarded_door_first(&mut lock.gate, floor)?;
                Mechanism::TwoDoors
            }
            LockKind::Flood => Mechanism::Flood { tiles: vec![] },
            _ => continue,
        };
        if let Some(&second) = lock.openers.get(1) {
            return Err(Problem::new("second_opener", second, ""));
        }
        layout.puzzles.push(Puzzle { lock: index, mechanism });
    }
    let has_no_gate = |&(_, piece): &(Pos, &Piece)| match *piece {
        Piece::Lever { number: pair, .. } | Piece::Grille { number: pair, .. } => {
            sheet.find(&Piece::Gate(LockKind::Levers, pair)).is_none()
        }
        _ => false,
    };
    let stray = sheet.pieces().find(has_no_gate);
    stray.map_or(Ok(()), |(at, _)| Err(Problem::new("no_lever_gate", at, "")))
}

/// The par is left for `solvability` to find.
fn levers(content: &Content, sheet: &Sheet, pair: u8, emblem: &Id) -> Levers {
    // Parts that look alike must work alike, so a mark that is the lock's own emblem is no mark.
    let told_apart =
        |mark: Mark| if mark.emblem(content) == Some(emblem) { Mark::OfLock } else { mark };
    let mut lock = Levers { levers: vec![], grilles: vec![], par: 0 };
    for (at, piece) in sheet.pieces() {
        match *piece {
            Piece::Lever { number, mark } if number == pair => {
                lock.levers.push(Lever { at, mark: told_apart(mark) })
            }
            Piece::Grille { number, mark, open } if number == pair => {
                lock.grilles.push(Grille { at, mark: told_apart(mark), open_at_first: open })
            }
            _ => {}
        }
    }
    lock
}

fn put_guarded_door_first(doors: &mut [Pos], floor: &Floor) -> Result<(), Problem> {
    if doors.len() != 2 {
        return Err(Problem::new("not_two_doors", doors[0], ""));
    }
    if floor.things.iter().any(|thing| thing.tile() == doors[0] && thing.flipped) {
        doors.reverse();
    }
    Ok(())
}

/// Gives each tile of low ground to the flooding valve that is nearest to it.
pub(super) fn add_low_ground(
    Layout { puzzles, locks, terrain, .. }: &mut Layout,
    marks: &Grid<Option<MarkedGround>>,
) -> Result<(), Problem> {
    let is_low = |&at: &Pos| marks[at] == Some(MarkedGround::Low) && terrain[at].is_walkable();
    limits::check_low_ground(marks.positions().filter(is_low).count())?;
    for at in marks.positions().filter(is_low) {
        let floods = puzzles.iter_mut().filter_map(|puzzle| match &mut puzzle.mechanism {
            Mechanism::Flood { tiles } => {
                Some((locks[usize::from(puzzle.lock)].openers.first()?.steps_to(at), tiles))
            }
            _ => None,
        });
        let nearest = floods.min_by_key(|&(steps, _)| steps);
        nearest.ok_or_else(|| Problem::new("no_flood_valve", at, ""))?.1.push(at);
    }
    Ok(())
}
