//! Where a cave lies in a run, and where its ways down lead.

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Span};
use crate::dice::Seed;

/// Where a cave lies in a run. The run saves one for each cave that it has been through.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// The depth, from 1. It keys the random streams, and sets the cave's size, locks and loot.
    pub depth: u32,
    /// The network, which sets the cave's look, creatures, guardian and vaults.
    pub network: Id,
    /// Which of that network's sections the cave is, from 0. The last has the guardian.
    pub section_in_network: u32,
    /// The kind of place that the way down to it promised.
    pub destination: Option<Id>,
}

impl Location {
    /// Where a descent that always takes the first way is at `depth`, which is 1 or more.
    pub fn at_depth(content: &Content, seed: &Seed, depth: u32) -> Self {
        let plain = Self::plain(content, seed, depth);
        let before =
            (plain.section_in_network > 0).then(|| Self::at_depth(content, seed, depth - 1));
        let destination = before.and_then(|before| before.signs(content, seed).into_iter().next());
        Self { destination, ..plain }
    }

    /// The same, with no destination.
    pub fn plain(content: &Content, seed: &Seed, depth: u32) -> Self {
        let template_depth = template_depth(content, seed, depth);
        let (id, network) = content.network_at(template_depth);
        let section_in_network = template_depth - network.depths.low as u32;
        let first_way = Self { depth, network: id.clone(), section_in_network, destination: None };
        if depth > content.last_depth() {
            first_way.in_any_network(content, seed)
        } else {
            first_way
        }
    }

    /// Lets the seed choose among the networks of this depth, for where no waystation asks the player.
    pub fn in_any_network(self, content: &Content, seed: &Seed) -> Self {
        let networks = content.networks_at(self.template_depth(content));
        let dice = &mut seed.dice("network", self.depth - self.section_in_network);
        Self { network: networks[dice.index(networks.len())].clone(), ..self }
    }

    /// The depth of the ordinary descent whose creatures, traps and encounters the cave has.
    pub fn template_depth(&self, content: &Content) -> u32 {
        content.networks[&self.network].depths.low as u32 + self.section_in_network
    }

    pub fn has_guardian(&self, content: &Content) -> bool {
        self.template_depth(content) as i32 == content.networks[&self.network].depths.high
    }

    /// The destinations of the cave's two ways down, if it has ways. Neither is its own.
    pub fn signs(&self, content: &Content, seed: &Seed) -> Vec<Id> {
        let here = self.destination.as_ref();
        let weight = |next: &Id| {
            here.and_then(|id| content.destinations[id].leads_to.get(next)).copied().unwrap_or(1)
        };
        let dice = &mut seed.dice(&format!("ways from {}", here.map_or("", |id| id)), self.depth);
        let mut signs: Vec<Id> = vec![];
        for _ in 0..2 {
            let is_new = |id: &&Id| Some(*id) != here && !signs.contains(id);
            let next = dice.weighted(content.destinations.keys().filter(is_new), |id| weight(id));
            signs.extend(next.cloned());
        }
        // Otherwise the first way would usually be the likelier place.
        dice.shuffle(&mut signs);
        signs
    }
}

/// The guardian that this seed gives `network`, and the drawings of its hall.
pub fn guardian_of<'c>(
    content: &'c Content,
    seed: &Seed,
    network: &Id,
) -> (&'c Id, Vec<&'c [String]>) {
    let mut all = content.networks[network].guardians();
    all.swap_remove(seed.dice(&format!("guardian of {network}"), 0).index(all.len()))
}

/// The depth of the ordinary descent that `depth` is modelled on. Below the last depth the networks
/// repeat, in a new order each time.
fn template_depth(content: &Content, seed: &Seed, depth: u32) -> u32 {
    let (round, place) = ((depth - 1) / content.last_depth(), (depth - 1) % content.last_depth());
    if round == 0 {
        return depth;
    }
    let mut networks: Vec<Span> = content.first_ways().map(|(_, network)| network.depths).collect();
    seed.dice("networks", round).shuffle(&mut networks);
    let mut depths = networks.into_iter().flat_map(|depths| depths.low..=depths.high);
    depths.nth(place as usize).map_or(depth, |depth| depth as u32)
}
