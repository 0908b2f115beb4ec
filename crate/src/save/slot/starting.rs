//! A run takes a slot, and the one that was there goes into the history.

use super::{Slot, Storage};
use crate::game::{GameError, Run};
use crate::profile::{DailyTry, History, Records, Standing};
use crate::save::format::{HISTORY, load_run, save_run};

/// Where a run that a slot has not held before comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    New,
    /// It was read from a save, so this profile may have counted it already.
    Loaded,
}

impl<S: Storage> Slot<S> {
    /// Stores a new run in place of any other.
    pub fn begin(&mut self, run: &mut Run) -> Result<(), GameError> {
        self.start(run, Origin::New)?;
        self.store(run, 0)
    }

    /// Puts `run` in place of the stored one. Call `store` next, which enters it in the profile.
    /// After a failure the stored run is still there, and this can be called again.
    pub fn start(&mut self, run: &Run, origin: Origin) -> Result<(), GameError> {
        self.check_revision()?;
        self.keep_if_unreadable()?;
        self.profile = self.stored_profile()?;
        let stored = self.stored_run()?;
        let is_same = |stored: &Run| !stored.is_dead() && stored.is_same_descent(run);
        if origin == Origin::Loaded && stored.as_ref().is_some_and(is_same) {
            self.last_good = None;
            return self.write(save_run(run));
        }
        if let Some(stored) = stored {
            self.retire(&stored)?;
        }
        (self.last_good, self.resumed) = (None, false);
        self.write(save_run(run))?;
        let earlier = if origin == Origin::Loaded { self.take_back(run) } else { None };
        self.unentered = Some(earlier.unwrap_or_else(|| self.standing_of_new(run)));
        Ok(())
    }

    /// The run in storage, if there is one that can be read.
    pub(in crate::save) fn stored_run(&self) -> Result<Option<Run>, GameError> {
        Ok(self.get("run")?.and_then(|text| load_run(&text).ok()))
    }

    fn retire(&mut self, stored: &Run) -> Result<(), GameError> {
        // A win that goes no deeper has its entry, with the day on which it was won.
        if self.profile.chronicled && stored.keepsake(self.today).is_some() {
            return Ok(());
        }
        // The previous save is of no more use, and its room is enough for the entry.
        self.storage.remove(&self.key("previous"))?;
        self.enter_standing()?;
        // An earlier try at entering it may have been cut short.
        self.resumed = true;
        let entered = self.chronicle(stored, stored.entry_when_replaced(self.today))?;
        self.change_profile(|profile| {
            profile.chronicled |= entered;
            profile.add(stored.report());
        })
    }

    /// Finds the entry that `run` left when it was replaced, so that it counts once and is the same
    /// try at a daily seed. A death's entry always stays: what follows one is another run.
    fn take_back(&self, run: &Run) -> Option<Standing> {
        let mut history: History = self.stored("history", HISTORY).ok()?;
        let has_won = run.report().records.wins > 0;
        let place = history.runs.iter().rposition(|entry| {
            entry.alive && run.is_descent_of(entry) && (has_won || !entry.won)
        })?;
        let entry = history.runs.remove(place);
        let counted =
            Records { runs: 1, wins: entry.won.into(), kills: entry.kills, ..Records::default() };
        let standing = Standing { daily: entry.daily, chronicled: entry.won, counted, day: None };
        // A win stays in the history while its run goes on, as the latest entry.
        history.runs.extend(entry.won.then_some(entry));
        self.storage.set(&self.key("history"), &HISTORY.write(&history)).ok()?;
        Some(standing)
    }

    /// A practice run is a look at the seed too, so it uses up the first try.
    fn standing_of_new(&self, run: &Run) -> Standing {
        let day = Some(self.today).filter(|today| run.seed() == today.seed());
        let attempt = if self.has_tried_the_daily() { DailyTry::Again } else { DailyTry::First };
        Standing { day, daily: day.map(|_| attempt), ..Standing::default() }
    }

    /// Tells the profile of the run that `start` wrote, unless that has been done.
    pub(super) fn enter_standing(&mut self) -> Result<(), GameError> {
        if let Some(standing) = self.unentered {
            self.change_profile(|profile| profile.start_counting(standing))?;
            self.unentered = None;
        }
        Ok(())
    }
}
