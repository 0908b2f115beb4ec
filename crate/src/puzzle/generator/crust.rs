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
            draft.board.ground[at] == Ground::Crust
                && (least_ways..=least_ways + 1).contains(&draft.ways_from(at))
                && draft.count_beside(at, Ground::Floor) == 0
        };
        let at = draft.pick(dice, &suits)?;
        draft.board.ground[at] = Ground::Floor;
        draft.board.pieces.push((at, UNLIT));
    }
    // Crust that leads nowhere is clutter, and so is lava that borders nothing.
    for (old, least_ways, new) in
        [(Ground::Crust, 2, Ground::Lava), (Ground::Lava, 1, Ground::Wall)]
    {
        for at in draft.board.ground.positions() {
            if draft.board.ground[at] == old && draft.ways_from(at) < least_ways {
                draft.board.ground[at] = new;
            }
        }
    }
    Some(draft)
}
