//! One player's run and profile, kept in a key-value store.

mod starting;

use std::cell::Cell;

pub use starting::Origin;

use super::Backup;
use super::format::{Format, HISTORY, PROFILE, load_run, save_run};
use crate::content::Content;
use crate::game::PastRunView;
use crate::game::{GameError, Run};
use crate::profile::Profile;
use crate::profile::{Day, Edit, History, PastRun, Standing};

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    fn remove(&self, key: &str) -> Result<(), StorageError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Blocked,
    Full,
}

impl From<StorageError> for GameError {
    fn from(fault: StorageError) -> Self {
        Self::plain(match fault {
            StorageError::Blocked => "storage_blocked",
            StorageError::Full => "storage_full",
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
    /// The run was read from storage, where a cut may have left it half entered in the history.
    resumed: bool,
    /// The standing of a run that has been written, until the profile has been told of it.
    unentered: Option<Standing>,
    profile: Profile,
    /// Edits that full storage has refused, which are tried again with each change.
    unwritten: Vec<Edit>,
    found_damage: Cell<bool>,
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
            resumed: false,
            unentered: None,
            unwritten: vec![],
            profile: Profile::default(),
            found_damage: Cell::new(false),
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

    /// Whether a damaged profile or history has been met since this was last asked.
    pub fn found_damage(&self) -> bool {
        self.found_damage.take()
    }

    /// The run is dead only if its last `store` was cut short. Storing it again finishes that.
    pub fn resume(&mut self) -> Result<Option<Resumed>, GameError> {
        self.revision = self.stored_revision()?;
        self.profile = match self.stored_profile() {
            // No room to set a damaged profile aside is no reason to withhold the run.
            Err(error) if error.code == "storage_full" => Profile::default(),
            profile => profile?,
        };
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
        (self.last_good, self.resumed) = (Some(text), true);
        run.set_profile(self.profile.clone());
        Ok(Some(Resumed { run, fell_back }))
    }

    /// `seconds` have been played since the last call. A dead run is removed, with its previous
    /// save, so that nothing can revive it.
    pub fn store(&mut self, run: &mut Run, seconds: u32) -> Result<(), GameError> {
        self.check_revision()?;
        if run.is_dead() {
            return self.bury(run, seconds);
        }
        self.keep_if_unreadable()?;
        let save = save_run(run);
        // A run that `start` has just written needs no previous save that is the same.
        if self.unentered.is_none() || self.last_good.as_ref() != Some(&save) {
            self.write(save)?;
        }
        self.account_for(run, seconds)
    }

    /// Removing needs no room, so a death is final even when storage is full.
    fn bury(&mut self, run: &mut Run, seconds: u32) -> Result<(), GameError> {
        let (latest, previous) = (self.key("run"), self.key("previous"));
        let was_stored = self.last_good.is_some();
        if was_stored {
            self.storage.remove(&previous)?;
        }
        self.keep_if_unreadable()?;
        self.storage.remove(&previous)?;
        self.last_good = None;
        // The dead run stands in until it is in the history, so that a cut loses neither.
        if !was_stored || self.storage.set(&latest, &save_run(run)).is_err() {
            self.storage.remove(&latest)?;
        }
        let accounted = self.account_for(run, seconds);
        self.storage.remove(&latest)?;
        accounted
    }

    fn account_for(&mut self, run: &mut Run, seconds: u32) -> Result<(), GameError> {
        self.storage.set(&self.key("revision"), &self.revision.wrapping_add(1).to_string())?;
        self.revision = self.revision.wrapping_add(1);
        self.enter_standing()?;
        let chronicled = self.chronicle(run, run.keepsake(self.today));
        let changed = self.exchange_with_profile(run, |profile, run| {
            profile.chronicled |= chronicled == Ok(true);
            profile.add(run.report());
            profile.records.seconds = profile.records.seconds.saturating_add(seconds);
        });
        changed.and(chronicled.map(drop))
    }

    /// Keeps the notes, aliases and settings written in `run`, and gives it this slot's profile.
    /// The run itself is neither stored nor counted, which suits the tutorial.
    pub fn share_profile(&mut self, run: &mut Run) -> Result<(), GameError> {
        self.exchange_with_profile(run, |_, _| ())
    }

    fn exchange_with_profile(
        &mut self,
        run: &mut Run,
        change: impl FnOnce(&mut Profile, &Run),
    ) -> Result<(), GameError> {
        self.unwritten.extend(run.take_edits());
        let changed = self.change_profile(|profile| change(profile, run));
        run.set_profile(self.profile.clone());
        changed
    }

    /// Returns whether it entered the run. One that has an entry already replaces that.
    fn chronicle(&self, run: &Run, past: Option<PastRun>) -> Result<bool, GameError> {
        let Some(past) = past.filter(|_| !run.is_practice()) else { return Ok(false) };
        let mut history: History = self.stored("history", HISTORY)?;
        let past = PastRun { daily: self.profile.daily, alive: !run.is_dead(), ..past };
        let is_own = |last: &PastRun| {
            (self.profile.chronicled && last.seed == past.seed) || (self.resumed && *last == past)
        };
        if history.runs.last().is_some_and(is_own) {
            history.runs.pop();
        }
        history.add(past);
        self.storage.set(&self.key("history"), &HISTORY.write(&history))?;
        Ok(true)
    }

    /// The latest first.
    pub fn history(&self) -> Result<Vec<PastRunView>, GameError> {
        let (history, content): (History, _) =
            (self.stored("history", HISTORY)?, Content::builtin());
        Ok(history.runs.into_iter().rev().map(|run| PastRunView::of(&content, run)).collect())
    }

    /// What storage would not take is included. What a newer version wrote is not passed off as empty.
    pub fn backup(&self) -> Result<Backup, GameError> {
        let history: History =
            match self.stored_profile().and_then(|_| self.stored("history", HISTORY)) {
                Err(error) if error.code == "newer_save" => return Err(error),
                history => history.unwrap_or_default(),
            };
        Ok(Backup {
            profile: PROFILE.write(&self.profile),
            history: HISTORY.write(&history),
            run: None,
        })
    }

    /// Whether there is nothing here to lose: no writing, no past run, no daily try and no turn played.
    pub(super) fn is_unused(&self) -> bool {
        let has_no_past = self.get("history") == Ok(None);
        let is_unplayed = self.get("run") == Ok(None)
            || self.stored_run().is_ok_and(|run| run.is_some_and(|run| run.is_untouched()));
        let is_unwritten = self.stored_profile().is_ok_and(|profile| {
            profile.notes.is_empty()
                && profile.aliases.is_empty()
                && profile.records.runs <= 1
                && profile.last_daily.is_none()
        });
        has_no_past && is_unplayed && is_unwritten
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
            Err(_) => {
                self.set_aside("run", &stored)?;
                let previous = self.get("previous")?.filter(|text| load_run(text).is_err());
                previous.map_or(Ok(()), |text| self.set_aside("previous", &text))
            }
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
        // An edit that another tab has made pointless is dropped.
        self.unwritten.iter().for_each(|edit| _ = self.profile.edit(edit));
        change(&mut self.profile);
        if stored.inspect_err(|_| self.unwritten.clear())? != self.profile {
            self.storage.set(&self.key("profile"), &PROFILE.write(&self.profile))?;
        }
        self.unwritten.clear();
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
            "damaged_save" => {
                self.found_damage.set(true);
                self.set_aside(part, &text).map(|()| T::default())
            }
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

    fn stored_revision(&self) -> Result<u32, StorageError> {
        Ok(self.get("revision")?.and_then(|text| text.parse().ok()).unwrap_or(0))
    }

    fn get(&self, part: &str) -> Result<Option<String>, StorageError> {
        self.storage.get(&self.key(part))
    }

    fn key(&self, part: &str) -> String {
        format!("{}:{part}", self.name)
    }
}
