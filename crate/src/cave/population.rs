//! Everything that lives or lies in a section at the start.

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub creatures: Vec<Spawn>,
    pub items: Vec<Placed>,
    pub traps: Vec<Placed>,
    pub sites: Vec<Site>,
    pub bone_key: Option<Pos>,
    pub props: Vec<Placed>,
    pub strongboxes: Vec<Strongbox>,
    pub fort_gates: Vec<Pos>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strongbox {
    pub at: Pos,
    pub items: Vec<Id>,
    pub gems: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spawn {
    pub monster: Id,
    pub at: Pos,
    pub asleep: bool,
    /// The index of the lock whose key it carries.
    pub keeps: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    pub id: Id,
    pub at: Pos,
}

/// An outcrop or a pool. Nobody can stand on it: it is worked from beside it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub at: Pos,
    /// A pool's water.
    pub extent: Vec<Pos>,
    /// Its place in the run's geology.
    pub resource: u8,
    /// Which of the resource's traits it shows.
    pub shows: u8,
    /// What is still in it. The last comes out first.
    pub hauls: Vec<Haul>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Haul {
    /// A count of minerals, or an index into the sizes of fish.
    pub size: u8,
    pub gem: bool,
}
