//! The section as the player remembers it: the map, and the things on it.

mod map;
pub mod narration;
mod signs;
mod things;

pub use map::{MapView, map_view, terrain_entry, terrain_name};
pub use signs::sign_contents;
pub use things::{ThingPresenter, ThingView};
