//! The core of Hollowpack: its rules, its caves and its saves, with no screen.
//!
//! The modules are listed from the bottom up. Each uses only those before it.

mod stable_sort;

pub mod lookalike;

pub mod grid;

pub mod dice;

pub mod content;

pub mod terrain;

pub mod lock_kind;

pub mod puzzle;

pub mod geology;

pub mod sheet;

pub mod cave;

pub mod profile;

pub mod game;

pub mod text;

pub mod save;

#[cfg(target_arch = "wasm32")]
pub mod api;
