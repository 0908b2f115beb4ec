//! The inputs of generation: everything that the caller decides about a cave.

use std::sync::Arc;

use super::location::Location;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;

/// The side branch that always has room for any camp or vault, and so the one that can be forced.
pub const FORCED_BRANCH: u8 = 0;

/// Asks for one cave. Generation reads nothing else.
pub struct CaveRequest<'a> {
    pub content: &'a Content,
    pub seed: &'a Seed,
    /// The run's minerals and fish. A saved run keeps its own, whatever the seed would give now.
    pub geology: Arc<Geology>,
    pub location: Location,
    /// The caves that the run has been through, which decide what puzzles the player has met. Any
    /// above the first of them count as the first way's.
    pub earlier: &'a [Location],
    /// Whether it ends in two ways down with signs, and not in a plain exit.
    pub has_two_ways: bool,
    pub forced_camp: ForcedCamp,
}

/// Overrides the camp that [`FORCED_BRANCH`] rolls. The default overrides nothing.
#[derive(Clone, Debug, Default)]
pub struct ForcedCamp {
    /// The choice of `hollowpack map --camp`, which beats a bounty's. `Some(None)` leaves the
    /// branch with neither a camp nor a vault.
    pub by_hand: Option<Option<Id>>,
    /// The camp that the player's bounty is for.
    pub by_bounty: Option<Id>,
}

impl<'a> CaveRequest<'a> {
    /// The cave that a new run with this seed meets at `depth`, if it always takes the first way
    /// and no bounty.
    pub fn at_depth(content: &'a Content, seed: &'a Seed, depth: u32) -> Self {
        Self::at(content, seed, Location::at_depth(content, seed, depth))
    }

    /// The cave at `location`, for a full descent that has come there by the first way.
    pub fn at(content: &'a Content, seed: &'a Seed, location: Location) -> Self {
        Self {
            content,
            seed,
            geology: Geology::new(content, seed).into(),
            has_two_ways: !location.has_guardian(content),
            location,
            earlier: &[],
            forced_camp: ForcedCamp::default(),
        }
    }
}
