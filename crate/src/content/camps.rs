//! Camps and their props. content/camps.toml explains each number.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Figure, Id, Table};

/// The settings that all camps share, and the kinds of camp.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Camps {
    pub out_of: i32,
    pub sentry: Id,
    pub cannon: Id,
    pub shots: u8,
    pub shot_damage: i32,
    pub shot_range: i32,
    pub shot_noise: i32,
    pub gate_noise: i32,
    pub props: BTreeMap<char, Id>,
    pub kinds: Table<CampKind>,
}

/// One size of camp, with its drawing and its loot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampKind {
    pub name: String,
    pub figure: Figure,
    /// What the sign at its branch's mouth gives away.
    pub sign: String,
    pub odds: i32,
    /// A branch that rolls this kind at a shallower depth gets no camp.
    #[serde(default)]
    pub first_depth: u32,
    pub radius: i32,
    pub worths: Vec<i32>,
    #[serde(default)]
    pub gems: u32,
    pub rows: Vec<String>,
}

/// A piece of scenery that blocks walking. A `tall` one also blocks sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    #[serde(default)]
    pub tall: bool,
}

impl Camps {
    /// The radius of a chamber that is large enough for any kind of camp.
    pub fn widest(&self) -> i32 {
        self.kinds.values().map(|kind| kind.radius).max().unwrap_or(0)
    }
}
