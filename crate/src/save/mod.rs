//! Writes and reads saves. See docs/saves.md.
//!
//! A [`Slot`] keeps one profile and its run in a [`Storage`], and a [`Roster`] lists the profiles on
//! a device. A run is written in `slot/write_run.rs`, in the format of `format.rs`.

mod backup;
mod error;
mod error_messages;
mod format;
mod migration;
mod roster;
mod slot;
mod storage;
#[cfg(test)]
mod tests;

pub use backup::Backup;
pub use error::{DecodeError, RosterError, SaveError, StorageError};
pub use format::{digest, load_run, save_run};
pub use roster::{ProfileView, Roster, Vacancy};
pub use slot::{Origin, Resumed, Slot};
pub use storage::Storage;
