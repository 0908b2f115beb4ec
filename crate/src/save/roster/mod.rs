//! The named profiles on one device. Each has a slot of its own, and they share nothing else.

mod import;

pub use import::Vacancy;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::error::{DecodeError, RosterError, SaveError, StorageError};
use super::format::ROSTER;
use super::slot::Slot;
use super::storage::{Storage, StorageKey};
use crate::content::Content;
use crate::game::Words;
use crate::lookalike::fold;

const LONGEST_NAME: usize = 24;
const MOST_PROFILES: usize = 8;
const TOO_MANY: RosterError = RosterError::TooManyProfiles { most: MOST_PROFILES };

/// The list of profiles, stored under `BASE:roster`. It is read again for each call, since another
/// tab may change it.
pub struct Roster<S> {
    storage: S,
    base: String,
}

#[derive(Serialize, Deserialize)]
struct ProfileList {
    /// Each profile's number, which is part of its keys, and its name. No number is used twice.
    names: Vec<(u32, String)>,
    current: u32,
    #[serde(rename = "made")]
    last_number: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct ProfileView {
    pub name: String,
    pub current: bool,
}

impl<S: Storage + Clone> Roster<S> {
    pub fn new(storage: S, base: &str) -> Self {
        Self { storage, base: base.to_owned() }
    }

    /// Opens the current profile's slot. The first profile exists before any list is stored, so a
    /// new player is asked nothing.
    pub fn open(&self) -> Slot<S> {
        self.slot(self.read_list().unwrap_or_else(|_| ProfileList::initial()).current)
    }

    /// Lists the profiles. The one marked current is `playing`'s, whatever another tab has chosen.
    pub fn profiles(&self, playing: &Slot<S>) -> Result<Vec<ProfileView>, SaveError> {
        let view =
            |(number, name)| ProfileView { name, current: self.prefix(number) == playing.name() };
        Ok(self.read_list()?.names.into_iter().map(view).collect())
    }

    /// The slot of the profile whose keys start with `prefix`, if that profile is still there.
    pub fn reopen(&self, prefix: &str) -> Option<Slot<S>> {
        let mut numbers = self.read_list().ok()?.names.into_iter().map(|(number, _)| number);
        numbers.find(|&number| self.prefix(number) == prefix).map(|number| self.slot(number))
    }

    /// Refuses a slot whose profile another tab has removed or replaced, since nobody could find
    /// its saves.
    pub fn check_listed(&self, slot: &Slot<S>) -> Result<(), SaveError> {
        let is_gone = self.profiles(slot).is_ok_and(|all| all.iter().all(|one| !one.current));
        if is_gone { Err(SaveError::Stale) } else { Ok(()) }
    }

    /// Makes a profile the one that `open` gives. A new name makes a new profile.
    pub fn select(&self, name: &str) -> Result<(), RosterError> {
        let (mut list, name) = (self.read_list()?, checked_name(name)?);
        list.current = match list.find(&name) {
            Some(number) => number,
            None => self.add_name(&mut list, &name)?,
        };
        self.write_list(&list)
    }

    /// Makes an empty profile, under a name that no other has.
    pub fn add(&self, name: &str) -> Result<(), RosterError> {
        let (mut list, name) = (self.read_list()?, checked_name(name)?);
        self.add_name(&mut list, &name)?;
        self.write_list(&list)
    }

    pub fn rename(&self, old: &str, new: &str) -> Result<(), RosterError> {
        let (mut list, new) = (self.read_list()?, checked_name(new)?);
        let number = list.find(old).ok_or(RosterError::NoSuchProfile)?;
        if list.find(&new).is_some_and(|other| other != number) {
            return Err(RosterError::NameTaken);
        }
        list.names
            .iter_mut()
            .filter(|(other, _)| *other == number)
            .for_each(|(_, name)| name.clone_from(&new));
        self.write_list(&list)
    }

    /// Erases a profile, with its run and its history. It must not be `playing`'s.
    pub fn remove(&self, name: &str, playing: &Slot<S>) -> Result<(), RosterError> {
        let mut list = self.read_list()?;
        let number = list.find(name).ok_or(RosterError::NoSuchProfile)?;
        list.names.retain(|(other, _)| *other != number);
        let own = list.names.iter().find(|(own, _)| self.prefix(*own) == playing.name());
        let &(own, _) = own.ok_or(RosterError::ProfileInUse)?;
        if list.current == number {
            list.current = own;
        }
        self.erase(number)?;
        self.write_list(&list)
    }

    fn erase(&self, number: u32) -> Result<(), RosterError> {
        for part in StorageKey::ALL {
            self.storage.remove(&part.key(&self.prefix(number)))?;
        }
        Ok(())
    }

    /// Adds a new name to `list`, and returns its number.
    fn add_name(&self, list: &mut ProfileList, name: &str) -> Result<u32, RosterError> {
        if list.find(name).is_some() {
            return Err(RosterError::NameTaken);
        }
        if list.names.len() >= MOST_PROFILES {
            return Err(TOO_MANY);
        }
        let number = self.free_number(list)?;
        list.names.push((number, name.to_owned()));
        Ok(number)
    }

    fn free_number(&self, list: &mut ProfileList) -> Result<u32, RosterError> {
        // If the list was ever lost, a number may still have someone's keys under it.
        let is_free = |&number: &u32| self.stored_profile(number) == Ok(None);
        list.last_number = (list.last_number.saturating_add(1)..u32::MAX)
            .take(1_000)
            .find(is_free)
            .ok_or(StorageError::Blocked)?;
        Ok(list.last_number)
    }

    fn slot(&self, number: u32) -> Slot<S> {
        Slot::open(self.storage.clone(), &self.prefix(number))
    }

    fn prefix(&self, number: u32) -> String {
        if number == 0 { self.base.clone() } else { format!("{}:{number}", self.base) }
    }

    /// The stored list. If it is damaged, it is rebuilt from the profiles' keys.
    fn read_list(&self) -> Result<ProfileList, SaveError> {
        let Some(text) = self.storage.get(&self.list_key())? else {
            return Ok(ProfileList::initial());
        };
        match ROSTER.decode(&text) {
            Err(DecodeError::Damaged) => Ok(self.rebuild_list()),
            decoded => Ok(decoded?),
        }
    }

    /// Lists every profile that has keys. Their names are lost, so each is called by its number.
    fn rebuild_list(&self) -> ProfileList {
        let mut list = ProfileList::initial();
        let stem = list.names[0].1.clone();
        let found = (1..100).filter(|&number| matches!(self.stored_profile(number), Ok(Some(_))));
        list.names.extend(found.map(|number| (number, format!("{stem} {number}"))));
        list
    }

    fn stored_profile(&self, number: u32) -> Result<Option<String>, StorageError> {
        self.storage.get(&StorageKey::Profile.key(&self.prefix(number)))
    }

    fn list_key(&self) -> String {
        format!("{}:roster", self.base)
    }

    fn write_list(&self, list: &ProfileList) -> Result<(), RosterError> {
        Ok(self.storage.set(&self.list_key(), &ROSTER.encode(list))?)
    }
}

impl ProfileList {
    /// The list of a device that has stored none: one profile, with the default name.
    fn initial() -> Self {
        let name = Content::builtin().say("name.first_profile", &[]);
        Self { names: vec![(0, name)], current: 0, last_number: 0 }
    }

    /// Finds a profile's number. A list from an earlier release may hold two names that look alike,
    /// so the exact spelling comes first.
    fn find(&self, name: &str) -> Option<u32> {
        let exact = self.names.iter().find(|(_, known)| known == name.trim());
        let alike = || self.names.iter().find(|(_, known)| fold(known) == fold(name));
        exact.or_else(alike).map(|&(number, _)| number)
    }
}

fn checked_name(name: &str) -> Result<String, RosterError> {
    let is_fit = name.trim().chars().count() <= LONGEST_NAME && !fold(name).is_empty();
    if is_fit {
        Ok(name.trim().to_owned())
    } else {
        Err(RosterError::BadName { longest: LONGEST_NAME })
    }
}
