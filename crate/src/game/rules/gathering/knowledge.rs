//! What the player has found out about this run's minerals and fish.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::cave::Site;
use crate::content::{Id, SiteKind};
use crate::game::rules::{Event, Item};
use crate::geology::{Geology, Trait};

/// Knowledge comes in three steps. Seeing a site shows one cue, holding its yield shows its name
/// and all its cues, and crafting or eating it confirms what those cues mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ResourceKnowledge {
    /// For each site seen: its network, its resource, and the index of the trait that it showed.
    pub glimpsed: BTreeSet<(Id, u8, u8)>,
    /// The resources whose name and cues are all known.
    pub handled: BTreeSet<u8>,
    /// A cue never changes its meaning, so one that is confirmed is understood wherever it turns
    /// up.
    pub confirmed: BTreeSet<Trait>,
    /// The resource last gathered from each kind of site.
    pub latest: BTreeMap<SiteKind, u8>,
}

impl ResourceKnowledge {
    pub fn understands(&self, one: &Trait) -> bool {
        one.cue.is_none() || self.confirmed.contains(one)
    }

    /// `item` without the properties that have not been confirmed.
    pub fn as_known(&self, item: &Item) -> Item {
        let mut known = item.clone();
        known.composition.traits.retain(|one| self.understands(one));
        known
    }

    pub fn last_gathered(&self, kind: SiteKind) -> Option<u8> {
        self.latest.get(&kind).copied()
    }

    /// The kinds of fish that the player knows by name.
    pub fn species(&self, geology: &Geology) -> impl Iterator<Item = u8> {
        let is_fish = |&index: &u8| geology.resource(index).source == SiteKind::Pool;
        self.handled.iter().copied().filter(is_fish)
    }

    pub fn glimpse(&mut self, network: &Id, site: &Site) {
        self.glimpsed.insert((network.clone(), site.resource, site.shows));
    }

    pub(super) fn handle(&mut self, geology: &Geology, resource: u8, events: &mut Vec<Event>) {
        self.latest.insert(geology.resource(resource).source, resource);
        if self.handled.insert(resource) {
            events.push(Event::ResourceNamed { resource });
        }
    }

    /// Learns the meaning of each cue on `item`, which has just been made or swallowed.
    pub fn confirm(&mut self, item: &Item, events: &mut Vec<Event>) {
        let mut traits = item.composition.traits.clone();
        traits.retain(|one| one.cue.is_some() && self.confirmed.insert(one.clone()));
        if !traits.is_empty() {
            events.push(Event::CuesConfirmed { traits, item: item.clone() });
        }
    }

    /// Learns all about a resource at once, from a book.
    pub fn study(&mut self, geology: &Geology, network: &Id, resource: u8) {
        self.handled.insert(resource);
        self.glimpsed.insert((network.clone(), resource, 0));
        self.confirmed.extend(geology.resource(resource).traits.iter().cloned());
    }
}
