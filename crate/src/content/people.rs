//! Those who can be talked to, and those who can be hired.

use serde::Deserialize;

use super::rule::{Conditions, Rule};
use super::table::default;
use super::{Figure, Id, Need, Table};

/// The node at which every talk begins.
pub const FIRST_NODE: &str = "start";

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The zone of a waystation in which they spend the night.
    pub home: Id,
    pub nodes: Table<Node>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub says: Vec<Saying>,
    pub replies: Vec<Reply>,
    /// Whether the waystation's wares can be bartered for here.
    #[serde(default)]
    pub trades: bool,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saying {
    #[serde(default, rename = "if")]
    pub conditions: Conditions,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub text: String,
    #[serde(default, rename = "if")]
    pub conditions: Conditions,
    #[serde(default)]
    pub price: Vec<Need>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// A note that is made as it is given, and that keeps it from being given again.
    #[serde(default)]
    pub once: Option<Id>,
    #[serde(default)]
    pub to: Option<Id>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanionKind {
    pub name: String,
    pub figure: Figure,
    pub greeting: String,
    pub text: String,
    /// In any goods, valued as a trader would.
    pub wage: u32,
    pub health: i32,
    pub stamina: i32,
    pub damage: i32,
    /// Beyond 1, it also hits what is in the air.
    #[serde(default = "default::<1>")]
    pub range: i32,
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub blows: Vec<Rule>,
    #[serde(default)]
    pub near: bool,
}

impl CompanionKind {
    /// Those that its text quotes.
    pub fn all_rules(&self) -> Vec<Rule> {
        [&self.rules[..], &self.blows].concat()
    }
}
