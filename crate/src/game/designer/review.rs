//! Checks a drawn floor, and says what is wrong with it.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::cave::drawn_floor::{self, Problem};
use crate::content::Content;
use crate::dice::Seed;
use crate::game::Words;
use crate::game::rules::can_be_saved;
use crate::geology::Geology;
use crate::sheet::{Floor, RIM};

/// The verdict on a drawn floor.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetReview {
    /// The floor can be played, and its exit can be reached.
    pub solvable: bool,
    pub problems: Vec<SheetProblem>,
}

/// One thing that is wrong with a drawn floor.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetProblem {
    /// The column and the row of the tile that it concerns, if it concerns one.
    pub at: Option<[i32; 2]>,
    pub message: String,
    /// The problem keeps the floor from being played. Otherwise it is only a remark.
    pub blocking: bool,
}

/// Builds the floor as a run would, which also runs the solver on it.
pub fn review(floor: &Floor) -> SheetReview {
    let (content, seed) =
        (Content::builtin(), Seed::new("").expect("an empty seed is short enough"));
    let mut geology = Arc::new(Geology::new(&content, &seed));
    let (solvable, problems) = match drawn_floor::build(&content, &mut geology, &seed, floor) {
        Ok(built) if can_be_saved(&content, &seed, floor, &built.cave) => (true, built.remarks),
        Ok(_) => {
            (false, vec![Problem { at: None, code: "too_large_to_save", detail: String::new() }])
        }
        Err(problem) => (false, vec![problem]),
    };
    let shown = |problem: &Problem| SheetProblem {
        at: problem.at.map(|at| [at.x - RIM.x, at.y - RIM.y]),
        message: problem.sentence(&content),
        blocking: !solvable,
    };
    SheetReview { solvable, problems: problems.iter().map(shown).collect() }
}

/// Returns the verdict on input that could not be read as a floor at all.
pub fn malformed(detail: &str) -> SheetReview {
    let message = Content::builtin().say("sheet.malformed", &[("detail", &detail)]);
    SheetReview {
        solvable: false,
        problems: vec![SheetProblem { at: None, message, blocking: true }],
    }
}
