//! One player's run and profile, kept in a key-value store.

use super::format::{Format, HISTORY, PROFILE, load_run, save_run};
use crate::content::Content;
use crate::game::PastRunView;
use crate::game::{GameError, Run};
use crate::profile::Profile;
use crate::profile::{DailyTry, Day, History};

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageFault>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageFault>;
    fn remove(&self, key: &str) -> Result<(), StorageFault>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
}

impl From<StorageFault> for GameError {
    fn from(fault: StorageFault) -> Self {
        Self::plain(match fault {
            StorageFault::Blocked => "storage_blocked",
            StorageFault::Full => "storage_full",
        })
    }
}

pub struct Resumed {
    pub run: Run,
    /// The latest save was damaged, and this is the one before.
    pub fell_back: bool,
}

pub struct Slot<S> {
    storage: S,
    name: String,
    /// The revision that this slot last read or wrote. Any other means that another tab has saved.
    revision: u32,
    /// The last save known to be whole, which becomes the previous one.
    last_good: Option<String>,
    profile: Profile,
    /// Whoever has a clock keeps this up to date.
    pub today: Day,
}

impl<S: Storage> Slot<S> {
    /// Storage that cannot be read is reported by `resume` and `store`.
    pub fn open(storage: S, name: &str) -> Self {
        let name = name.to_owned();
        let mut slot = Self {
            storage,
            name,
            revision: 0,
            last_good: None,
            profile: Profile::default(),
            today: Day::default(),
        };
        slot.revision = slot.stored_revision().unwrap_or(0);
        slot.profile = slot.stored_profile().unwrap_or_default();
        slot
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    pub fn resume(&mut self) -> Result<Option<Resumed>, GameError> {
        self.revision = self.stored_revision()?;
        self.profile = self.stored_profile()?;
        let Some(latest) = self.get("run")? else { return Ok(None) };
        let (text, mut run, fell_back) = match load_run(&latest) {
            Ok(run) => (latest, run, false),
            Err(error) if error.code == "damaged_save" => {
                let previous = self.get("previous")?.ok_or(error)?;
                let run = load_run(&previous)?;
                (previous, run, true)
            }
            Err(error) => return Err(error),
        };
        self.last_good = Some(text);
        run.set_profile(self.profile.clone());
        Ok(Some(Resumed { run, fell_back }))
    }

    /// Stores a run that this slot has not held before, in place of any other.
    pub fn begin(&mut self, run: &mut Run) -> Result<(), GameError> {
        self.check_revision()?;
        self.last_good = None;
        let (today, is_daily) = (self.today, run.seed() == self.today.seed());
        self.change_profile(|profile| {
            profile.start_counting();
            // A practice run is a look at the seed too, so it uses up the first try.
            if is_daily {
                profile.daily = Some(if profile.last_daily.replace(today) == Some(today) {
                    DailyTry::Again
                } else {
                    DailyTry::First
                });
            }
        })?;
        self.store(run, 0)
    }

    /// `seconds` have been played since the last call. A dead run is removed, with its previous
    /// save, so that nothing can revive it.
    pub fn store(&mut self, run: &mut Run, seconds: u32) -> Result<(), GameError> {
        self.check_revision()?;
        self.keep_if_unreadable()?;
        if run.is_dead() {
            // Removing needs no room, so a death is final even when storage is full.
            self.last_good = None;
            self.storage.remove(&self.key("previous"))?;
            self.storage.remove(&self.key("run"))?;
        } else {
            self.write(save_run(run))?;
        }
        self.storage.set(&self.key("revision"), &self.revision.wrapping_add(1).to_string())?;
        self.revision = self.revision.wrapping_add(1);
        let (chronicled, edits) = (self.chronicle(run), run.take_edits());
        let changed = self.change_profile(|profile| {
            // One that another tab has made pointless is dropped.
            edits.iter().for_each(|edit| _ = profile.edit(edit));
            profile.chronicled |= chronicled == Ok(true);
            profile.add(run.report());
            profile.records.seconds = profile.records.seconds.saturating_add(seconds);
        });
        run.set_profile(self.profile.clone());
        changed.and(chronicled.map(drop))
    }

    /// Returns whether it entered the run. One that was won and went on replaces its own entry.
    fn chronicle(&self, run: &Run) -> Result<bool, GameError> {
        let Some(past) = run.keepsake(self.today).filter(|_| !run.is_practice()) else {
            return Ok(false);
        };
        let mut history: History = self.stored("history", HISTORY)?;
        history.runs.truncate(history.runs.len().saturating_sub(self.profile.chronicled.into()));
        history.add(crate::profile::PastRun { daily: self.profile.daily, ..past });
        self.storage.set(&self.key("history"), &HISTORY.write(&history))?;
        Ok(true)
    }

    /// The latest first.
    pub fn history(&self) -> Result<Vec<PastRunView>, GameError> {
        let (history, content): (History, _) =
            (self.stored("history", HISTORY)?, Content::builtin());
        Ok(history.runs.into_iter().rev().map(|run| PastRunView::of(&content, run)).collect())
    }

    pub fn has_tried_the_daily(&self) -> bool {
        self.profile.last_daily == Some(self.today)
    }

    pub fn set_setting(&mut self, name: &str, value: &str) -> Result<(), GameError> {
        self.change_profile(|profile| drop(profile.settings.insert(name.into(), value.into())))
    }

    fn write(&mut self, save: String) -> Result<(), GameError> {
        let previous = self.key("previous");
        let backed_up =
            self.last_good.as_ref().is_some_and(|good| self.storage.set(&previous, good).is_ok());
        // With little room, the latest save matters more than the one before.
        if !backed_up || self.storage.set(&self.key("run"), &save).is_err() {
            self.storage.remove(&previous)?;
            self.storage.set(&self.key("run"), &save)?;
        }
        self.last_good = Some(save);
        Ok(())
    }

    /// A save that this version cannot read is never lost: a newer one stays, and a damaged one is
    /// set aside.
    fn keep_if_unreadable(&self) -> Result<(), GameError> {
        let Some(stored) =
            self.get("run")?.filter(|stored| Some(stored) != self.last_good.as_ref())
        else {
            return Ok(());
        };
        match load_run(&stored) {
            Err(error) if error.code == "newer_save" => Err(error),
            Err(_) => self.set_aside("run", &stored),
            Ok(_) => Ok(()),
        }
    }

    fn set_aside(&self, part: &str, text: &str) -> Result<(), GameError> {
        let key = self.key(&format!("damaged-{part}-{:08x}", crc32fast::hash(text.as_bytes())));
        Ok(self.storage.set(&key, text)?)
    }

    /// Starts from what is stored, which another tab may have changed. If storage fails, the change
    /// still holds for as long as the slot is open.
    fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) -> Result<(), GameError> {
        let stored = self.stored_profile();
        if let Ok(stored) = &stored {
            self.profile = stored.clone();
        }
        change(&mut self.profile);
        if stored? != self.profile {
            self.storage.set(&self.key("profile"), &PROFILE.write(&self.profile))?;
        }
        Ok(())
    }

    fn stored_profile(&self) -> Result<Profile, GameError> {
        self.stored("profile", PROFILE)
    }

    fn stored<T: Default + serde::de::DeserializeOwned>(
        &self,
        part: &str,
        format: Format,
    ) -> Result<T, GameError> {
        let Some(text) = self.get(part)? else { return Ok(T::default()) };
        format.read(&text).or_else(|error| match error.code {
            "damaged_save" => self.set_aside(part, &text).map(|()| T::default()),
            _ => Err(error),
        })
    }

    fn check_revision(&self) -> Result<(), GameError> {
        if self.stored_revision()? == self.revision {
            Ok(())
        } else {
            Err(GameError::plain("stale_save"))
        }
    }

    fn stored_revision(&self) -> Result<u32, StorageFault> {
        Ok(self.get("revision")?.and_then(|text| text.parse().ok()).unwrap_or(0))
    }

    fn get(&self, part: &str) -> Result<Option<String>, StorageFault> {
        self.storage.get(&self.key(part))
    }

    fn key(&self, part: &str) -> String {
        format!("{}:{part}", self.name)
    }
}
