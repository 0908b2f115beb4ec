//! What the player has learnt of the run's minerals and fish, and what mining or fishing would
//! cost.

use std::sync::Arc;

use crate::cave::Site;
use crate::content::Id;
use crate::game::rules::{HookedFish, Item, Refusal, ResourceKnowledge, State};
use crate::geology::{Geology, Resource, Trait};

/// What the player knows of one mineral or fish.
pub struct SeenResource<'a> {
    pub terco: &'a Id,
    /// The hardness of a mineral. A fish has none.
    pub hardness: Option<i32>,
    /// The name and the tint are known once the player has handled some of it.
    pub name: Option<&'a str>,
    pub tint: Option<&'a Arc<str>>,
    /// The traits whose cues have been seen. Ask `ResourceKnowledge::understands` before naming one's property.
    pub traits: Vec<&'a Trait>,
}

/// The run's geology, as far as it has been found out. The index of a resource must come from a
/// site or an item that the player has seen.
#[derive(Clone, Copy)]
pub struct KnownGeology<'a> {
    geology: &'a Geology,
    knowledge: &'a ResourceKnowledge,
}

impl<'a> KnownGeology<'a> {
    pub(super) fn of(state: &'a State) -> Self {
        Self { geology: &state.geology, knowledge: &state.resources }
    }

    pub fn knowledge(self) -> &'a ResourceKnowledge {
        self.knowledge
    }

    /// Returns what handling a resource has taught, which is no cue at all if it has not been
    /// handled.
    pub fn resource(self, index: u8) -> SeenResource<'a> {
        self.resource_showing(index, |_| false)
    }

    /// Returns each kind of fish that the player has hooked or read of.
    pub fn species(self) -> impl Iterator<Item = SeenResource<'a>> {
        self.knowledge.species(self.geology).map(move |index| self.resource(index))
    }

    /// Returns a site's resource, including the cue that the site shows.
    pub fn resource_at(self, site: &Site) -> SeenResource<'a> {
        self.resource_showing(site.resource, |shown| shown == site.shows)
    }

    /// The one network that has a resource. It is for the book that tells of that resource.
    pub fn own_network(self, resource: u8) -> Option<&'a Id> {
        self.geology.resource(resource).network.as_ref()
    }

    /// Returns a resource, including the cues that its sites in one network have shown.
    pub fn resource_in(self, index: u8, network: &Id) -> SeenResource<'a> {
        self.resource_showing(index, |shown| {
            self.knowledge.glimpsed.contains(&(network.clone(), index, shown))
        })
    }

    /// Returns every trait whose cue has been seen in this run, perhaps more than once.
    pub(super) fn cues_seen(self) -> impl Iterator<Item = &'a Trait> {
        let Self { geology, knowledge } = self;
        let glimpsed = knowledge
            .glimpsed
            .iter()
            .map(|&(_, resource, shown)| &geology.resource(resource).traits[usize::from(shown)]);
        glimpsed.chain(
            knowledge.handled.iter().flat_map(|&resource| &geology.resource(resource).traits),
        )
    }

    fn resource_showing(self, index: u8, is_shown: impl Fn(u8) -> bool) -> SeenResource<'a> {
        let Resource { name, tint, terco, hardness, traits, .. } = self.geology.resource(index);
        let is_handled = self.knowledge.handled.contains(&index);
        let seen = (0..).zip(traits).filter(|&(position, _)| is_handled || is_shown(position));
        SeenResource {
            terco,
            hardness: *hardness,
            name: is_handled.then_some(name),
            tint: is_handled.then_some(tint),
            traits: seen.map(|(_, one)| one).collect(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct KnownGathering<'a> {
    pub(super) state: &'a State,
}

impl KnownGathering<'_> {
    /// Checks that the player has a tool that can work a site.
    pub fn can_work(self, site: &Site) -> Result<(), Refusal> {
        self.state.gatherer().plan(site).map(drop)
    }

    pub fn mining_noise(self) -> i32 {
        self.state.gatherer().mining_noise()
    }

    pub fn hooked(self) -> Option<HookedFish> {
        self.state.hooked
    }

    pub fn bites_left(self, fish: HookedFish) -> usize {
        self.state.section.bites_left(fish.at)
    }

    /// Returns the item that landing `fish` gives.
    pub fn catch(self, fish: HookedFish) -> Item {
        self.state.gatherer().catch_of(fish)
    }

    /// Returns the uses that landing `fish` takes from the rod.
    pub fn landing_wear(self, fish: HookedFish) -> i32 {
        self.state.gatherer().landing_wear(fish)
    }
}
