//! The companions that the player has hired.

mod companions;
pub mod narration;

pub use companions::{CompanionView, CompanyPresenter, OrderView, companion_text};
