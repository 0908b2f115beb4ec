//! How anyone gets from one tile to another.

mod explore;
mod flight;
mod moving;
mod pacing;
mod route;
mod travel;

pub use pacing::Pacing;
