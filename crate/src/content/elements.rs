//! Elements such as fire, frost and gas, and how they react with each other and with the ground.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Figure, Id, Table};

/// Something that covers a tile for a few turns, and affects whoever ends a turn there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Element {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub turns: i32,
    /// Whether it reaches those in the air.
    #[serde(default)]
    pub high: bool,
    /// Whether it destroys a corpse.
    #[serde(default)]
    pub consumes: bool,
    /// Whether it is gone once it has caught someone.
    #[serde(default)]
    pub spent_by_use: bool,
    /// What is left where it meets another element. Naming the pair on either side is enough.
    #[serde(default)]
    pub meets: Table<ElementOrNothing>,
    /// It spreads to a neighbouring tile that holds one of these.
    #[serde(default)]
    pub catches: Vec<Id>,
    #[serde(default)]
    pub on: BTreeMap<Ground, Contact>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// The result of a reaction, which is written as an element's id or as `"nothing"`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Id", into = "Id")]
pub struct ElementOrNothing(pub Option<Id>);

impl From<ElementOrNothing> for Id {
    fn from(element: ElementOrNothing) -> Self {
        element.0.unwrap_or("nothing".into())
    }
}

impl From<Id> for ElementOrNothing {
    fn from(id: Id) -> Self {
        Self(Some(id).filter(|id| &**id != "nothing"))
    }
}

/// The terrain that elements act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    Growth,
    Shallows,
    Water,
    Ice,
    Lava,
}

/// What an element can turn the ground into. Ground only ever changes into something walkable, so
/// no element can cut the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WalkableGround {
    Floor,
    Shallows,
    Ice,
}

/// What happens as an element touches one kind of ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contact {
    #[serde(default)]
    pub becomes: Option<WalkableGround>,
    /// What lies there instead of the element.
    #[serde(default)]
    pub gives: Option<ElementOrNothing>,
    /// Whether the element spreads to such ground by itself.
    #[serde(default)]
    pub spreads: bool,
}
