//! Each test draws the scene that it means, acts, and checks what the player is shown.

mod artifacts;
mod bestiary;
mod elements;
mod endless;
mod fighting;
mod gate;
mod gear;
mod locks;
mod moves;
mod power;
mod random_play;
mod scene;
mod travel;
mod words;

use scene::*;

use super::rules::{Mind, Who};
use super::*;
use crate::grid::Dir::{self, East, North, South, West};
use crate::grid::Pos;
