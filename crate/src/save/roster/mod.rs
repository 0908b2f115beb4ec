//! The named profiles on one device. Each has a slot of its own, and they share nothing else.

mod import;

pub use import::Vacancy;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::format::ROSTER;
use super::{Slot, Storage};
use crate::content::Content;
use crate::game::{GameError, Words};
use crate::lookalike::fold;

const LONGEST_NAME: usize = 24;
const MOST_PROFILES: usize = 8;
/// All that a slot keeps, but for what was found damaged.
const PARTS: [&str; 5] = ["run", "previous", "profile", "history", "revision"];

pub struct Roster<S> {
    storage: S,
    base: String,
}

#[derive(Serialize, Deserialize)]
struct Listing {
    /// Each with the number in its keys. A number is never used twice.
    names: Vec<(u32, String)>,
    current: u32,
    made: u32,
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

    /// A first-time player is asked for nothing: the first profile is there before any is listed.
    pub fn open(&self) -> Slot<S> {
        self.slot(self.listing().unwrap_or_else(|_| Self::first()).current)
    }

    /// The current one is `playing`'s, which another tab's choice does not change.
    pub fn profiles(&self, playing: &Slot<S>) -> Result<Vec<ProfileView>, GameError> {
        let view = |(number, name)| ProfileView {
            name,
            current: self.slot_name(number) == playing.name(),
        };
        Ok(self.listing()?.names.into_iter().map(view).collect())
    }

    /// The slot of the profile whose keys start with `prefix`, if that profile is still there.
    pub fn reopen(&self, prefix: &str) -> Option<Slot<S>> {
        let mut numbers = self.listing().ok()?.names.into_iter().map(|(number, _)| number);
        numbers.find(|&number| self.slot_name(number) == prefix).map(|number| self.slot(number))
    }

    /// Refuses a slot whose profile another tab has removed or replaced. Nobody could find its saves.
    pub fn check_listed(&self, slot: &Slot<S>) -> Result<(), GameError> {
        let is_gone = self.profiles(slot).is_ok_and(|all| all.iter().all(|one| !one.current));
        if is_gone { Err(GameError::plain("stale_save")) } else { Ok(()) }
    }

    /// Makes it the one that `open` gives. A name that is new makes a new profile.
    pub fn select(&self, name: &str) -> Result<(), GameError> {
        let (mut listing, name) = (self.listing()?, checked(name)?);
        listing.current = match listing.find(&name) {
            Some(number) => number,
            None => self.enrol(&mut listing, &name)?,
        };
        self.keep(&listing)
    }

    /// Makes an empty profile, under a name that no other has.
    pub fn add(&self, name: &str) -> Result<(), GameError> {
        let (mut listing, name) = (self.listing()?, checked(name)?);
        self.enrol(&mut listing, &name)?;
        self.keep(&listing)
    }

    pub fn rename(&self, old: &str, new: &str) -> Result<(), GameError> {
        let (mut listing, new) = (self.listing()?, checked(new)?);
        let number = listing.find(old).ok_or_else(|| GameError::plain("no_such_entry"))?;
        if listing.find(&new).is_some_and(|other| other != number) {
            return Err(GameError::plain("name_taken"));
        }
        listing
            .names
            .iter_mut()
            .filter(|(other, _)| *other == number)
            .for_each(|(_, name)| name.clone_from(&new));
        self.keep(&listing)
    }

    /// With its run, its journal and its history.
    pub fn remove(&self, name: &str, playing: &Slot<S>) -> Result<(), GameError> {
        let mut listing = self.listing()?;
        let number = listing.find(name).ok_or_else(|| GameError::plain("no_such_entry"))?;
        listing.names.retain(|(other, _)| *other != number);
        let own = listing.names.iter().find(|(own, _)| self.slot_name(*own) == playing.name());
        let &(own, _) = own.ok_or_else(|| GameError::plain("profile_in_use"))?;
        if listing.current == number {
            listing.current = own;
        }
        self.erase(number)?;
        self.keep(&listing)
    }

    fn erase(&self, number: u32) -> Result<(), GameError> {
        for part in PARTS {
            self.storage.remove(&format!("{}:{part}", self.slot_name(number)))?;
        }
        Ok(())
    }

    /// Gives a new name its number.
    fn enrol(&self, listing: &mut Listing, name: &str) -> Result<u32, GameError> {
        if listing.find(name).is_some() {
            return Err(GameError::plain("name_taken"));
        }
        if listing.names.len() >= MOST_PROFILES {
            return Err(too_many());
        }
        let number = self.free_number(listing)?;
        listing.names.push((number, name.to_owned()));
        Ok(number)
    }

    fn free_number(&self, listing: &mut Listing) -> Result<u32, GameError> {
        // Were the list lost, a number might still have someone's keys under it.
        let is_free = |number: &u32| {
            self.storage.get(&format!("{}:profile", self.slot_name(*number))) == Ok(None)
        };
        listing.made = (listing.made.saturating_add(1)..u32::MAX)
            .take(1_000)
            .find(is_free)
            .ok_or_else(|| GameError::plain("storage_blocked"))?;
        Ok(listing.made)
    }

    fn slot(&self, number: u32) -> Slot<S> {
        Slot::open(self.storage.clone(), &self.slot_name(number))
    }

    fn slot_name(&self, number: u32) -> String {
        if number == 0 { self.base.clone() } else { format!("{}:{number}", self.base) }
    }

    fn first() -> Listing {
        Listing {
            names: vec![(0, Content::builtin().say("name.first_profile", &[]))],
            current: 0,
            made: 0,
        }
    }

    /// If the list is damaged, every profile that has keys is listed again, by its number.
    fn listing(&self) -> Result<Listing, GameError> {
        let Some(text) = self.storage.get(&format!("{}:roster", self.base))? else {
            return Ok(Self::first());
        };
        ROSTER.read(&text).or_else(|error| {
            let mut listing = Self::first();
            let found = (1..100).filter(|&number| {
                matches!(
                    self.storage.get(&format!("{}:profile", self.slot_name(number))),
                    Ok(Some(_))
                )
            });
            listing.names.extend(
                found.map(|number| (number, format!("{} {number}", Self::first().names[0].1))),
            );
            if error.code == "damaged_save" { Ok(listing) } else { Err(error) }
        })
    }

    fn keep(&self, listing: &Listing) -> Result<(), GameError> {
        Ok(self.storage.set(&format!("{}:roster", self.base), &ROSTER.write(listing))?)
    }
}

impl Listing {
    /// A stored list may hold two names that look alike, so the exact spelling comes first.
    fn find(&self, name: &str) -> Option<u32> {
        let exact = self.names.iter().find(|(_, known)| known == name.trim());
        let alike = || self.names.iter().find(|(_, known)| fold(known) == fold(name));
        exact.or_else(alike).map(|&(number, _)| number)
    }
}

fn too_many() -> GameError {
    GameError::new(&Content::builtin(), "too_many_profiles", &[("most", &MOST_PROFILES)])
}

fn checked(name: &str) -> Result<String, GameError> {
    let is_fit = name.trim().chars().count() <= LONGEST_NAME && !fold(name).is_empty();
    is_fit
        .then(|| name.trim().to_owned())
        .ok_or_else(|| GameError::new(&Content::builtin(), "bad_name", &[("most", &LONGEST_NAME)]))
}
