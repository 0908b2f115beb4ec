//! Creatures and their corpses.

mod bestiary;
mod corpses;
mod in_sight;
pub mod narration;

pub use bestiary::bestiary_entry;
pub use corpses::{corpse_appearance, corpse_text};
pub use in_sight::{CreaturePresenter, CreatureView, Intent, LurkerView, MindView, Prize};
