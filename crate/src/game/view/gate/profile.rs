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

    pub fn knows_sign(self, destination: &Id) -> bool {
        self.profile.signs_followed.contains(destination)
            || self.state.route.signs_followed().contains(destination)
    }

    /// The profile as it stands without what this action has done.
    pub fn as_stored(self) -> &'a Profile {
        self.profile
    }

    /// Returns the profile with this run counted in.
    pub fn with_this_run(self) -> Profile {
        let mut profile = self.profile.clone();
        profile.add(self.report());
        profile
    }

    pub fn records(self) -> Records {
        self.with_this_run().records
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
            // A waystation has the depth of the cave after it. Counted, that depth would show the
            // cave's feats as done before they are, and they would never be announced.
            deepest: descent.depth() - u32::from(state.cave().waystation.is_some()),
        };
        RunReport {
            monsters_met: state.sightings.monsters.clone(),
            artifacts_met: state.artifacts.met().clone(),
            cues_met: KnownGeology::of(state).cues_seen().cloned().collect(),
            cues_understood: state.resources.confirmed.clone(),
            signs_followed: state.route.signs_followed().into_iter().cloned().collect(),
            feats: state.feats.clone(),
            visits: (state.sightings.people.iter())
                .map(|(id, depths)| (id.clone(), depths.len() as u32))
                .collect(),
            short: descent.is_short(),
            records: if descent.is_practice() { Records::default() } else { records },
        }
    }
}
