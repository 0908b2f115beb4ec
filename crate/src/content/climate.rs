//! The glow, the seasons and the weather. content/climate.toml explains each number.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Figure, Id, Table};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Climate {
    pub hour: NonZeroU32,
    pub glow: Vec<Glow>,
    pub weathers: Table<Weather>,
    pub seasons: Vec<Season>,
}

/// One phase of the caves' day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Glow {
    pub id: Id,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub time: Time,
    #[serde(default)]
    pub rouses: bool,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// The half of the caves' day that a phase of the glow belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Time {
    Day,
    Night,
}

/// Rules that apply to the player for the whole of one section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
}

/// The percentage chance of each weather. A run has one season, which its seed picks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub name: String,
    pub weathers: Table<i32>,
}
