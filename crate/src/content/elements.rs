//! Fire, frost, gas and the like: what lies on a tile for a while, and how each meets the others.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rule::Rule;
use super::{Figure, Id, Table};

#[derive(Clone, Debug, PartialEq, Deserialize)]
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
    pub meets: Table<Outcome>,
    /// It spreads to a neighbouring tile that holds one of these.
    #[serde(default)]
    pub catches: Vec<Id>,
    #[serde(default)]
    pub on: BTreeMap<Ground, Contact>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// An element's id, or `"nothing"`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "Id")]
pub struct Outcome(pub Option<Id>);

impl From<Id> for Outcome {
    fn from(id: Id) -> Self {
        Self(Some(id).filter(|id| &**id != "nothing"))
    }
}

/// The terrain that elements act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    Growth,
    Shallows,
    Water,
    Ice,
    Lava,
}

/// Ground only ever changes into something walkable, so no element can cut the route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Footing {
    Floor,
    Shallows,
    Ice,
}

/// What happens as an element touches one kind of ground.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contact {
    #[serde(default)]
    pub becomes: Option<Footing>,
    /// What lies there instead of the element.
    #[serde(default)]
    pub gives: Option<Outcome>,
    /// Whether the element spreads to such ground by itself.
    #[serde(default)]
    pub spreads: bool,
}
