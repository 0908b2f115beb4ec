//! The key-value store that saves are kept in, and the keys that a slot uses.

use super::error::StorageError;

/// A store of strings: localStorage in a browser, and a folder of files on the command line.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

/// One of the values that a slot keeps.
#[derive(Clone, Copy)]
pub(super) enum StorageKey {
    Run,
    /// The save before the latest, which is used if the latest is damaged.
    PreviousRun,
    Profile,
    History,
    /// A count of saves, by which a tab notices that another has saved.
    Revision,
}

impl StorageKey {
    pub const ALL: [Self; 5] =
        [Self::Run, Self::PreviousRun, Self::Profile, Self::History, Self::Revision];

    /// This part's key in the slot whose keys start with `prefix`.
    pub fn key(self, prefix: &str) -> String {
        format!("{prefix}:{}", self.name())
    }

    /// The key under which a damaged `text` is kept. It holds the text's checksum, so that one
    /// damaged value never overwrites another.
    pub fn damaged_key(self, prefix: &str, text: &str) -> String {
        format!("{prefix}:damaged-{}-{:08x}", self.name(), crc32fast::hash(text.as_bytes()))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::PreviousRun => "previous",
            Self::Profile => "profile",
            Self::History => "history",
            Self::Revision => "revision",
        }
    }
}
