//! Asks the solver whether a drawn floor can be won.

use super::problem::Problem;
use crate::cave::model::{Cave, Curio, Mechanism, Placed, Region, SheetExtra, Spawn};
use crate::cave::solver;
use crate::content::Content;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::sheet::{Piece, Sheet};
use crate::terrain::Terrain;

/// A copy of the cave in the terms that the solver knows: whatever blocks a tile becomes an
/// obstacle, and whatever does harm becomes a trap.
pub fn for_solver(content: &Content, cave: &Cave) -> Cave {
    let mut copy = cave.clone();
    for (at, extra) in &cave.population.extras {
        match extra {
            SheetExtra::Element(id) if content.elements[id].rules.is_empty() => {}
            SheetExtra::Element(id) => {
                copy.population.traps.push(Placed { id: id.clone(), at: *at })
            }
            SheetExtra::Person(_)
            | SheetExtra::Recruit(_)
            | SheetExtra::Book(_)
            | SheetExtra::Curio(Curio::Writing(_)) => copy.layout.terrain[*at] = Terrain::Clutter,
            SheetExtra::Curio(_) => {}
        }
    }
    copy
}

pub fn guardians(content: &Content, cave: &Cave) -> Vec<Pos> {
    let guards = |spawn: &&Spawn| content.monsters[&spawn.monster].is_guardian();
    cave.population.creatures.iter().filter(guards).map(|spawn| spawn.at).collect()
}

/// Returns the solver's remarks, or its reason why the cave cannot be won.
pub fn review(content: &Content, cave: &mut Cave) -> Result<Vec<Problem>, Problem> {
    set_lever_pars(content, cave);
    let flaws = solver::review(&for_solver(content, cave), &guardians(content, cave))?;
    // The rules refuse to enter a region whose gate is shut. If an author has left a way round a
    // gate, all regions are merged, and each gate blocks only its own tile.
    if flaws.iter().any(|flaw| flaw.reason.breaks_regions()) {
        cave.layout.areas.iter_mut().skip(1).for_each(|area| area.region = Region::Start);
    }
    Ok(flaws.into_iter().map(Problem::from).collect())
}

fn set_lever_pars(content: &Content, cave: &mut Cave) {
    if cave.layout.puzzles.iter().all(|puzzle| puzzle.levers().is_none()) {
        return;
    }
    let copy = for_solver(content, cave);
    for puzzle in &mut cave.layout.puzzles {
        if let Mechanism::Levers(levers) = &mut puzzle.mechanism {
            levers.par = solver::lever_par(&copy, puzzle.lock.into()).unwrap_or(0);
        }
    }
}

pub fn opener_without_gate(sheet: &Sheet) -> Option<Problem> {
    sheet.pieces().find_map(|(at, piece)| {
        let gate = match *piece {
            Piece::Opener(kind, pair) => Piece::Gate(kind, pair),
            Piece::Keeper { number, .. } => Piece::Gate(LockKind::Keeper, number),
            _ => return None,
        };
        sheet.pieces().all(|(_, other)| *other != gate).then(|| Problem::new("no_gate", at, ""))
    })
}
