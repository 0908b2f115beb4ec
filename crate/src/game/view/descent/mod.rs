//! The run as a whole: where the player is, the vows that they swore, and how it ends.

mod ending;
pub mod narration;
mod place;
mod vows;

pub use ending::{Ending, EndingPresenter, LastBlow};
pub use place::{Place, PlacePresenter};
pub use vows::{VowView, vow_views};
