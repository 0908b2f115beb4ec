//! Everything that lives or lies in a section at the start.

use crate::content::Id;
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Population {
    pub creatures: Vec<Spawn>,
    pub items: Vec<Placed>,
    pub traps: Vec<Placed>,
    pub bone_key: Option<Pos>,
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
