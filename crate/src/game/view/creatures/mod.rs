//! Creatures, their corpses and their camps.

mod bestiary;
mod camps;
mod corpses;
mod in_sight;
pub mod narration;

pub use bestiary::bestiary_entry;
pub use camps::{CampView, camp_sign_text, camp_view};
pub use corpses::{corpse_appearance, corpse_text};
pub use in_sight::{CreaturePresenter, CreatureView, Intent, LurkerView, MindView};
