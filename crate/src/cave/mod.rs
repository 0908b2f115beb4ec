//! Makes a section: lock tree, chambers, side branches, population, then the solver's check.

mod attempts;
mod camps;
mod dig;
mod drawn;
pub mod drawn_floor;
mod footing;
mod geometry;
mod layout;
pub mod maze;
pub mod maze_lock;
mod plan;
mod populate;
mod population;
mod recipe;
#[cfg(any(test, feature = "full-view"))]
pub mod route;
mod signs;
mod sites;
pub mod solver;
#[cfg(feature = "full-view")]
pub mod tester_cave;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

mod vaults;

pub use attempts::{Report, generate, generate_in, generate_with_report};
pub use camps::{FORCED_BRANCH, ForcedCamp};
pub use layout::*;
pub use population::*;
pub use vaults::SIDE as VAULT_SIDE;

/// A finished section, before anyone has set foot in it.
#[derive(Clone, Debug, PartialEq)]
pub struct Cave {
    pub layout: Layout,
    pub population: Population,
}
