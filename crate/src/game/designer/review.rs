//! Checks a drawn floor, and says what is wrong with it.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::cave::Layout;
use crate::cave::drawn_floor::{self, Problem};
use crate::content::{BoardKind, Content};
use crate::dice::Seed;
use crate::game::Words;
use crate::game::rules::can_be_saved;
use crate::geology::Geology;
use crate::grid::Pos;
use crate::sheet::{Floor, RIM};

/// The verdict on a drawn floor.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetReview {
    /// The floor can be played, and its exit can be reached.
    pub solvable: bool,
    pub problems: Vec<SheetProblem>,
    /// The puzzle chambers of a floor that can be played, in the order in which they open.
    pub chambers: Vec<SheetChamber>,
}

/// A puzzle chamber on a drawn floor.
#[derive(Debug, Serialize, Tsify)]
pub struct SheetChamber {
    /// The column and the row of its entrance.
    pub at: [i32; 2],
    #[tsify(type = "string")]
    pub kind: BoardKind,
    /// The fewest moves that solve it, unless it is too large to prove.
    pub par: Option<u32>,
    /// Its kind and its par, in words.
    pub message: String,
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
    let mut chambers = vec![];
    let (solvable, problems) = match drawn_floor::build(&content, &mut geology, &seed, floor) {
        Ok(built) if can_be_saved(&content, &seed, floor, &built.cave) => {
            chambers = chambers_of(&content, &built.cave.layout);
            (true, built.remarks)
        }
        Ok(_) => {
            (false, vec![Problem { at: None, code: "too_large_to_save", detail: String::new() }])
        }
        Err(problem) => (false, vec![problem]),
    };
    let shown = |problem: &Problem| SheetProblem {
        at: problem.at.map(on_sheet),
        message: problem.sentence(&content),
        blocking: !solvable,
    };
    SheetReview { solvable, problems: problems.iter().map(shown).collect(), chambers }
}

fn on_sheet(tile: Pos) -> [i32; 2] {
    [tile.x - RIM.x, tile.y - RIM.y]
}

fn chambers_of(content: &Content, layout: &Layout) -> Vec<SheetChamber> {
    let chambers = layout.puzzles.iter().filter_map(|puzzle| {
        let (chamber, lock) = (puzzle.chamber()?, &layout.locks[usize::from(puzzle.lock)]);
        let par = Some(chamber.par).filter(|&par| par > 0);
        let name = &content.fixtures[&*format!("{:?}_puzzle", chamber.kind).to_lowercase()].name;
        let sentence = if par.is_some() { "sheet.chamber_par" } else { "sheet.chamber_no_par" };
        let message = content.say(sentence, &[("name", name), ("par", &chamber.par)]);
        Some(SheetChamber { at: on_sheet(lock.openers[0]), kind: chamber.kind, par, message })
    });
    chambers.collect()
}

/// Returns the verdict on input that could not be read as a floor at all.
pub fn malformed(detail: &str) -> SheetReview {
    let message = Content::builtin().say("sheet.malformed", &[("detail", &detail)]);
    SheetReview {
        solvable: false,
        problems: vec![SheetProblem { at: None, message, blocking: true }],
        chambers: vec![],
    }
}
