//! Gives each save error its public code and its sentence. Only the edges of the program, the wasm
//! exports and the command line, convert errors in this way.

use super::error::{DecodeError, RosterError, SaveError, StorageError};
use crate::content::Content;
use crate::game::GameError;

impl From<DecodeError> for GameError {
    fn from(error: DecodeError) -> Self {
        SaveError::from(error).into()
    }
}

impl From<SaveError> for GameError {
    fn from(error: SaveError) -> Self {
        let code = match error {
            SaveError::Storage(StorageError::Blocked) => "storage_blocked",
            SaveError::Storage(StorageError::Full) => "storage_full",
            SaveError::Decode(DecodeError::Damaged) => "damaged_save",
            SaveError::Decode(DecodeError::NewerVersion) => "newer_save",
            SaveError::Stale => "stale_save",
        };
        Self::new(&Content::builtin(), code, &[])
    }
}

impl From<RosterError> for GameError {
    fn from(error: RosterError) -> Self {
        let content = &Content::builtin();
        match error {
            RosterError::Save(error) => error.into(),
            RosterError::BadName { longest } => {
                Self::new(content, "bad_name", &[("most", &longest)])
            }
            RosterError::NameTaken => Self::new(content, "name_taken", &[]),
            RosterError::NoSuchProfile => Self::new(content, "no_such_entry", &[]),
            RosterError::ProfileInUse => Self::new(content, "profile_in_use", &[]),
            RosterError::TooManyProfiles { most } => {
                Self::new(content, "too_many_profiles", &[("most", &most)])
            }
        }
    }
}
