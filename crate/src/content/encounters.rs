//! Encounters: the drawn fights with which caves are stocked. docs/content.md explains each field.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, Span};

/// A few creatures, and the ground on which they are met. It is drawn for a player who comes from
/// the south.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Encounter {
    pub name: String,
    pub depths: Span,
    /// The network that it belongs to. Without one, it belongs to the first way.
    #[serde(default)]
    pub network: Option<Id>,
    /// The digit 1 in `rows` is the first of these, and the leader. A depth that allows fewer
    /// creatures leaves out the last.
    pub creatures: Vec<Id>,
    /// The digits of those that are asleep.
    #[serde(default)]
    pub asleep: Vec<u32>,
    /// The food or draught that the leader carries.
    #[serde(default)]
    pub prize: Option<Id>,
    /// What each small letter in `rows` stands for.
    #[serde(default)]
    pub things: BTreeMap<char, EncounterThing>,
    /// The terrain under the creatures and things.
    #[serde(default = "Encounter::plain_floor")]
    pub ground: char,
    pub rows: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EncounterThing {
    Trap(Id),
    Prop(Id),
    Element(Id),
}

impl Encounter {
    pub const CREATURES: Span = Span { low: 2, high: 5 };
    pub const LONGEST_SIDE: usize = 9;
    /// The character of the tile to which its patrols walk.
    pub const PATROL_END: char = '*';

    fn plain_floor() -> char {
        '.'
    }
}

/// The settings that all encounters share. content/caves.toml explains each field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EncounterRules {
    pub apart: i32,
    pub lone_percent: i32,
}
