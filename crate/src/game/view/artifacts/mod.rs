//! Artifacts, with their themes, charges, last gasps and curses.

mod cards;
mod curses;
mod last_gasps;
pub mod narration;
mod themes;

pub use cards::{ArtifactCard, ArtifactPresenter, ChargeView, recharge_text};
pub use curses::{BoonView, CurseView, active_boons, active_curses};
pub use last_gasps::{gasp_lines, gasp_tags};
pub use themes::{ThemeView, held_themes};
