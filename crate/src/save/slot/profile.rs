//! Reads and writes the slot's profile.

use super::Slot;
use crate::game::Run;
use crate::profile::Profile;
use crate::save::error::SaveError;
use crate::save::format::PROFILE;
use crate::save::storage::{Storage, StorageKey};

impl<S: Storage> Slot<S> {
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn has_tried_the_daily(&self) -> bool {
        self.profile.last_daily == Some(self.today)
    }

    pub fn set_setting(&mut self, name: &str, value: &str) -> Result<(), SaveError> {
        self.change_profile(|profile| drop(profile.settings.insert(name.into(), value.into())))
    }

    /// Saves the notes, aliases and settings written in `run`, and gives it this slot's profile.
    /// The run itself is neither stored nor counted, which suits the tutorial.
    pub fn share_profile(&mut self, run: &mut Run) -> Result<(), SaveError> {
        self.sync_profile(run, |_, _| ())
    }

    /// Applies the edits made in `run` and then `change`, and hands the result back to the run.
    pub(super) fn sync_profile(
        &mut self,
        run: &mut Run,
        change: impl FnOnce(&mut Profile, &Run),
    ) -> Result<(), SaveError> {
        self.pending_edits.extend(run.take_edits());
        let changed = self.change_profile(|profile| change(profile, run));
        run.set_profile(self.profile.clone());
        changed
    }

    /// Applies `change` to the stored profile, which another tab may have altered, and writes it.
    /// If storage fails, the change still holds in memory.
    pub(super) fn change_profile(
        &mut self,
        change: impl FnOnce(&mut Profile),
    ) -> Result<(), SaveError> {
        let stored = self.stored_profile();
        if let Ok(stored) = &stored {
            self.profile = stored.clone();
        }
        // An edit fails if another tab has made it pointless, and is then dropped.
        self.pending_edits.iter().for_each(|edit| _ = self.profile.edit(edit));
        change(&mut self.profile);
        if stored.inspect_err(|_| self.pending_edits.clear())? != self.profile {
            self.set(StorageKey::Profile, &PROFILE.encode(&self.profile))?;
        }
        self.pending_edits.clear();
        Ok(())
    }

    /// Records in the profile the run that `start` wrote, unless that has been done.
    pub(super) fn record_pending_start(&mut self) -> Result<(), SaveError> {
        if let Some(start) = self.pending_start {
            self.change_profile(|profile| profile.start_counting(start))?;
            self.pending_start = None;
        }
        Ok(())
    }

    pub(super) fn stored_profile(&self) -> Result<Profile, SaveError> {
        self.read_or_default(StorageKey::Profile, PROFILE)
    }
}
