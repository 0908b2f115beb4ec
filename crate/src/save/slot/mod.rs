//! A save slot: one profile, its history and its run in progress, kept in a `Storage`.
//!
//! Storage has no transactions, and the program may be killed between any two writes. So the writes
//! are ordered to lose at most the last action, and never to count a run twice.

mod history;
mod profile;
mod read_run;
mod replace_run;
mod write_run;

use std::cell::Cell;

use serde::de::DeserializeOwned;

use super::backup::Backup;
use super::error::{DecodeError, SaveError, StorageError};
use super::format::{Format, HISTORY, PROFILE};
use super::storage::{Storage, StorageKey};
use crate::profile::{Day, Edit, Profile, RunStart};
pub use read_run::Resumed;
pub use replace_run::Origin;

/// An open slot. Several may be open on the same keys, as in two tabs, but only the one that saved
/// or resumed last can save again.
pub struct Slot<S> {
    storage: S,
    /// What all its keys start with.
    name: String,
    /// The revision that this slot last read or wrote. Any other means that another tab has saved.
    revision: u32,
    /// The last save known to be undamaged. The next write keeps it as the previous save.
    last_good_save: Option<String>,
    /// The run came from storage, so an interrupted save may already have put it in the history.
    may_be_in_history: bool,
    /// Set between writing a new run and recording its start in the profile.
    pending_start: Option<RunStart>,
    profile: Profile,
    /// Edits to the profile that full storage refused. They are tried again with each change.
    pending_edits: Vec<Edit>,
    found_damage: Cell<bool>,
    /// The core has no clock, so the caller keeps this up to date.
    pub today: Day,
}

impl<S: Storage> Slot<S> {
    /// Opening cannot fail. If the storage is unreadable, `resume` and `store` report it.
    pub fn open(storage: S, name: &str) -> Self {
        let mut slot = Self {
            storage,
            name: name.to_owned(),
            revision: 0,
            last_good_save: None,
            may_be_in_history: false,
            pending_start: None,
            profile: Profile::default(),
            pending_edits: vec![],
            found_damage: Cell::new(false),
            today: Day::default(),
        };
        slot.revision = slot.stored_revision().unwrap_or(0);
        slot.profile = slot.stored_profile().unwrap_or_default();
        if slot.profile.has_uncounted_vows()
            && let Ok(history) = slot.stored_history()
        {
            // If storage refuses this, they are counted again at the next opening.
            _ = slot.change_profile(|profile| profile.count_vows(&history));
        }
        slot
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a damaged profile or history has been found since this was last asked.
    pub fn found_damage(&self) -> bool {
        self.found_damage.take()
    }

    /// The profile and its history, for export. It includes changes that storage refused, and
    /// fails if a later release wrote either part, which would otherwise be exported as empty.
    pub fn backup(&self) -> Result<Backup, SaveError> {
        let history = match self.stored_profile().and_then(|_| self.stored_history()) {
            Err(error @ SaveError::Decode(DecodeError::NewerVersion)) => return Err(error),
            history => history.unwrap_or_default(),
        };
        let (profile, history) = (PROFILE.encode(&self.profile), HISTORY.encode(&history));
        Ok(Backup { profile, history, run: None })
    }

    /// Whether the slot has nothing to lose: no note or alias, past run, daily try or played turn.
    pub(super) fn is_unused(&self) -> bool {
        let has_no_history = self.get(StorageKey::History) == Ok(None);
        let is_unplayed = self.get(StorageKey::Run) == Ok(None)
            || self.stored_run().is_ok_and(|run| run.is_some_and(|run| run.is_untouched()));
        let has_blank_profile = self.stored_profile().is_ok_and(|profile| {
            profile.notes.is_empty()
                && profile.aliases.is_empty()
                && profile.records.runs <= 1
                && profile.last_daily.is_none()
        });
        has_no_history && is_unplayed && has_blank_profile
    }

    fn check_revision(&self) -> Result<(), SaveError> {
        if self.stored_revision()? == self.revision { Ok(()) } else { Err(SaveError::Stale) }
    }

    fn advance_revision(&mut self) -> Result<(), StorageError> {
        let next = self.revision.wrapping_add(1);
        self.set(StorageKey::Revision, &next.to_string())?;
        self.revision = next;
        Ok(())
    }

    fn stored_revision(&self) -> Result<u32, StorageError> {
        Ok(self.get(StorageKey::Revision)?.and_then(|text| text.parse().ok()).unwrap_or(0))
    }

    /// Reads a part, or gives an empty one if it is missing. A damaged part is set aside first.
    fn read_or_default<T: Default + DeserializeOwned>(
        &self,
        part: StorageKey,
        format: Format,
    ) -> Result<T, SaveError> {
        let Some(text) = self.get(part)? else { return Ok(T::default()) };
        match format.decode(&text) {
            Err(DecodeError::Damaged) => {
                self.found_damage.set(true);
                self.set_aside(part, &text)?;
                Ok(T::default())
            }
            decoded => Ok(decoded?),
        }
    }

    /// Copies a damaged value to a key of its own, where no later save overwrites it.
    fn set_aside(&self, part: StorageKey, text: &str) -> Result<(), StorageError> {
        self.storage.set(&part.damaged_key(&self.name, text), text)
    }

    fn get(&self, part: StorageKey) -> Result<Option<String>, StorageError> {
        self.storage.get(&part.key(&self.name))
    }

    fn set(&self, part: StorageKey, text: &str) -> Result<(), StorageError> {
        self.storage.set(&part.key(&self.name), text)
    }

    fn remove(&self, part: StorageKey) -> Result<(), StorageError> {
        self.storage.remove(&part.key(&self.name))
    }
}
