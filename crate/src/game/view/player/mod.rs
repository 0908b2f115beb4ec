//! The player's body and power.

mod body;
pub mod narration;
mod power;

pub use body::{PlayerPresenter, PlayerView, SneakingCost};
pub use power::{PowerStopView, PowerView};
