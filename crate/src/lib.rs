//! The rules of Hollowpack. Each module uses only those listed before it.

mod json;

mod order;

pub mod lookalike;

pub mod grid;

pub mod dice;

pub mod content;

pub mod geology;

pub mod sheet;

pub mod cave;

pub mod profile;

pub mod game;

pub mod text;

pub mod save;

#[cfg(target_arch = "wasm32")]
pub mod api;
