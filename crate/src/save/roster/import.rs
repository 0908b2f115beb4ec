//! A backup comes in as a new profile, or in place of the one that has its name.

use serde::Serialize;
use tsify::Tsify;

use super::{LONGEST_NAME, Listing, MOST_PROFILES, Roster, checked, too_many};
use crate::game::GameError;
use crate::profile::{DailyTry, Profile};
use crate::save::format::PROFILE;
use crate::save::{Backup, Slot, Storage};

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Vacancy {
    /// A profile that has been used has the name.
    pub is_taken: bool,
    /// What it would be called if nothing were replaced, or null if there is no room for that.
    pub name: Option<String>,
}

impl<S: Storage + Clone> Roster<S> {
    /// Adds a backup as a new profile, whole or not at all. No other is touched.
    pub fn restore(&self, name: &str, backup: &Backup) -> Result<(), GameError> {
        let (mut listing, name) = (self.listing()?, checked(name)?);
        backup.check()?;
        let number = self.enrol(&mut listing, &name)?;
        self.write(number, backup, &listing)
    }

    /// What importing a profile called `name` would meet.
    pub fn vacancy(&self, name: &str) -> Result<Vacancy, GameError> {
        let (listing, name) = (self.listing()?, checked(name)?);
        let is_taken = listing.find(&name).is_some_and(|number| !self.slot(number).is_unused());
        let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
        let mut numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let spare = numbered.find(|spare| listing.find(spare).is_none()).filter(|_| is_taken);
        let needs_room = is_taken || listing.find(&name).is_none();
        let has_room = !needs_room || listing.names.len() < MOST_PROFILES;
        Ok(Vacancy { is_taken, name: has_room.then(|| spare.unwrap_or(name)) })
    }

    /// Brings a backup in, whole or not at all, and gives the name that it has here. It takes the
    /// place of the profile of its name if `replace` says so, or if that one has never been used.
    pub fn import(&self, name: &str, backup: &Backup, replace: bool) -> Result<String, GameError> {
        let (mut listing, name) = (self.listing()?, checked(name)?);
        backup.check()?;
        let Some(old) = listing.find(&name) else {
            return self.restore(&name, backup).map(|()| name);
        };
        let vacancy = self.vacancy(&name)?;
        let replace = replace || !vacancy.is_taken;
        let backup = with_daily_of(&self.slot(old), backup, replace)?;
        if !replace {
            let spare = vacancy.name.ok_or_else(too_many)?;
            return self.restore(&spare, &backup).map(|()| spare);
        }
        // The old one goes only once the new one is stored and listed.
        let number = self.free_number(&mut listing)?;
        for entry in listing.names.iter_mut().filter(|(other, _)| *other == old) {
            *entry = (number, name.clone());
        }
        if listing.current == old {
            listing.current = number;
        }
        self.write(number, &backup, &listing)?;
        self.erase(old).map(|()| name)
    }

    fn write(&self, number: u32, backup: &Backup, listing: &Listing) -> Result<(), GameError> {
        let write = || {
            for (part, text) in backup.parts() {
                self.storage.set(&format!("{}:{part}", self.slot_name(number)), text)?;
            }
            self.keep(listing)
        };
        write().or_else(|error| self.erase(number).and(Err(error)))
    }
}

/// An older copy of a profile must not hand back a first try that has been used here since.
fn with_daily_of<S: Storage>(
    here: &Slot<S>,
    backup: &Backup,
    replaces: bool,
) -> Result<Backup, GameError> {
    let (mut profile, used): (Profile, _) = (PROFILE.read(&backup.profile)?, here.profile());
    let goes_on = replaces && used.daily == Some(DailyTry::First) && here.stored_run()?.is_some();
    if used.last_daily.is_some() && used.last_daily == profile.last_daily && !goes_on {
        profile.daily = profile.daily.map(|_| DailyTry::Again);
    }
    profile.last_daily = profile.last_daily.max(used.last_daily);
    Ok(Backup { profile: PROFILE.write(&profile), ..backup.clone() })
}
