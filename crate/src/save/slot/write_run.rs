//! Writes the run in progress to storage. This happens after every action.

use super::Slot;
use crate::game::Run;
use crate::save::error::{DecodeError, SaveError, StorageError};
use crate::save::format::{load_run, save_run};
use crate::save::storage::{Storage, StorageKey};

impl<S: Storage> Slot<S> {
    /// Saves `run`, and adds its progress and the `seconds` played since the last call to the
    /// profile. A dead run is removed instead, with its previous save, so that nothing revives it.
    pub fn store(&mut self, run: &mut Run, seconds: u32) -> Result<(), SaveError> {
        self.check_revision()?;
        if run.is_dead() {
            return self.remove_dead_run(run, seconds);
        }
        self.protect_unreadable_save()?;
        let save = save_run(run);
        // If `start` has just written this very save, writing it again would only duplicate it.
        if self.pending_start.is_none() || self.last_good_save.as_ref() != Some(&save) {
            self.write_save(save)?;
        }
        self.record_progress(run, seconds)
    }

    /// Writes the latest save, and keeps the one that it replaces as the previous save.
    pub(super) fn write_save(&mut self, save: String) -> Result<(), StorageError> {
        let last = self.last_good_save.as_ref();
        let kept_previous =
            last.is_some_and(|last| self.set(StorageKey::PreviousRun, last).is_ok());
        // With little room, the latest save matters more than the one before.
        if !kept_previous || self.set(StorageKey::Run, &save).is_err() {
            self.remove(StorageKey::PreviousRun)?;
            self.set(StorageKey::Run, &save)?;
        }
        self.last_good_save = Some(save);
        Ok(())
    }

    /// Sees that a save which this release cannot read is not overwritten. One from a later release
    /// is an error, and a damaged one is set aside.
    pub(super) fn protect_unreadable_save(&self) -> Result<(), SaveError> {
        let is_unchecked = |stored: &String| Some(stored) != self.last_good_save.as_ref();
        let Some(stored) = self.get(StorageKey::Run)?.filter(is_unchecked) else { return Ok(()) };
        match load_run(&stored) {
            Ok(_) => {}
            Err(error @ DecodeError::NewerVersion) => return Err(error.into()),
            Err(DecodeError::Damaged) => {
                self.set_aside(StorageKey::Run, &stored)?;
                let previous = self.get(StorageKey::PreviousRun)?;
                if let Some(text) = previous.filter(|text| load_run(text).is_err()) {
                    self.set_aside(StorageKey::PreviousRun, &text)?;
                }
            }
        }
        Ok(())
    }

    /// Removing a key needs no room, so a death is final even when storage is full.
    fn remove_dead_run(&mut self, run: &mut Run, seconds: u32) -> Result<(), SaveError> {
        let was_stored = self.last_good_save.is_some();
        // The run may have been resumed from its previous save, which must go even if the next
        // line finds no room to set the damaged one aside.
        if was_stored {
            self.remove(StorageKey::PreviousRun)?;
        }
        self.protect_unreadable_save()?;
        self.remove(StorageKey::PreviousRun)?;
        self.last_good_save = None;
        // The dead run stays stored until it is in the history, so that an interruption loses
        // neither the death nor the entry.
        if !was_stored || self.set(StorageKey::Run, &save_run(run)).is_err() {
            self.remove(StorageKey::Run)?;
        }
        let recorded = self.record_progress(run, seconds);
        self.remove(StorageKey::Run)?;
        recorded
    }

    /// Brings the revision, the history and the profile up to date with a run that was just saved.
    fn record_progress(&mut self, run: &mut Run, seconds: u32) -> Result<(), SaveError> {
        self.advance_revision()?;
        self.record_pending_start()?;
        let added = self.add_to_history(run, run.history_entry(self.today));
        let synced = self.sync_profile(run, |profile, run| {
            profile.run_in_history |= added == Ok(true);
            let report = run.report();
            let records =
                if report.short { &mut profile.short_records } else { &mut profile.records };
            records.seconds = records.seconds.saturating_add(seconds);
            profile.add(report);
        });
        synced.and(added.map(drop))
    }
}
