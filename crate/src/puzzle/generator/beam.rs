//! A lamp, crystals and lenses. The crystals share a few rows and columns, so the beam has many
//! routes. The lenses go on one long route, and the crystals start on another that lights some.

use super::draft::Draft;
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::puzzle::{Board, Ground, Piece, Slant};

/// How many settings of the crystals are compared for the start.
const SETTINGS: u32 = 12;
/// How many spots are tried for each further lamp.
const LAMP_SPOTS: u32 = 8;

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Floor, dice);
    let [width, height] = recipe.size;
    let (columns, rows) = (lines(width, dice), lines(height, dice));
    let is_crossing = |at: Pos| columns.contains(&at.x) && rows.contains(&at.y);
    let lamp_spot = |dice: &mut Dice| {
        let (x, y) = (columns[dice.index(3)], rows[dice.index(3)]);
        let spots = [(0, y, Dir::East), (width - 1, y, Dir::West), (x, 0, Dir::South)];
        let (x, y, dir) = spots[dice.index(spots.len())];
        (Pos::new(x, y), dir)
    };
    let (lamp, dir) = lamp_spot(dice);
    let board = &mut draft.board;
    board.pieces.push((lamp, Piece::Lamp(dir)));
    let corners = parts.crystals.checked_sub(parts.beyond_prism)? + parts.beyond_prism.min(1);
    let mut route = lay_route(board, (lamp, dir), corners, &is_crossing, dice)?;
    let second_end = match parts.beyond_prism {
        0 => None,
        crystals => Some(add_prism(board, &mut route, crystals, dice)?),
    };

    for _ in 0..parts.decoys {
        // A decoy is in line with two crystals, so that it offers the beam another way round.
        let crystals = || draft.board.pieces.iter().skip(1).map(|&(at, _)| at);
        let suits = |&at: &Pos| {
            crystals().any(|other| other.x == at.x)
                && crystals().any(|other| other.y == at.y)
                && draft.board.piece_at(at).is_none()
                && route.iter().chain(&second_end).all(|stretch| !stretch.contains(&at))
        };
        let spots: Vec<Pos> = draft.board.ground.positions().filter(suits).collect();
        draft.board.pieces.push((*dice.pick(&spots)?, Piece::Crystal(Slant::Rising)));
    }

    // The first stretch is always lit, so a lens there would ask nothing. Each beam ends in one.
    let board = &mut draft.board;
    route.reverse();
    route.pop();
    dice.shuffle(route.get_mut(1..)?);
    route.splice(0..0, second_end);
    for _ in 1..parts.lamps {
        route.insert(0, (0..LAMP_SPOTS).find_map(|_| add_lamp(board, lamp_spot(dice)))?);
    }
    for (index, stretch) in route.get(..parts.lenses + parts.boulders)?.iter().enumerate() {
        let at = *dice.pick(stretch).filter(|&&at| board.piece_at(at).is_none())?;
        board.pieces.push((at, if index < parts.lenses { Piece::Lens } else { Piece::Boulder }));
    }
    if forks(board) < parts.forks {
        return None;
    }
    scramble(board, recipe, dice)?;
    board.piece_at(draft.entrance).is_none().then_some(draft)
}

/// Three rows or columns of a side of that length, with room for a lens between each two.
fn lines(side: i32, dice: &mut Dice) -> [i32; 3] {
    let middle = dice.between(2, side - 3);
    [dice.between((middle - 3).max(0), middle - 2), middle, dice.between(middle + 2, side - 1)]
}

/// Places crystals that lead a beam from crossing to crossing. Returns the bare tiles of each
/// straight stretch.
fn lay_route(
    board: &mut Board,
    (mut at, mut dir): (Pos, Dir),
    crystals: usize,
    is_crossing: &dyn Fn(Pos) -> bool,
    dice: &mut Dice,
) -> Option<Vec<Vec<Pos>>> {
    let mut route: Vec<Vec<Pos>> = vec![];
    let mut ahead: Vec<Pos> = clear_line(board, at, dir).collect();
    for placed in 1..=crystals {
        let is_new = |at| is_crossing(at) && route.iter().all(|stretch| !stretch.contains(&at));
        let leads_on = |&(at, slant): &(Pos, Slant)| {
            let mut beyond = clear_line(board, at, slant.bend(dir));
            (is_new(at) && beyond.any(|next| placed == crystals || is_new(next))).into()
        };
        let turns = ahead.iter().flat_map(|&at| [(at, Slant::Rising), (at, Slant::Falling)]);
        let (corner, slant) = dice.weighted(turns, leads_on)?;
        ahead.truncate(at.steps_to(corner) as usize - 1);
        route.push(ahead);
        board.pieces.push((corner, Piece::Crystal(slant)));
        (at, dir) = (corner, slant.bend(dir));
        ahead = clear_line(board, at, dir).collect();
    }
    route.push(ahead);
    Some(route)
}

/// Makes a prism of one of the route's first two crystals, and leads the beam from its other side
/// over this many more. Adds that beam's stretches to `route`, but for the last, which it returns.
fn add_prism(
    board: &mut Board,
    route: &mut Vec<Vec<Pos>>,
    crystals: usize,
    dice: &mut Dice,
) -> Option<Vec<Pos>> {
    let index = 1 + dice.index(2);
    let (prism, next) = (board.pieces.get(index)?.0, board.pieces.get(index + 1)?.0);
    let is_dark = |at| route.iter().all(|stretch| !stretch.contains(&at));
    let mut arm = lay_route(board, (prism, next.facing(prism)), crystals, &is_dark, dice)?;
    // The route's crystals stay together after the lamp, where `scramble` looks for them.
    board.pieces.remove(index);
    board.pieces.push((prism, Piece::Prism));
    let end = arm.pop();
    route.splice(index..index, arm);
    end
}

/// Counts the lit crystals at which the wrong way looks promising too, since it leads to a piece
/// and not straight into a wall. The board is solved.
fn forks(board: &Board) -> usize {
    let is_a_fork = |&(at, dir): &(Pos, Dir)| {
        let wrong = dir.opposite();
        let end = clear_line(board, at, wrong).last().unwrap_or(at).step(wrong);
        matches!(board.piece_at(at), Some(Piece::Crystal(_)))
            && matches!(board.piece_at(end), Some(Piece::Crystal(_) | Piece::Prism | Piece::Lens))
    };
    board.beam().into_iter().filter(is_a_fork).count()
}

/// Adds a lamp if its beam meets two crystals, which then have to serve both beams at once. Returns
/// the tiles at its end that no other beam lights.
fn add_lamp(board: &mut Board, (at, dir): (Pos, Dir)) -> Option<Vec<Pos>> {
    let others = board.beam();
    let is_bare = |board: &Board, at| {
        board.piece_at(at).is_none() && others.iter().all(|&(lit, _)| lit != at)
    };
    if !is_bare(board, at) {
        return None;
    }
    board.pieces.push((at, Piece::Lamp(dir)));
    let beam = board.beam().split_off(others.len());
    let stretches = beam.split(|&(at, _)| board.piece_at(at).is_some());
    let end = stretches.skip(2).last().unwrap_or_default().iter().map(|&(at, _)| at);
    let end: Vec<Pos> = end.filter(|&at| is_bare(board, at)).collect();
    if end.is_empty() {
        board.pieces.pop();
        return None;
    }
    Some(end)
}

fn clear_line(board: &Board, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
    (1..)
        .map(move |steps| from + dir.offset() * steps)
        .take_while(|&at| board.ground.contains(at) && board.piece_at(at).is_none())
}

/// Turns enough of the route's crystals for the par, and the decoys at random. Of several such
/// settings it keeps the one that lights most lenses, because that looks nearly right.
fn scramble(board: &mut Board, recipe: &BoardRecipe, dice: &mut Dice) -> Option<()> {
    let parts = recipe.parts;
    let solved = board.pieces.clone();
    let mut order: Vec<usize> = (1..=parts.crystals).collect();
    let (mut fewest_dark, mut best) = (parts.lenses, None);
    for _ in 0..SETTINGS {
        dice.shuffle(&mut order);
        let wrong = dice.between(recipe.par.low, recipe.par.high) as usize;
        let wrong = wrong.saturating_sub(parts.boulders).min(parts.crystals);
        board.pieces.clone_from(&solved);
        for (index, (_, piece)) in board.pieces.iter_mut().enumerate() {
            if let Piece::Crystal(slant) = piece
                && (order[..wrong].contains(&index) || index > parts.crystals && dice.percent(50))
            {
                *slant = slant.turned();
            }
        }
        let lenses = board.beam().into_iter().filter_map(|(at, _)| board.piece_at(at));
        let dark =
            parts.lenses.saturating_sub(lenses.filter(|&piece| piece == Piece::Lens).count());
        if (1..fewest_dark).contains(&dark) {
            (fewest_dark, best) = (dark, Some(board.pieces.clone()));
        }
    }
    board.pieces = best?;
    Some(())
}
