//! Puts another run in the slot, and moves the one that was there to the history.

use super::Slot;
use crate::game::Run;
use crate::profile::{DailyTry, Records, RunStart};
use crate::save::error::SaveError;
use crate::save::format::save_run;
use crate::save::storage::{Storage, StorageKey};

/// Where a run that a slot has not held before comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    /// The run was read from a save, so this profile may have counted it already.
    Loaded,
}

impl<S: Storage> Slot<S> {
    /// Stores a new run in place of any other.
    pub fn begin(&mut self, run: &mut Run) -> Result<(), SaveError> {
        self.start(run, Origin::New)?;
        self.store(run, 0)
    }

    /// Puts `run` in place of the stored one. Call `store` next, which enters it in the profile.
    /// After a failure the stored run is still there, and this can be called again.
    pub fn start(&mut self, run: &Run, origin: Origin) -> Result<(), SaveError> {
        self.check_revision()?;
        self.protect_unreadable_save()?;
        self.profile = self.stored_profile()?;
        let stored = self.stored_run()?;
        let is_same = |stored: &Run| !stored.is_dead() && stored.is_same_descent(run);
        if origin == Origin::Loaded && stored.as_ref().is_some_and(is_same) {
            self.last_good_save = None;
            return Ok(self.write_save(save_run(run))?);
        }
        if let Some(stored) = stored {
            self.move_to_history(&stored)?;
        }
        (self.last_good_save, self.may_be_in_history) = (None, false);
        self.write_save(save_run(run))?;
        let earlier =
            if origin == Origin::Loaded { self.take_back_from_history(run) } else { None };
        self.pending_start = Some(earlier.unwrap_or_else(|| self.start_of_new_run(run)));
        Ok(())
    }

    fn move_to_history(&mut self, stored: &Run) -> Result<(), SaveError> {
        // A won run that went no deeper already has its entry, dated the day of the win.
        if self.profile.run_in_history && stored.history_entry(self.today).is_some() {
            return Ok(());
        }
        // The previous save is no longer needed, and removing it frees enough room for the entry.
        self.remove(StorageKey::PreviousRun)?;
        self.record_pending_start()?;
        // An earlier call may have been interrupted after it added the entry.
        self.may_be_in_history = true;
        let added = self.add_to_history(stored, stored.entry_when_replaced(self.today))?;
        self.change_profile(|profile| {
            profile.run_in_history |= added;
            profile.add(stored.report());
        })
    }

    /// Removes the entry that `run` left when it was replaced, so that it counts once and is the
    /// same try at a daily seed. A death's entry always stays, so an export of a run that has since
    /// died counts as another run.
    fn take_back_from_history(&self, run: &Run) -> Option<RunStart> {
        let mut history = self.stored_history().ok()?;
        let has_won = run.report().records.wins > 0;
        let place = history.runs.iter().rposition(|entry| {
            entry.alive && run.is_descent_of(entry) && (has_won || !entry.won)
        })?;
        let entry = history.runs.remove(place);
        let counted =
            Records { runs: 1, wins: entry.won.into(), kills: entry.kills, ..Records::default() };
        let start = RunStart { daily: entry.daily, run_in_history: entry.won, counted, day: None };
        // A win stays in the history while its run goes on, as the latest entry.
        history.runs.extend(entry.won.then_some(entry));
        self.write_history(&history).ok()?;
        Some(start)
    }

    /// A practice run, or one with another origin, shows the player the seed too, so it also uses up
    /// the first try.
    fn start_of_new_run(&self, run: &Run) -> RunStart {
        let day = Some(self.today).filter(|today| run.seed() == today.seed());
        let attempt = if self.has_tried_the_daily() { DailyTry::Again } else { DailyTry::First };
        RunStart {
            day,
            daily: day.filter(|_| run.is_as_seeded()).map(|_| attempt),
            ..RunStart::default()
        }
    }
}
