//! Makes boards from recipes. Each kind has a module that drafts a board, and `review` has the
//! solver decide whether the draft is worth playing.

mod beam;
mod boulders;
mod crust;
mod draft;
mod greedy;
mod ice;
mod review;
mod sluices;
#[cfg(test)]
mod tests;

use draft::Draft;

use super::{Board, Ground, Verdict, solve};
use crate::content::{BoardKind, BoardRecipe, Puzzles};
use crate::dice::Dice;
use crate::grid::{Grid, Pos};

/// No search of a draft keeps more states than this. A board that needs more would be solved by
/// trial and error.
const MOST_STATES: usize = 800;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratedBoard {
    pub board: Board,
    /// Plain floor in the bottom row, onto which the player steps from the south.
    pub entrance: Pos,
    /// A tile of the top row that is not a wall. The gate stands north of it.
    pub exit: Pos,
    pub par: u32,
}

impl Puzzles {
    /// One of the recipes of that kind and level. The build checks that there is one.
    pub fn recipe(&self, kind: BoardKind, level: u8, dice: &mut Dice) -> &BoardRecipe {
        let recipes = self.recipes_for(kind, level);
        recipes[dice.index(recipes.len())]
    }
}

/// Makes a board, or takes one of the recipe's drawn boards if its tries run out.
pub fn generate(recipe: &BoardRecipe, dice: &mut Dice) -> GeneratedBoard {
    let invented = (0..recipe.tries).find_map(|_| invent(recipe, dice));
    invented.or_else(|| take_drawn(recipe, dice)).unwrap_or_else(|| {
        // Only a mistake in a drawing leads here, and the tests solve every drawing.
        let board = Board::new(Grid::new(1, 1, Ground::Floor), vec![]);
        GeneratedBoard { board, entrance: Pos::default(), exit: Pos::default(), par: 0 }
    })
}

fn invent(recipe: &BoardRecipe, dice: &mut Dice) -> Option<GeneratedBoard> {
    let draft = match recipe.kind {
        BoardKind::Boulders => boulders::draft(recipe, dice),
        BoardKind::Ice => ice::draft(recipe, dice),
        BoardKind::Beam => beam::draft(recipe, dice),
        BoardKind::Sluices => sluices::draft(recipe, dice),
        BoardKind::Crust => crust::draft(recipe, dice),
    }?;
    let par = review::par_if_good(&draft, recipe)?;
    draft.finish(par, dice)
}

fn take_drawn(recipe: &BoardRecipe, dice: &mut Dice) -> Option<GeneratedBoard> {
    let (mut board, entrance) = Board::from_rows(dice.pick(&recipe.drawn)?)?;
    let mut entrance = entrance?;
    // An entrance in the east corner is still in the bottom row after a quarter turn.
    if entrance.x == board.ground.width() - 1 && dice.percent(50) {
        (entrance, board) = (board.turned_tile(entrance, 1), board.turned(1));
    }
    if dice.percent(50) {
        (entrance.x, board) = (board.ground.width() - 1 - entrance.x, board.mirrored());
    }
    let Verdict::Solved(solution) = solve(&board, entrance) else { return None };
    Draft { board, entrance }.finish(solution.par, dice)
}
