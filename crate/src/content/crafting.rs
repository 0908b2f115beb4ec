//! Recipes, and the parts that they ask for.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::{Figure, Id};

/// Its id is that of the item that it makes.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub order: i32,
    /// The first mineral or fish among them gives the result its name and its tint.
    pub needs: Vec<Need>,
    #[serde(default = "one")]
    pub makes: NonZeroU16,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Need {
    pub part: Id,
    /// All of one material.
    #[serde(default = "one")]
    pub count: NonZeroU16,
}

/// A role in a recipe, such as head or haft.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub name: String,
    /// What it is called in a price, where it is no part of anything.
    pub stuff: String,
    pub figure: Figure,
    /// Where to find one.
    pub text: String,
}

fn one() -> NonZeroU16 {
    NonZeroU16::MIN
}
