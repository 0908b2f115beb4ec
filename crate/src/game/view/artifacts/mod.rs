//! Artifacts, with their charges, last gasps and curses.

mod cards;
mod curses;
mod last_gasps;
pub mod narration;

pub use cards::{ArtifactCard, ArtifactPresenter, ChargeView, recharge_text};
pub use curses::{CurseView, active_curses};
pub use last_gasps::{waiting_gasp_lines, waiting_gasp_tags};
