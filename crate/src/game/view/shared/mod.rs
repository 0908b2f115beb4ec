//! The types and the wording that every system's view is built from.

mod appearance;
mod choice;
mod entry;
mod grammar;
mod narrator;
mod words;

pub use appearance::{Appearance, ThingKind};
pub use choice::{Choice, ChoiceBuilder, ExplainRefusal, Prospect};
pub use entry::Entry;
pub use grammar::{Sentence, attack_text, monster_with_article};
pub use narrator::{Narrator, Tone};
pub(crate) use words::Words;
pub use words::{Slots, capitalised, fill, paragraph};
