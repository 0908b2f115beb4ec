//! The inside of the Magic Backpack, and what can be built there. content/house.toml explains its numbers.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::rule::Rule;
use super::{Figure, Id, Need};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HousePlan {
    pub rows: Vec<String>,
    pub plots: Vec<[i32; 2]>,
    pub beside: i32,
    pub gift: Id,
    pub refund_percent: u32,
    pub stages: Vec<HouseStage>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HouseStage {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub gems: u32,
    pub slots: i32,
    pub health: i32,
    pub intruders: usize,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StructureKind {
    pub name: String,
    /// Of the piece on its pivot.
    pub figure: Figure,
    pub rows: Vec<String>,
    #[serde(default)]
    pub pieces: BTreeMap<char, Figure>,
    pub levels: Vec<Level>,
    #[serde(default)]
    pub beside: Option<Beside>,
    /// The action that it lends, once, against the last guardian.
    pub siege: Service,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub gems: u32,
    pub materials: Vec<Need>,
    pub text: String,
    /// In force on the player, wherever they are.
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub services: Vec<Service>,
}

/// Rules that are in force while another kind of structure stands on a neighbouring plot.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Beside {
    pub structure: Id,
    pub text: String,
    pub rules: Vec<Rule>,
}

/// Something that a structure does when asked.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Service {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub price: Vec<Need>,
    pub rules: Vec<Rule>,
}
