//! What is particular to floors drawn in the designer: curios, readables, zones and their problems.

mod curios;
pub mod narration;
mod problems;
mod zones;

pub use curios::{curio_appearance, curio_description, readable_paragraphs};
pub use zones::harmful_zone_entry;
