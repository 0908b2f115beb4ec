//! Creatures' attacks and the player's moves.

use serde::Deserialize;

use super::rule::Rule;
use super::table::default;
use super::{Figure, Id};

/// The three lines of a move. They may name `{attacker}`, `{defender}` and `{damage}`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beats {
    pub hue: Id,
    pub telegraph: String,
    pub announce: String,
    pub result: String,
}

/// A `#rrggbb` colour for each beat.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hue {
    pub telegraph: String,
    pub announce: String,
    pub result: String,
}

/// A creature's attack.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub name: String,
    pub text: String,
    pub beats: Beats,
    pub shape: Shape,
    pub damage: i32,
    /// Turns between the telegraph and the blow.
    #[serde(default = "default::<1>")]
    pub windup: i32,
    /// Turns spent helpless afterwards.
    #[serde(default)]
    pub recover: i32,
    /// Turns before this attack can be used again.
    #[serde(default)]
    pub cooldown: i32,
    #[serde(default)]
    pub motion: Motion,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// The tiles that an attack marks, and how far it reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Shape {
    /// Straight ahead.
    Line(i32),
    /// A wedge that widens by a tile on each side with every step.
    Cone(i32),
    /// A row of this many tiles to each side of the one in front, and that one.
    Arc(i32),
    /// All round.
    Ring(i32),
    /// A line in each of the four directions.
    Cross(i32),
    /// Every tile within `spread` steps of where the target stands.
    Blast { range: i32, spread: i32 },
    /// The target itself, wherever it goes, while it stays in range and in the open.
    Follow(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Motion {
    #[default]
    Stay,
    /// Runs along the marked line until something stops it.
    Charge,
    /// Lands on the middle of the marked tiles, or beside it.
    Leap,
}

/// One of the player's moves.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// Its place in the row of moves.
    pub order: i32,
    pub beats: Beats,
    pub style: Style,
    pub stamina: i32,
    /// The share of the weapon's damage that it deals.
    #[serde(default)]
    pub percent: i32,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    Strike,
    Dodge,
    Block,
    Shove,
    Throw,
}
