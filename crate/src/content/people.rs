//! The people of the waystations, their dialogue trees, and the companions who can be hired.

use serde::{Deserialize, Serialize};

use super::rule::{Conditions, Rule};
use super::values::default;
use super::{Figure, Id, Need, Table};

/// The node at which every talk begins.
pub const FIRST_NODE: &str = "start";

/// Someone at a waystation or a destination, with the dialogue tree of their talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The zone of a waystation in which they spend the night. One who is met in a cave has none.
    #[serde(default)]
    pub home: Option<Id>,
    pub nodes: Table<Node>,
}

/// One point in a dialogue tree: what the person says, and how the player may reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Node {
    pub says: Vec<Saying>,
    pub replies: Vec<Reply>,
    /// Whether the waystation's wares can be bartered for here.
    #[serde(default)]
    pub trades: bool,
}

/// A line that a person may say. A node uses the first whose conditions hold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Saying {
    #[serde(default, rename = "if")]
    pub conditions: Conditions,
    /// It is said on this visit of the profile's to this person, from 2. After the last that its
    /// node has, the series starts again.
    #[serde(default)]
    pub visit: Option<u32>,
    /// It is said only to a player whose earlier runs include this.
    #[serde(default)]
    pub remembers: Option<Past>,
    pub text: String,
}

/// Something in a profile that a person can remember.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Past {
    Deaths(u32),
    Wins(u32),
    Deepest(u32),
    Feat(Id),
}

impl Saying {
    /// Whether it is said to anyone at any time.
    pub fn is_fallback(&self) -> bool {
        self.conditions.0.is_empty() && self.visit.is_none() && self.remembers.is_none()
    }
}

/// A reply that the player may give. One with no `to` ends the talk.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reply {
    pub text: String,
    #[serde(default, rename = "if")]
    pub conditions: Conditions,
    #[serde(default)]
    pub price: Vec<Need>,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// Giving the reply makes this note, and the reply is hidden once the note exists.
    #[serde(default)]
    pub once: Option<Id>,
    #[serde(default)]
    pub to: Option<Id>,
}

/// An adventurer who can be hired. content/companions.toml explains `rules`, `blows` and `near`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompanionKind {
    pub name: String,
    pub figure: Figure,
    pub greeting: String,
    pub text: String,
    /// The price of hiring them, which is paid in any goods at a trader's valuation.
    pub wage: u32,
    pub health: i32,
    pub stamina: i32,
    pub damage: i32,
    /// The reach of their attack in tiles. A range above 1 also hits flying creatures.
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
    /// All of its rules, in the order in which its text quotes their numbers.
    pub fn all_rules(&self) -> Vec<Rule> {
        [&self.rules[..], &self.blows].concat()
    }
}
