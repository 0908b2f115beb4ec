//! Each test draws the scene that it means, acts, and checks what the player is shown.

mod artifacts;
mod camps;
mod climate;
mod company;
mod conservation;
mod content_checks;
mod content_scenes;
mod crafting;
mod curses;
#[cfg(feature = "full-view")]
mod drawn;
mod elements;
mod endless;
mod feats;
mod fighting;
pub mod gate;
mod gathering;
mod gear;
mod geology;
mod hiring;
mod home;
mod house;
mod hunters;
mod items;
mod last_gasps;
mod layering;
mod locks;
mod moves;
mod offers;
mod origins;
mod people;
mod power;
mod properties;
mod puzzles;
mod random_play;
mod routes;
mod scene;
mod short_descent;
mod taking;
mod text;
mod themes;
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
