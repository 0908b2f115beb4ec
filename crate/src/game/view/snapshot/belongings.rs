//! The parts of a snapshot that show the pack, and where its materials come from.

use super::{GrowthView, Prospect};
use serde::Serialize;
use tsify::Tsify;

use super::Choice;
use crate::content::{Figure, Nature};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PackView {
    pub slots: usize,
    pub items: Vec<ItemView>,
    /// Its slots are numbered on from the last of `items`.
    pub chest: Vec<ItemView>,
    pub chest_slots: usize,
    pub gems: u32,
    /// `null` once the house is whole.
    pub growth: Option<GrowthView>,
    /// Climbs in or out, once there is a house.
    pub climb: Option<Prospect>,
    /// How many portions of food that heals are in reach. The chest is not, in a fight.
    pub meals: u32,
    /// Why there are no `meals`, if the player has food all the same.
    pub no_meal: Option<String>,
    /// The slot of the food that suits the player's wounds best.
    pub best_meal: Option<usize>,
    /// What lies underfoot for want of room. Each item then has a choice that swaps it.
    pub left_over: Option<ItemView>,
    pub underfoot: Option<UnderfootView>,
    /// Between caves, a sentence on the gifts that did not fit.
    pub overflow: Option<String>,
}

/// All that can be taken from the player's tile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct UnderfootView {
    /// A heading for the things, and a label for a button that shows them.
    pub title: String,
    pub label: String,
    /// Things that are exactly alike are one entry, and are taken one at a time.
    pub things: Vec<LyingView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LyingView {
    pub item: ItemView,
    pub take: Prospect,
    /// If there is no room for it, a swap for each slot of the pack.
    pub swaps: Vec<Choice>,
}

/// Its numbers are those that the player knows: a property counts once it is confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ItemView {
    pub id: String,
    pub role: ItemRole,
    pub name: String,
    pub figure: Figure,
    /// Its numbers in a few words.
    pub summary: String,
    pub text: String,
    /// The cues of its minerals or its fish, in a sentence or two.
    pub flavor: Option<String>,
    pub properties: Vec<PropertyView>,
    /// The parts of a recipe that it can be.
    pub fills: Vec<String>,
    pub count: u32,
    pub damage: Option<i32>,
    pub heals: Option<i32>,
    /// A material's own, or the hardest rock that a mattock works.
    pub hardness: Option<i32>,
    pub wear: Option<WearView>,
    /// What can be done with it now, the most usual first.
    pub choices: Vec<Choice>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ItemRole {
    Food,
    Draught,
    Thrown,
    Snare,
    Material,
    Weapon,
    Shield,
    Armour,
    Lamp,
    Mattock,
    Rod,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct WearView {
    pub uses: u16,
    pub max_uses: u16,
    pub nearly_broken: bool,
}

/// A cue, with its meaning once that is confirmed. A plain material's property has no cue.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PropertyView {
    /// As in "It rings like a bell".
    pub cue: Option<String>,
    pub meaning: Option<Meaning>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Meaning {
    pub name: String,
    pub figure: Figure,
    pub nature: Nature,
    /// What it does in this item. For a material or a site, in each thing that could be made of it.
    pub effects: Vec<String>,
}

/// An outcrop or a pool.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SiteView {
    /// The terco's id.
    pub terco: String,
    /// A pool's water, as far as it is on the map, and its colour.
    pub water: Vec<Pos>,
    pub water_tint: Option<String>,
    /// The name of what it holds, once some of that has been gathered.
    pub resource: Option<String>,
    /// One cue, or all of them once some has been gathered.
    pub flavor: String,
    pub properties: Vec<PropertyView>,
    pub hardness: Option<i32>,
    /// What working it costs, or why it cannot be worked.
    pub terms: String,
    /// Goes there and works it, if the player can.
    pub work: Option<Choice>,
}

/// A big fish on the line. Any action but `land` lets it go.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct HookedView {
    /// What landing it gives.
    pub fish: ItemView,
    pub at: Pos,
    /// Such as "A huge dorel".
    pub title: String,
    /// The uses that landing it takes from the rod, and the same in a sentence.
    pub wear: i32,
    pub terms: String,
    pub land: Choice,
    pub release: Choice,
}
