//! Searches a drawn floor's chambers for their pars, within a bound on the work.

use super::problem::Problem;
use crate::cave::model::{Layout, Mechanism};
use crate::puzzle::{self, Verdict};

/// Checking a whole dungeon takes at most this many full searches.
const SEARCHES_FOR_A_DUNGEON: usize = 4;

/// Sets the par of each chamber that can be solved. A floor's chambers share one full search, or
/// less if it is one of many `floors` that are checked together.
///
/// Returns a remark on each chamber that is too large to tell, or fails for one that is unsolvable.
pub(super) fn find_pars(layout: &mut Layout, floors: usize) -> Result<Vec<Problem>, Problem> {
    let chambers = layout.puzzles.iter().filter(|puzzle| puzzle.chamber().is_some()).count();
    let shares = chambers * floors.div_ceil(SEARCHES_FOR_A_DUNGEON);
    let (mut remarks, mut unsolvable) = (vec![], None);
    for puzzle in &mut layout.puzzles {
        let Mechanism::Chamber(chamber) = &mut puzzle.mechanism else { continue };
        let entrance = layout.locks[usize::from(puzzle.lock)].openers[0];
        match puzzle::solve_with_share(&chamber.board, entrance - chamber.corner, shares) {
            Verdict::Solved(solution) => chamber.par = solution.par,
            Verdict::TooLarge => remarks.push(Problem::new("unproved_chamber", entrance, "")),
            Verdict::Unsolvable => unsolvable = unsolvable.or(Some(entrance)),
        }
    }
    unsolvable.map_or(Ok(remarks), |at| Err(Problem::new("unsolvable_chamber", at, "")))
}
