//! Sluices, pools and rafts. The room is a lattice of islands. Between two of them lies a wall, a
//! channel to be drained or a raft to be kept afloat, and the brazier goes on the last one reached.

use super::draft::{Draft, UNLIT};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::puzzle::{Ground, Piece};

/// An island is two tiles across, and one more tile parts it from the next.
const PITCH: i32 = 3;

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Floor, dice);
    let is_between = |line: i32| line % PITCH == PITCH - 1;
    if is_between(draft.entrance.x) {
        draft.entrance.x -= 1;
    }
    // Each border is its first tile, and the way in which it runs.
    let mut borders = vec![];
    for at in draft.board.ground.positions() {
        if is_between(at.x) || is_between(at.y) {
            draft.board.ground[at] = Ground::Wall;
        }
        if is_between(at.x) && at.y % PITCH == 0 {
            borders.push((at, Dir::South));
        } else if is_between(at.y) && at.x % PITCH == 0 {
            borders.push((at, Dir::East));
        }
    }
    dice.shuffle(&mut borders);
    let pool_of = |index: usize| (index % parts.pools.max(1)) as u8;
    for (index, &(first, along)) in borders.iter().skip(parts.walls).enumerate() {
        let (tiles, pool) = ([first, first.step(along)], pool_of(index));
        if (index / parts.pools.max(1)).is_multiple_of(2) {
            tiles.into_iter().for_each(|at| lay(&mut draft, at, Ground::Basin(pool)));
        } else {
            lay(&mut draft, tiles[dice.index(2)], Ground::Raft(pool));
        }
    }
    let island = |at: Pos| (at.x / PITCH, at.y / PITCH);
    for index in 0..parts.sluices {
        let board = &draft.board;
        let suits = |at: Pos| {
            board.ground[at] == Ground::Floor
                && board.pieces.iter().all(|&(other, _)| island(other) != island(at))
                && !at.neighbours().iter().any(|&at| matches!(board.ground_at(at), Ground::Raft(_)))
                // The player has to be able to begin.
                && (index > 0 || island(at).1 == island(draft.entrance).1)
        };
        let at = draft.pick(dice, &suits)?;
        draft.board.pieces.push((at, Piece::Sluice(pool_of(index))));
    }

    let arrivals = draft.arrivals(recipe.par.high)?;
    let has_sluice = |at| draft.board.pieces.iter().any(|&(other, _)| island(other) == island(at));
    let goal = (arrivals.positions())
        .filter(|&at| draft.board.ground[at] == Ground::Floor && !has_sluice(at))
        .max_by_key(|&at| (arrivals[at], draft.count_beside(at, Ground::Wall)))?;
    // Lighting the brazier is one more move.
    arrivals[goal].filter(|&moves| recipe.par.holds(moves as i32 + 1))?;
    draft.board.pieces.push((goal, UNLIT));
    for at in arrivals.positions() {
        if arrivals[at].is_none() && draft.board.piece_at(at).is_none() {
            draft.board.ground[at] = Ground::Wall;
        }
    }
    Some(draft)
}

fn lay(draft: &mut Draft, at: Pos, ground: Ground) {
    if draft.board.ground.contains(at) {
        draft.board.ground[at] = ground;
    }
}
