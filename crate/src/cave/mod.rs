//! Makes the cave of one section, and proves that it can be finished. See docs/caves.md.
//!
//! Start at `pipeline`, which names the steps of generation in order. The modules are listed from
//! the bottom up, and each uses only those before it.

mod geometry;
mod model;
mod neighbourhood;

pub mod route;
pub mod solver;

mod location;
mod request;

mod room;

mod spec;

mod from_sheet;
mod stamps;

mod puzzle_deal;
mod set_piece;

mod puzzles_and_places;

mod steps;

mod retry;

pub mod drawn_floor;
mod pipeline;
pub mod tester_cave;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use location::{Location, guardian_of};
pub use model::*;
pub use pipeline::{generate, generate_with_report};
pub use request::{CaveRequest, FORCED_BRANCH, ForcedCamp};
pub use retry::GenerationReport;
pub use set_piece::{SET_PIECE_SIDE, variants as set_piece_variants};
pub use steps::vault::VAULT_SIDE;
