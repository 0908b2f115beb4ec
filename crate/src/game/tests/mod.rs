//! Each test draws the scene that it means, acts, and checks what the player is shown.

mod artifacts;
mod camps;
mod climate;
mod company;
mod conservation;
mod content_checks;
mod content_scenes;
mod crafting;
#[cfg(feature = "full-view")]
mod drawn;
mod elements;
mod endless;
mod fighting;
pub mod gate;
mod gathering;
mod gear;
mod geology;
mod hiring;
mod house;
mod hunters;
mod items;
mod last_gasps;
mod layering;
mod locks;
mod moves;
mod power;
mod properties;
mod puzzles;
mod random_play;
mod scene;
mod taking;
mod text;
mod travel;
mod vows;
mod waystation;
mod words;

pub use random_play::seeded;
use scene::*;

use super::rules::{Awareness, Who};
use super::*;
use crate::content::Gear;
use crate::grid::Dir::{self, East, North, South, West};
use crate::grid::Pos;
