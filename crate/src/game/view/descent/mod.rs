//! The run as a whole: where the player is, the ways on, their origin and vows, and how it ends.

mod ending;
pub mod narration;
mod origins;
mod place;
mod vows;
mod ways;

pub use ending::{Ending, EndingPresenter, LastBlow};
pub use origins::{OriginView, origin_views};
pub use place::{DestinationView, Place, PlacePresenter};
pub use vows::{VowView, vow_views};
pub use ways::{WayPresenter, WayView, sign_entry};
