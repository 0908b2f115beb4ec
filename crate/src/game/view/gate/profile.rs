//! The profile, and what has not been found out.

use super::*;

impl<'a> Known<'a> {
    pub(in crate::game::view) fn notes(self) -> &'a [String] {
        &self.profile.notes
    }

    pub(in crate::game) fn aliases(self) -> &'a BTreeMap<String, String> {
        &self.profile.aliases
    }

    pub(in crate::game) fn setting(self, name: &str) -> Option<&'a str> {
        self.profile.settings.get(name).map(String::as_str)
    }

    pub(in crate::game::view) fn try_edit(self, edit: &Edit) -> Result<(), EditError> {
        self.profile.clone().edit(edit)
    }

    pub(super) fn cues_seen(self) -> impl Iterator<Item = &'a Trait> {
        let (lore, geology) = (self.lore(), &self.state.geology);
        let glimpsed = lore
            .glimpsed
            .iter()
            .map(|&(_, resource, shows)| &geology.resource(resource).traits[usize::from(shows)]);
        glimpsed.chain(lore.handled.iter().flat_map(|&resource| &geology.resource(resource).traits))
    }

    /// From this run and earlier ones, each with whether it is understood.
    pub(in crate::game::view) fn cues_met(self) -> impl Iterator<Item = (&'a Trait, bool)> {
        let all: BTreeSet<&Trait> = self.cues_seen().chain(&self.profile.cues_met).collect();
        all.into_iter().map(move |one| {
            (one, self.lore().understands(one) || self.profile.cues_understood.contains(one))
        })
    }

    /// The whole truth, if that level was asked for. Nothing else lets the undiscovered through.
    pub(in crate::game::view) fn secrets(self, level: Spoilers) -> Option<&'a State> {
        (Spoilers::None < level && level <= self.spoilers).then_some(self.state)
    }
}
