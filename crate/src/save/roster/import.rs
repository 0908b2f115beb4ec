//! Imports a backup, as a new profile or in place of the one that has its name.

use serde::Serialize;
use tsify::Tsify;

use super::{LONGEST_NAME, MOST_PROFILES, ProfileList, Roster, TOO_MANY, checked_name};
use crate::profile::{DailyTry, Profile};
use crate::save::backup::Backup;
use crate::save::error::RosterError;
use crate::save::format::PROFILE;
use crate::save::slot::Slot;
use crate::save::storage::Storage;

/// Whether a name is free for an imported profile.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Vacancy {
    /// Whether a profile that has been used has the name.
    pub is_taken: bool,
    /// What the import would be called if it replaced nothing, or null if there is no room for it.
    pub name: Option<String>,
}

impl<S: Storage + Clone> Roster<S> {
    /// Adds a backup as a new profile, whole or not at all. No other is touched.
    pub fn restore(&self, name: &str, backup: &Backup) -> Result<(), RosterError> {
        let (mut list, name) = (self.read_list()?, checked_name(name)?);
        backup.check()?;
        let number = self.add_name(&mut list, &name)?;
        self.write_profile(number, backup, &list)
    }

    /// Tells whether a profile called `name` can be imported, and under what name.
    pub fn vacancy(&self, name: &str) -> Result<Vacancy, RosterError> {
        let (list, name) = (self.read_list()?, checked_name(name)?);
        let is_taken = list.find(&name).is_some_and(|number| !self.slot(number).is_unused());
        let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
        let mut numbered = (2..).map(|number| format!("{} {number}", stem.trim_end()));
        let free_name = numbered.find(|name| list.find(name).is_none()).filter(|_| is_taken);
        let needs_room = is_taken || list.find(&name).is_none();
        let has_room = !needs_room || list.names.len() < MOST_PROFILES;
        Ok(Vacancy { is_taken, name: has_room.then(|| free_name.unwrap_or(name)) })
    }

    /// Imports a backup, whole or not at all, and returns the name that it was given. It replaces
    /// the profile of the same name if `replace` says so, or if that one has never been used.
    pub fn import(
        &self,
        name: &str,
        backup: &Backup,
        replace: bool,
    ) -> Result<String, RosterError> {
        let (mut list, name) = (self.read_list()?, checked_name(name)?);
        backup.check()?;
        let Some(old) = list.find(&name) else {
            return self.restore(&name, backup).map(|()| name);
        };
        let vacancy = self.vacancy(&name)?;
        let replace = replace || !vacancy.is_taken;
        let backup = with_daily_tries_of(&self.slot(old), backup, replace)?;
        if !replace {
            let free_name = vacancy.name.ok_or(TOO_MANY)?;
            return self.restore(&free_name, &backup).map(|()| free_name);
        }
        // The old profile is erased only once the new one is stored and listed.
        let number = self.free_number(&mut list)?;
        for entry in list.names.iter_mut().filter(|(other, _)| *other == old) {
            *entry = (number, name.clone());
        }
        if list.current == old {
            list.current = number;
        }
        self.write_profile(number, &backup, &list)?;
        self.erase(old).map(|()| name)
    }

    fn write_profile(
        &self,
        number: u32,
        backup: &Backup,
        list: &ProfileList,
    ) -> Result<(), RosterError> {
        let write = || {
            for (part, text) in backup.parts() {
                self.storage.set(&part.key(&self.prefix(number)), text)?;
            }
            self.write_list(list)
        };
        write().or_else(|error| self.erase(number).and(Err(error)))
    }
}

/// Carries over the daily tries used `here`, so that importing an older copy of a profile does not
/// give a first try back.
fn with_daily_tries_of<S: Storage>(
    here: &Slot<S>,
    backup: &Backup,
    replaces: bool,
) -> Result<Backup, RosterError> {
    let (mut profile, used): (Profile, _) = (PROFILE.decode(&backup.profile)?, here.profile());
    let is_still_in_progress =
        replaces && used.daily == Some(DailyTry::First) && here.stored_run()?.is_some();
    if used.last_daily.is_some() && used.last_daily == profile.last_daily && !is_still_in_progress {
        profile.daily = profile.daily.map(|_| DailyTry::Again);
    }
    profile.last_daily = profile.last_daily.max(used.last_daily);
    Ok(Backup { profile: PROFILE.encode(&profile), ..backup.clone() })
}
