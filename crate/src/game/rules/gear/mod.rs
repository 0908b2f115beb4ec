//! What the player carries, and how it is used up.

mod item;
mod pack;
mod snares;
mod stores;
mod taking;
mod using;
mod wear;

pub use item::{Item, Make};
