//! The inputs of generation: everything that the caller decides about a cave.

use std::sync::Arc;

use crate::content::{Content, Id, Span};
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
    pub forced_camp: ForcedCamp,
}

/// Where a cave lies in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The depth, from 1. It keys the random streams, and sets the cave's size, locks and loot.
    pub depth: u32,
    /// The network, which sets the cave's look, guardian, vaults and garrisons.
    pub network: Id,
    /// Which of that network's sections the cave is, from 0. The last has the guardian.
    pub section_in_network: u32,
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
    /// The cave that a new run with this seed meets at `depth`, if it takes no bounty.
    pub fn at_depth(content: &'a Content, seed: &'a Seed, depth: u32) -> Self {
        Self {
            content,
            seed,
            geology: Geology::new(content, seed).into(),
            location: Location::at_depth(content, seed, depth),
            forced_camp: ForcedCamp::default(),
        }
    }
}

impl Location {
    /// Where the descent is at `depth`, which is 1 or more.
    pub fn at_depth(content: &Content, seed: &Seed, depth: u32) -> Self {
        let template_depth = template_depth(content, seed, depth);
        let (id, network) = content.network_at(template_depth);
        let section_in_network = template_depth - network.depths.low as u32;
        Self { depth, network: id.clone(), section_in_network }
    }
}

/// The depth of the ordinary descent that `depth` is modelled on. Below the last depth the networks
/// repeat, in a new order each time.
fn template_depth(content: &Content, seed: &Seed, depth: u32) -> u32 {
    let (round, place) = ((depth - 1) / content.last_depth(), (depth - 1) % content.last_depth());
    if round == 0 {
        return depth;
    }
    let mut networks: Vec<Span> = content.networks.values().map(|network| network.depths).collect();
    seed.dice("networks", round).shuffle(&mut networks);
    let mut depths = networks.into_iter().flat_map(|depths| depths.low..=depths.high);
    depths.nth(place as usize).map_or(depth, |depth| depth as u32)
}
