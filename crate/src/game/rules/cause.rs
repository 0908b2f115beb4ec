//! What a rule, a blow or a wound is put down to. Saves keep these, for the death screen.

use serde::{Deserialize, Serialize};

use crate::content::Id;

/// The entry in content/ that a rule or a blow comes from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Artifact(Id),
    Attack(Id),
    /// A theme, a boon, a vow, an origin, a destination, a setting, the glow, the weather, a zone or a reply in a talk.
    Circumstance,
    Companion(Id),
    Curse(Id),
    Element(Id),
    Feat(Id),
    Item(Id),
    Monster(Id),
    Move(Id),
    Status(Id),
    Structure(Id),
    Trap(Id),
}

/// Why health was lost.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Blow {
        monster: Id,
        attack: Id,
    },
    PlayerMove(Id),
    Rule(Source),
    /// A push has ended against something solid.
    Slam,
    Abandoned,
}
