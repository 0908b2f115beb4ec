//! Crust and braziers. The braziers stand apart on islands among lava, and the review keeps only a
//! board on which making for the nearest one strands the player.

use super::draft::{Draft, UNLIT};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::Pos;
use crate::puzzle::Ground;

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Crust, dice);
    draft.scatter(parts.lava, Ground::Crust, Ground::Lava, dice)?;
    draft.freeze(parts.ice, Ground::Crust, dice)?;
    for placed in 0..parts.braziers {
        // Only the last brazier may lie in a dead end, since the player cannot come back from one.
        let least_ways = if placed == 0 { 1 } else { 2 };
        let suits = |at: Pos| {
            let ways = draft.count_beside(at, Ground::Crust) + draft.count_beside(at, Ground::Ice);
            draft.board.ground[at] == Ground::Crust
                && (least_ways..=least_ways + 1).contains(&ways)
                && draft.count_beside(at, Ground::Floor) == 0
        };
        let at = draft.pick(dice, &suits)?;
        draft.board.ground[at] = Ground::Floor;
        draft.board.pieces.push((at, UNLIT));
    }
    // Crust that leads nowhere is clutter.
    for at in draft.board.ground.positions() {
        let ways = at.neighbours().into_iter().filter(|&next| draft.board.bears(next)).count();
        if draft.board.ground[at] == Ground::Crust && ways < 2 {
            draft.board.ground[at] = Ground::Lava;
        }
    }
    Some(draft)
}
