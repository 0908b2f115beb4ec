//! The player's moves, the blows that creatures telegraph, and what comes of both.

mod marks;
mod move_list;
mod moves;
pub mod narration;

pub use marks::{Mark, mark_entries, mark_views};
pub use move_list::{MoveEntry, move_entries, unlock_text};
pub use moves::{MovePresenter, MoveTarget, MoveView, what_it_needs};
