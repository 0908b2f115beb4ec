//! Recipes, and the parts that they ask for.

use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

use super::{Figure, Id};

/// A crafting recipe. Its id is that of the item that it makes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Its position in the crafting panel.
    pub order: i32,
    /// The parts that it takes. The first mineral or fish among them gives the result its name and
    /// its tint.
    pub needs: Vec<Need>,
    #[serde(default = "one")]
    pub makes: NonZeroU16,
}

/// An amount of one part, in a recipe or a price.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    pub part: Id,
    /// The number of portions, which must all be of the same material.
    #[serde(default = "one")]
    pub count: NonZeroU16,
}

/// A role in a recipe, such as head or haft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: String,
    pub figure: Figure,
    /// A hint that tells the player where to find one.
    pub text: String,
}

fn one() -> NonZeroU16 {
    NonZeroU16::MIN
}
