//! A whole profile as it is exported to another device.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::error::DecodeError;
use super::format::{HISTORY, PROFILE, load_run};
use super::storage::StorageKey;
use crate::profile::{History, Profile, Records};

/// A profile, its history and perhaps its run. Each is a stored value, with its own version and
/// checksum.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Backup {
    pub profile: String,
    pub history: String,
    pub run: Option<String>,
}

impl Backup {
    /// Checks that every part can be decoded, and returns the profile's records.
    pub fn check(&self) -> Result<Records, DecodeError> {
        let profile: Profile = PROFILE.decode(&self.profile)?;
        HISTORY.decode::<History>(&self.history)?;
        if let Some(run) = &self.run {
            load_run(run)?;
        }
        Ok(profile.records)
    }

    /// The parts, in the order in which to write them. The profile comes first, since it is what
    /// marks a slot as taken.
    pub(super) fn parts(&self) -> impl Iterator<Item = (StorageKey, &String)> {
        let run = self.run.iter().map(|run| (StorageKey::Run, run));
        [(StorageKey::Profile, &self.profile), (StorageKey::History, &self.history)]
            .into_iter()
            .chain(run)
    }
}
