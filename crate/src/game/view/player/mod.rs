//! The player's body, power and sleep.

mod body;
pub mod narration;
mod power;

pub use body::{PlayerPresenter, PlayerView};
pub use power::{PowerStopView, PowerView};
