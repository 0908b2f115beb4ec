//! The safe places between networks. content/waystations.toml explains each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Id, SiteKind, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waystations {
    pub markup: u32,
    pub book: Id,
    pub bounty: Bounties,
    pub props: BTreeMap<char, Id>,
    pub boundaries: Vec<Boundary>,
    pub stations: Table<Waystation>,
}

/// One waystation's drawing, people and wares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Waystation {
    pub name: String,
    pub depth: u32,
    pub text: String,
    pub landmark: Id,
    pub people: BTreeMap<char, Id>,
    pub wares: Vec<Id>,
    pub zones: Table<Zone>,
    pub rows: Vec<String>,
}

impl Waystation {
    /// The character of the way down to the second of two networks.
    pub const SECOND_WAY: char = ')';
}

/// A named rectangle of a waystation, between two corners given as `[column, row]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub name: String,
    pub from: [i32; 2],
    pub to: [i32; 2],
}

/// What happens as the player leaves a zone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boundary {
    pub zone: Id,
    pub says: String,
    pub rules: Vec<Rule>,
}

/// The kinds of camp that bounties are set on, and the reward for each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bounties {
    pub usual: Id,
    pub hardest: Id,
    pub rewards: Table<Reward>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reward {
    pub gems: u32,
    pub items: Vec<Id>,
}

/// A book that a library may hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Readable {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub about: Option<SiteKind>,
}

impl Zone {
    pub fn holds(&self, column: i32, row: i32) -> bool {
        (self.from[0]..=self.to[0]).contains(&column) && (self.from[1]..=self.to[1]).contains(&row)
    }
}
