//! Boulders and plates. A plate changes no move, so the boulders are first pushed everywhere that
//! they can go, and the plates are laid under the arrangement that took the most cunning.

use super::draft::{Draft, explore};
use crate::content::BoardRecipe;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};
use crate::puzzle::solver::{CompactBoard, Search};
use crate::puzzle::{Ground, Piece};

pub fn draft(recipe: &BoardRecipe, dice: &mut Dice) -> Option<Draft> {
    let parts = recipe.parts;
    let mut draft = Draft::new(recipe, Ground::Floor, dice);
    draft.scatter(parts.walls, Ground::Floor, Ground::Wall, dice)?;
    draft.freeze(parts.ice, Ground::Floor, dice)?;
    for _ in 0..parts.pits {
        // A pit in a narrow place is in the way, which is the reason to fill it.
        let is_narrow = |at| draft.count_beside(at, Ground::Floor) == 2 && can_roll(&draft, at);
        let at =
            draft.pick(dice, &|at| draft.board.ground[at] == Ground::Floor && is_narrow(at))?;
        draft.board.ground[at] = Ground::Pit;
    }
    for _ in 0..parts.boulders {
        let at = draft.pick(dice, &|at| draft.board.is_plain(at) && can_roll(&draft, at))?;
        draft.board.pieces.push((at, Piece::Boulder));
    }

    let compact = draft.compact()?;
    let search = explore(&compact, recipe.par.high);
    let mut best = None;
    for (index, node) in search.nodes.iter().enumerate() {
        let boulders = node.state.boulders;
        if !recipe.par.holds(node.moves as i32)
            || node.state.changed != compact.pits
            || !(boulders - (compact.firm - compact.start.boulders)).is_empty()
            || boulders.has(compact.start.player)
        {
            continue;
        }
        let score = cunning(&compact, &search, index);
        let is_first =
            || search.nodes[..index].iter().all(|one| !(boulders - one.state.boulders).is_empty());
        if best.is_none_or(|(best, _)| score > best) && is_first() {
            best = Some((score, index));
        }
    }
    let goal = best?.1;
    for tile in search.nodes[goal].state.boulders {
        draft.board.ground[compact.place(tile)] = Ground::Plate;
    }
    let stands: Vec<Pos> = search.way_back(goal).map(|node| compact.place(node.step.0)).collect();
    wall_up_nooks(&mut draft, &stands);
    Some(draft)
}

/// Fills the dead ends that are not `needed`, since they are only clutter.
fn wall_up_nooks(draft: &mut Draft, needed: &[Pos]) {
    while let Some(nook) = draft.board.ground.positions().find(|&at| {
        draft.board.ground[at] == Ground::Floor
            && draft.count_beside(at, Ground::Wall) >= 3
            && at != draft.entrance
            && !needed.contains(&at)
    }) {
        draft.board.ground[nook] = Ground::Wall;
    }
}

/// Whether there is room on two opposite sides of the tile.
fn can_roll(draft: &Draft, at: Pos) -> bool {
    let is_open = |dir| draft.board.bears(at.step(dir));
    [Dir::North, Dir::East].into_iter().any(|dir| is_open(dir) && is_open(dir.opposite()))
}

/// Scores the way to a node. Going from one boulder to another and back shows that they hinder each
/// other, and ending near the start shows a detour. Length alone is only work.
fn cunning(board: &CompactBoard, search: &Search, index: usize) -> i32 {
    let mut switches = 0;
    let mut pushed_next = None;
    for node in search.way_back(index) {
        let arrived = node.state.boulders - search.nodes[node.parent as usize].state.boulders;
        switches += i32::from(pushed_next.is_some_and(|tile| !arrived.has(tile)));
        pushed_next = Some(board.next(node.step.0, node.step.1));
    }
    let from_start = |tile| {
        let steps =
            board.start.boulders.map(|start| board.place(start).steps_to(board.place(tile)));
        steps.min().unwrap_or(0)
    };
    switches - search.nodes[index].state.boulders.map(from_start).sum::<i32>()
}
