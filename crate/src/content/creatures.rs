//! Creatures, and the passing states that anyone can be in.

use serde::Deserialize;

use super::rule::Rule;
use super::table::default;
use super::{Figure, Id, Span};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// What a side branch's sign says of it, without naming it.
    pub spoor: String,
    pub depths: Span,
    pub health: i32,
    /// What one of them takes from a chamber's budget of danger.
    pub threat: i32,
    /// It uses the first of these that would reach its target.
    pub attacks: Vec<Id>,
    /// How many live together.
    #[serde(default = "Span::one")]
    pub group: Span,
    /// The percentage that are found asleep.
    #[serde(default = "default::<25>")]
    pub sleeps: i32,
    /// How many tiles away it notices the player.
    #[serde(default = "default::<4>")]
    pub senses: i32,
    #[serde(default)]
    pub pace: Pace,
    /// Whether it may carry a key.
    #[serde(default)]
    pub keeper: bool,
    #[serde(default)]
    pub loot: Vec<Loot>,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Still,
    /// A step every other turn.
    Slow,
    #[default]
    Steady,
    /// Two steps a turn.
    Quick,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loot {
    pub item: Id,
    pub percent: i32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    /// As in "you are poisoned".
    pub name: String,
    /// As in "killed by the poison".
    pub noun: String,
    pub figure: Figure,
    pub text: String,
    /// Whether its bearer loses its turns.
    #[serde(default)]
    pub stuns: bool,
    /// Whether its bearer cannot step.
    #[serde(default)]
    pub roots: bool,
    #[serde(default)]
    pub rules: Vec<Rule>,
}
