//! What the designer asks of the core: which pieces can be placed, whether a floor can be won, and
//! a generated cave to start from. Only tools/full-view exports it to JavaScript.

mod palette;
mod puzzle_palette;
mod review;

pub use palette::{Palette, PalettePiece, palette};
pub use review::{SheetChamber, SheetProblem, SheetReview, malformed, review};

use super::GameError;
use crate::cave::{self, drawn_floor};
use crate::content::Content;
use crate::dice::Seed;
use crate::geology::Geology;
use crate::sheet::Floor;

/// Turns the cave that a seed generates at a depth into a floor that can be edited.
pub fn trace(seed: &Seed, depth: u32) -> Result<Floor, GameError> {
    let content = Content::builtin();
    if !(1..=content.last_depth()).contains(&depth) {
        return Err(GameError::bad_depth());
    }
    let cave = cave::generate(&cave::CaveRequest::at_depth(&content, seed, depth));
    Ok(drawn_floor::trace(&content, &Geology::new(&content, seed), &cave, depth))
}
