//! Reads the run in progress back from storage.

use super::Slot;
use crate::game::Run;
use crate::profile::Profile;
use crate::save::error::{DecodeError, SaveError, StorageError};
use crate::save::format::load_run;
use crate::save::storage::{Storage, StorageKey};

pub struct Resumed {
    pub run: Run,
    /// Whether the latest save was damaged, so that this is the one before.
    pub fell_back: bool,
}

impl<S: Storage> Slot<S> {
    /// The stored run, if there is one. It is dead only if the `store` of its death was
    /// interrupted, and storing it again finishes that.
    pub fn resume(&mut self) -> Result<Option<Resumed>, SaveError> {
        self.revision = self.stored_revision()?;
        self.profile = match self.stored_profile() {
            // The player still gets their run when there is no room to set a damaged profile aside.
            Err(SaveError::Storage(StorageError::Full)) => Profile::default(),
            profile => profile?,
        };
        let Some(latest) = self.get(StorageKey::Run)? else { return Ok(None) };
        let (text, mut run, fell_back) = match load_run(&latest) {
            Ok(run) => (latest, run, false),
            Err(DecodeError::Damaged) => {
                let previous = self.get(StorageKey::PreviousRun)?.ok_or(DecodeError::Damaged)?;
                let run = load_run(&previous)?;
                (previous, run, true)
            }
            Err(error @ DecodeError::NewerVersion) => return Err(error.into()),
        };
        (self.last_good_save, self.may_be_in_history) = (Some(text), true);
        run.set_profile(self.profile.clone());
        Ok(Some(Resumed { run, fell_back }))
    }

    /// The latest save, if it can be decoded. Unlike `resume`, this leaves the slot as it is.
    pub(in crate::save) fn stored_run(&self) -> Result<Option<Run>, StorageError> {
        Ok(self.get(StorageKey::Run)?.and_then(|text| load_run(&text).ok()))
    }
}
