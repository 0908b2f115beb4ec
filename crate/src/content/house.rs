//! The inside of the Magic Backpack, and what can be built there. content/house.toml explains its
//! numbers.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Figure, Id, Need, Table};

/// The house's floor plan, and the stages by which it grows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HousePlan {
    pub rows: Vec<String>,
    pub plots: Vec<[i32; 2]>,
    pub beside: i32,
    pub gift_choices: usize,
    pub refund_percent: u32,
    pub campfire: Campfire,
    pub spots: Table<Spot>,
    pub stages: Vec<HouseStage>,
}

/// Where a player who has no house yet rests between caves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Campfire {
    pub name: String,
    pub figure: Figure,
}

/// A plot on which the structures that like it work one level higher.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spot {
    pub name: String,
    pub figure: Figure,
    pub plot: usize,
}

/// One stage of the house's growth: its price in gems, and what it adds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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

/// Something that can be built on one of the house's plots.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StructureKind {
    pub name: String,
    /// The figure of the piece on its pivot tile.
    pub figure: Figure,
    pub rows: Vec<String>,
    #[serde(default)]
    pub pieces: BTreeMap<char, Figure>,
    pub levels: Vec<Level>,
    #[serde(default)]
    pub beside: Option<NeighbourBonus>,
    /// The spot on which it works one level higher.
    #[serde(default)]
    pub likes: Option<Id>,
    /// The action that it lends, once, against the last guardian.
    pub siege: Service,
}

/// One level of a structure. It replaces the level below, and does not add to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub gems: u32,
    #[serde(default)]
    pub materials: Vec<Need>,
    pub text: String,
    /// It counts as one Artifact towards the set of this theme.
    #[serde(default)]
    pub theme: Option<Id>,
    /// These rules apply to the player everywhere, not only in the house.
    #[serde(default)]
    pub rules: Vec<Rule>,
    #[serde(default)]
    pub services: Vec<Service>,
}

/// Rules that are in force while another kind of structure stands on a neighbouring plot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NeighbourBonus {
    pub structure: Id,
    pub text: String,
    pub rules: Vec<Rule>,
}

/// Something that a structure does when asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Service {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub gems: u32,
    #[serde(default)]
    pub price: Vec<Need>,
    pub rules: Vec<Rule>,
}
