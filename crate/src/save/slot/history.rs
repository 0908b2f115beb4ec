//! Reads and writes the slot's history of finished runs.

use super::Slot;
use crate::content::Content;
use crate::game::{PastRunView, Run};
use crate::profile::{History, PastRun};
use crate::save::error::{SaveError, StorageError};
use crate::save::format::HISTORY;
use crate::save::storage::{Storage, StorageKey};

impl<S: Storage> Slot<S> {
    /// The finished runs, the latest first.
    pub fn history(&self) -> Result<Vec<PastRunView>, SaveError> {
        let (history, content) = (self.stored_history()?, Content::builtin());
        Ok(history.runs.into_iter().rev().map(|run| PastRunView::of(&content, run)).collect())
    }

    /// Adds `run`'s entry, in place of any that it has already, and returns whether it did. A
    /// practice run is never added.
    pub(super) fn add_to_history(
        &self,
        run: &Run,
        entry: Option<PastRun>,
    ) -> Result<bool, SaveError> {
        let Some(entry) = entry.filter(|_| !run.is_practice()) else { return Ok(false) };
        let mut history = self.stored_history()?;
        let entry = PastRun { daily: self.profile.daily, alive: !run.is_dead(), ..entry };
        let is_of_this_run = |last: &PastRun| {
            (self.profile.run_in_history && last.seed == entry.seed)
                || (self.may_be_in_history && *last == entry)
        };
        if history.runs.last().is_some_and(is_of_this_run) {
            history.runs.pop();
        }
        history.add(entry);
        self.write_history(&history)?;
        Ok(true)
    }

    pub(super) fn stored_history(&self) -> Result<History, SaveError> {
        self.read_or_default(StorageKey::History, HISTORY)
    }

    pub(super) fn write_history(&self, history: &History) -> Result<(), StorageError> {
        self.set(StorageKey::History, &HISTORY.encode(history))
    }
}
