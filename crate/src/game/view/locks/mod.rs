//! Keys, openers and the gates that they open.

mod gates;
mod keys;
pub mod narration;

pub use gates::{gate_appearance, opener_appearance, why_shut};
pub use keys::{KeyView, bone_key_appearance, key_appearance, key_views};
