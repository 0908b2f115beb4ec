//! The save format, and slots that keep a run and a profile in storage. See docs/saves.md.

mod backup;
mod format;
mod roster;
mod slot;
#[cfg(test)]
mod tests;

pub use backup::Backup;
pub use format::{digest, load_run, save_run};
pub use roster::{ProfileView, Roster, Vacancy};
pub use slot::{Origin, Resumed, Slot, Storage, StorageError};
