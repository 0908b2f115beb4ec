//! The gate, and all that passes it: snapshot, events, descriptions and the journal.
//!
//! Only `gate` can read the state. Everything else here builds on what it lets through.

mod artifacts;
mod briefing;
mod building;
mod character;
mod choices;
mod company;
mod crafting;
mod drawn;
mod error;
mod event;
mod examine;
mod facts;
mod gate;
mod geology;
mod grammar;
mod history;
mod house;
mod items;
mod journal;
mod last_blow;
mod looks;
mod narration;
mod picture;
mod preview;
mod query;
mod snapshot;
mod spoilers;
mod surroundings;
mod talk;
mod underfoot;
mod words;

pub use super::rules::Gait;
pub use error::GameError;
pub use event::{GameEvent, Line};
pub(super) use gate::{Known, gate};
pub use geology::flavor;
pub use history::{KeepsakeView, PastRunView};
pub use query::*;
pub use snapshot::*;
pub(crate) use words::Words;
