//! A lamp, crystals and lenses. The crystals share a few rows and columns, so the beam has many
//! routes. The lenses go on one long route, and the crystals start on another that lights some.

use super::draft::Draft;
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::puzzle::{Board, Ground, Piece, Slant};

/// How many settings of the crystals are compared, both for the solution and for the start.
const SETTINGS: u32 = 8;

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Floor, dice);
    let [width, height] = recipe.size;
    let (columns, rows) = (lines(width, dice), lines(height, dice));
    let mut crossings: Vec<Pos> =
        rows.iter().flat_map(|&y| columns.iter().map(move |&x| Pos::new(x, y))).collect();
    dice.shuffle(&mut crossings);
    crossings.truncate(parts.crystals);
    let first = *crossings.first()?;
    let lamps = [
        (Pos::new(0, first.y), Piece::Lamp(Dir::East)),
        (Pos::new(width - 1, first.y), Piece::Lamp(Dir::West)),
        (Pos::new(first.x, 0), Piece::Lamp(Dir::South)),
    ];
    let lamp = *dice.pick(&lamps).filter(|lamp| !crossings.contains(&lamp.0))?;
    let board = &mut draft.board;
    board.pieces.push(lamp);
    board.pieces.extend(crossings.iter().map(|&at| (at, Piece::Crystal(Slant::Rising))));

    set_crystals(board, dice, &|board| stretches(board).len());
    // The first stretch is always lit, so a lens there would ask nothing.
    let mut route = stretches(board).split_off(1);
    route.retain(|stretch| !stretch.is_empty());
    if route.len() < recipe.par.low as usize - parts.boulders.min(1) {
        return None;
    }
    let last = route.pop()?;
    dice.shuffle(&mut route);
    route.insert(0, last);
    for (index, stretch) in route.get(..parts.lenses + parts.boulders)?.iter().enumerate() {
        let at = *dice.pick(stretch).filter(|&&at| board.piece_at(at).is_none())?;
        board.pieces.push((at, if index < parts.lenses { Piece::Lens } else { Piece::Boulder }));
    }
    let solved = board.pieces.clone();
    set_crystals(board, dice, &|board| {
        let wrong = board.pieces.iter().zip(&solved).filter(|(now, then)| now != then).count();
        let dark = board.unmet_goals().len();
        wrong + if (1..parts.lenses).contains(&dark) { parts.crystals } else { 0 }
    });
    board.piece_at(draft.entrance).is_none().then_some(draft)
}

/// Three rows or columns of a side of that length, with room for a lens between each two.
fn lines(side: i32, dice: &mut Dice) -> [i32; 3] {
    let middle = dice.between(2, side - 3);
    [dice.between((middle - 3).max(0), middle - 2), middle, dice.between(middle + 2, side - 1)]
}

/// The bare tiles of each straight part of the beam.
fn stretches(board: &Board) -> Vec<Vec<Pos>> {
    let beam = board.beam();
    let parts = beam.split(|&(at, _)| board.piece_at(at).is_some());
    parts.map(|stretch| stretch.iter().map(|&(at, _)| at).collect()).collect()
}

/// Turns the crystals at random a few times, and keeps the setting with the highest score.
fn set_crystals(board: &mut Board, dice: &mut Dice, score: &dyn Fn(&Board) -> usize) {
    let mut best = (0, board.pieces.clone());
    for _ in 0..SETTINGS {
        for (_, piece) in &mut board.pieces {
            if let Piece::Crystal(slant) = piece
                && dice.percent(50)
            {
                *slant = slant.turned();
            }
        }
        let score = score(board);
        if score > best.0 {
            best = (score, board.pieces.clone());
        }
    }
    board.pieces = best.1;
}
