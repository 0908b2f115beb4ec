//! What the player has written in their profile, and what they have met in this run and earlier
//! ones.

use std::collections::{BTreeMap, BTreeSet};

use super::descent::KnownDescent;
use super::gathering::KnownGeology;
use crate::content::Id;
use crate::game::rules::{RunPhase, State};
use crate::geology::Trait;
use crate::profile::{Edit, EditError, Profile, Records, RunReport};

#[derive(Clone, Copy)]
pub struct KnownProfile<'a> {
    pub(super) state: &'a State,
    pub(super) profile: &'a Profile,
}

impl<'a> KnownProfile<'a> {
    pub fn notes(self) -> &'a [String] {
        &self.profile.notes
    }

    pub fn aliases(self) -> &'a BTreeMap<String, String> {
        &self.profile.aliases
    }

    pub fn setting(self, name: &str) -> Option<&'a str> {
        self.profile.settings.get(name).map(String::as_str)
    }

    /// Checks an edit by making it to a copy of the profile.
    pub fn try_edit(self, edit: &Edit) -> Result<(), EditError> {
        self.profile.clone().edit(edit)
    }

    pub fn monsters_met(self) -> BTreeSet<&'a Id> {
        self.state.sightings.monsters.union(&self.profile.monsters_met).collect()
    }

    pub fn artifacts_met(self) -> BTreeSet<&'a Id> {
        self.state.artifacts.met().union(&self.profile.artifacts_met).collect()
    }

    /// Returns each trait whose cue has been seen, with whether the player understands it.
    pub fn cues_met(self) -> impl Iterator<Item = (&'a Trait, bool)> {
        let geology = KnownGeology::of(self.state);
        let all: BTreeSet<&Trait> = geology.cues_seen().chain(&self.profile.cues_met).collect();
        all.into_iter().map(move |one| {
            (
                one,
                geology.knowledge().understands(one) || self.profile.cues_understood.contains(one),
            )
        })
    }

    /// Returns the profile's records with this run counted in.
    pub fn records(self) -> Records {
        let mut profile = self.profile.clone();
        profile.add(self.report());
        profile.records
    }

    /// Returns what this run adds to the profile. A practice run adds knowledge but no records.
    pub fn report(self) -> RunReport {
        let state = self.state;
        let descent = KnownDescent { state };
        let records = Records {
            runs: 1,
            wins: descent.has_won().into(),
            seconds: 0,
            deaths: matches!(descent.stage(), RunPhase::Dead(_)).into(),
            kills: descent.kills(),
            deepest: descent.depth(),
        };
        RunReport {
            monsters_met: state.sightings.monsters.clone(),
            artifacts_met: state.artifacts.met().clone(),
            cues_met: KnownGeology::of(state).cues_seen().cloned().collect(),
            cues_understood: state.resources.confirmed.clone(),
            records: if descent.is_practice() { Records::default() } else { records },
        }
    }
}
