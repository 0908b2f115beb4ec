//! Builds a cave from a floor that was drawn in the designer, or says why it cannot be played.
//!
//! A floor may come from a stranger, so nothing in it is trusted. docs/sheets.md gives the format.

mod assemble;
mod camps;
mod chambers;
mod limits;
mod problem;
mod proof;
mod puzzles;
mod secret;
mod sites;
mod solvability;
mod trace;
mod trace_puzzles;
mod zone_harm;
mod zone_rules;

pub use assemble::{Built, build, build_one_of, can_rebuild, rebuild};
pub use limits::{MOST_BYTES, MOST_FLOORS};
pub use problem::Problem;
pub use trace::trace;
pub use zone_rules::{EFFECTS, is_harmful_rule, is_harmful_status, rule_of};

pub use super::stamps::thing::KINDS;
