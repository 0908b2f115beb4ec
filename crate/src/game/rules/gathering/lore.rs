//! What the player has found out about this run's geology.

use crate::content::SiteKind;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::cave::Site;
use crate::content::Id;
use crate::game::rules::{Event, Item, State};
use crate::geology::Trait;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lore {
    /// For each site seen: its network, its resource, and which trait it showed.
    pub glimpsed: BTreeSet<(Id, u8, u8)>,
    /// The resources whose name and cues are all known.
    pub handled: BTreeSet<u8>,
    /// A cue never changes its meaning, so one that is confirmed is understood wherever it turns up.
    pub confirmed: BTreeSet<Trait>,
    /// The resource last gathered from each kind of site.
    pub latest: BTreeMap<SiteKind, u8>,
}

impl Lore {
    pub fn understands(&self, one: &Trait) -> bool {
        one.cue.is_none() || self.confirmed.contains(one)
    }

    /// `item` without the properties that have not been confirmed.
    pub fn as_known(&self, item: &Item) -> Item {
        let mut known = item.clone();
        known.make.traits.retain(|one| self.understands(one));
        known
    }
}

impl State {
    pub fn glimpse(&mut self, site: Site) {
        self.lore.glimpsed.insert((self.section.layout.network.clone(), site.resource, site.shows));
        if self.section.known.sees(site.at) {
            self.emit(Event::SightedSite { workable: self.plan_gather(&site).is_ok(), site });
        }
    }

    pub(super) fn handle(&mut self, resource: u8) {
        self.lore.latest.insert(self.geology.resource(resource).source, resource);
        if self.lore.handled.insert(resource) {
            self.emit(Event::Handled { resource });
        }
    }

    /// Call when `item` has been made or swallowed.
    pub fn confirm(&mut self, item: &Item) {
        let mut traits = item.make.traits.clone();
        traits.retain(|one| one.cue.is_some() && self.lore.confirmed.insert(one.clone()));
        if !traits.is_empty() {
            self.emit(Event::Confirmed { traits, item: item.clone() });
        }
    }
}
