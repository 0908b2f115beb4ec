//! Makes a section: lock tree, chambers, side branches, population, then the solver's check.

mod drawn;
mod layout;
mod population;
mod signs;

pub use layout::*;
pub use population::*;

/// A finished section, before anyone has set foot in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    pub layout: Layout,
    pub population: Population,
}
