//! A finished cave as plain data. The steps write it, and the solver and the rules read it.

mod layout;
mod population;
mod puzzles;
mod signs;

pub use layout::*;
pub use population::*;
pub use puzzles::*;

/// The cave of one section, before anyone has set foot in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    pub layout: Layout,
    pub population: Population,
}
