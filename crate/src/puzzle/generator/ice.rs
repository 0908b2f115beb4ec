//! Ice and braziers. A brazier is put where a slide comes late, but in line with a tile that an
//! early slide overshoots, so that it looks near.

use super::draft::{Draft, UNLIT};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Grid, Pos};
use crate::puzzle::{Ground, Piece};

/// A slide is early if it is one of this many first moves.
const EARLY: u32 = 2;

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Ice, dice);
    for (count, ground) in
        [(parts.walls, Ground::Wall), (parts.floor, Ground::Floor), (parts.crust, Ground::Crust)]
    {
        draft.scatter(count, Ground::Ice, ground, dice)?;
    }
    // Several braziers share the par between them.
    let soonest = (recipe.par.low as u32).div_ceil(parts.braziers.max(1) as u32);
    let latest = soonest as i32 + recipe.par.high - recipe.par.low;
    let mut arrivals = draft.arrivals(if parts.boulders > 0 { recipe.par.high } else { latest })?;
    let mut without_boulders = arrivals.filled_like(None);
    if parts.boulders > 0 {
        for _ in 0..parts.boulders {
            let is_clear = |at| draft.count_beside(at, Ground::Wall) < 2;
            let at = draft.pick(dice, &|at| arrivals[at].is_some() && is_clear(at))?;
            draft.board.pieces.push((at, Piece::Boulder));
        }
        without_boulders = std::mem::replace(&mut arrivals, draft.arrivals(latest)?);
    }

    for _ in 0..parts.braziers {
        let suits = |&at: &Pos| {
            arrivals[at].is_some_and(|moves| moves >= soonest)
                && without_boulders[at].is_none()
                && draft.count_beside(at, Ground::Ice) >= 3
                && draft.board.pieces.iter().all(|(other, _)| other.steps_to(at) > 1)
                && is_overshot(&draft, &arrivals, at)
        };
        let spots: Vec<Pos> = arrivals.positions().filter(suits).collect();
        let at = *dice.pick(&spots)?;
        draft.board.ground[at] = Ground::Floor;
        draft.board.pieces.push((at, UNLIT));
    }
    Some(draft)
}

fn is_overshot(draft: &Draft, arrivals: &Grid<Option<u32>>, brazier: Pos) -> bool {
    Dir::ALL.into_iter().any(|dir| {
        (1..)
            .map(|steps| brazier + dir.offset() * steps)
            .take_while(|&at| draft.board.ground_at(at) == Ground::Ice)
            .any(|at| arrivals[at].is_some_and(|moves| moves <= EARLY))
    })
}
