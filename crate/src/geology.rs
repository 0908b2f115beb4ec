//! The minerals and fish that one seed invents.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Lane, Nature, SiteKind, Span};
use crate::dice::{Dice, Seed};
use crate::stable_sort::StableSort as _;

/// Every resource of a run. It is saved with the run, so that a change to the content cannot alter
/// it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Geology {
    /// Sites and items refer to a resource by its index here.
    pub resources: Vec<Resource>,
}

/// One mineral or fish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Resource {
    pub name: String,
    pub source: SiteKind,
    pub tint: Arc<str>,
    pub terco: Id,
    /// The first and last depths where it occurs. They span whole networks, so that a terco means
    /// one thing throughout each.
    pub depths: [i32; 2],
    /// The one network that has it, if the other of its depths does not.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network: Option<Id>,
    /// A mineral's hardness. A fish has none.
    pub hardness: Option<i32>,
    pub traits: Vec<Trait>,
}

/// A property, and the cue that gives it away.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Trait {
    pub property: Id,
    /// The cue's kind of site and its index, or `None` for a property that is known from the start.
    pub cue: Option<(SiteKind, u8)>,
}

impl Trait {
    /// The cue's sentence, such as "It rings like a bell".
    pub fn cue<'c>(&self, content: &'c Content) -> Option<&'c str> {
        let (kind, place) = self.cue?;
        Some(content.properties.get(&self.property)?.cues.get(&kind)?.get(usize::from(place))?)
    }
}

impl Resource {
    pub fn occurs_at(&self, depth: u32) -> bool {
        (self.depths[0]..=self.depths[1]).contains(&(depth as i32))
    }
}

impl Geology {
    pub fn new(content: &Content, seed: &Seed) -> Self {
        let mut geology = Self { resources: vec![] };
        geology.invent(content, SiteKind::Outcrop, &mut seed.dice("minerals", 0));
        geology.invent(content, SiteKind::Pool, &mut seed.dice("fish", 0));
        geology
    }

    pub fn resource(&self, index: u8) -> &Resource {
        &self.resources[usize::from(index)]
    }

    /// The resources of one network, each with its index.
    pub fn found_in<'a>(
        &'a self,
        content: &Content,
        network: &'a Id,
    ) -> impl Iterator<Item = (u8, &'a Resource)> + Clone + use<'a> {
        let depth = content.networks[network].depths.low as u32;
        (0..).zip(&self.resources).filter(move |(_, resource)| {
            resource.occurs_at(depth) && resource.network.as_ref().is_none_or(|own| own == network)
        })
    }

    /// Makes sure that some resource has `terco` in `network`, since an author may draw any terco
    /// anywhere. If none has, it copies the nearest of the same kind.
    pub fn ensure_terco(&mut self, content: &Content, terco: &Id, network: &Id) {
        if self.found_in(content, network).any(|(_, one)| one.terco == *terco) {
            return;
        }
        let source = content.tercos[terco].source;
        let kin = self.resources.iter().filter(|one| one.source == source);
        let Span { low, high } = content.networks[network].depths;
        let nearest = kin.min_by_key(|one| (one.terco != *terco, one.depths[0].abs_diff(low)));
        let borrowed = nearest.map(|one| Resource {
            terco: terco.clone(),
            depths: [low, high],
            network: Some(network.clone()),
            ..one.clone()
        });
        self.resources.extend(borrowed);
    }

    fn invent(&mut self, content: &Content, source: SiteKind, dice: &mut Dice) {
        let lanes = content.geology.deposits(source).lanes.iter();
        let mut stretches: Vec<_> = lanes.flat_map(|lane| stretches(content, lane, dice)).collect();
        // Taken from the top down, a stretch overlaps at most one of each other lane, so a terco is
        // always free.
        stretches.stable_sort_by_key(|&(depths, _)| depths[0]);
        let mut tints: Vec<&String> = content.geology.tints.iter().collect();
        dice.shuffle(&mut tints);
        let mut tints = tints.iter().cycle().map(|tint| Arc::from(tint.as_str()));
        for (depths, lane) in stretches {
            // Two networks of the same depths are never both visited, so they can share a terco.
            let terco = self.free_terco(content, source, depths[0] as u32, dice);
            let owners = content.networks_at(depths[0] as u32).into_iter().map(Some).collect();
            for network in if lane.local { owners } else { vec![None] } {
                let rock = network.and_then(|id| content.networks[id].rock.as_ref());
                let resource = Resource {
                    name: self.unused_name(content, source, dice),
                    source,
                    tint: tints.next().unwrap_or_default(),
                    terco: terco.clone(),
                    depths,
                    network: network.cloned(),
                    hardness: lane.hardness,
                    traits: traits(content, source, rock, dice),
                };
                self.resources.push(resource);
            }
        }
    }

    fn free_terco(&self, content: &Content, source: SiteKind, depth: u32, dice: &mut Dice) -> Id {
        let is_free =
            |id: &Id| !self.resources.iter().any(|one| one.terco == *id && one.occurs_at(depth));
        let tercos = content.tercos.iter();
        let found =
            dice.weighted(tercos, |(id, terco)| (terco.source == source && is_free(id)).into());
        found.expect("the checks give each lane a terco").0.clone()
    }

    /// Makes up a name. No two share their first three letters, so that they are easy to tell apart
    /// and to type.
    fn unused_name(&self, content: &Content, source: SiteKind, dice: &mut Dice) -> String {
        const TRIES: usize = 50;
        let (names, endings) = (&content.geology.names, &content.geology.deposits(source).endings);
        let mut name = String::new();
        for _ in 0..TRIES {
            let lists = [&names.starts, &names.vowels, &names.middles, endings];
            name =
                lists.into_iter().filter_map(|list| dice.pick(list)).map(String::as_str).collect();
            if self.resources.iter().all(|other| other.name.get(..3) != name.get(..3)) {
                break;
            }
        }
        name
    }
}

/// Cuts a lane at random borders between networks. Returns the depths of each stretch, which
/// becomes one resource.
fn stretches<'c>(content: &Content, lane: &'c Lane, dice: &mut Dice) -> Vec<([i32; 2], &'c Lane)> {
    let mut networks: Vec<Span> = content.first_ways().map(|(_, network)| network.depths).collect();
    networks.stable_sort_by_key(|depths| depths.low);
    let depths_of = |network: i32| networks[network as usize - 1];
    let mut lasts: Vec<i32> = (lane.networks.low..lane.networks.high).collect();
    dice.shuffle(&mut lasts);
    lasts.truncate(lane.kinds as usize - 1);
    lasts.push(lane.networks.high);
    lasts.stable_sort_by(Ord::cmp);
    let firsts = [lane.networks.low].into_iter().chain(lasts.iter().map(|last| last + 1));
    let stretch = |(first, &last)| ([depths_of(first).low, depths_of(last).high], lane);
    firsts.zip(&lasts).map(stretch).collect()
}

/// Rolls the properties of one resource. `promised` is the first of them, if it is given.
fn traits(
    content: &Content,
    source: SiteKind,
    promised: Option<&Id>,
    dice: &mut Dice,
) -> Vec<Trait> {
    let counts = (1..).zip(&content.geology.property_counts);
    let count = dice.weighted(counts, |(_, weight)| **weight).map_or(1, |(count, _)| count);
    let mut traits: Vec<Trait> = vec![];
    for _ in 0..count {
        let suits = |id: &Id| {
            let property = &content.properties[id];
            let clashes = |held: &Trait| {
                let other = &content.properties[&held.property];
                // Two bad properties in one resource would leave the player nothing to weigh up.
                held.property == *id
                    || property.excludes.contains(&held.property)
                    || other.excludes.contains(id)
                    || [property.nature, other.nature] == [Nature::Bad; 2]
            };
            property.cues.contains_key(&source) && !traits.iter().any(clashes)
        };
        let candidates: Vec<&Id> = content.properties.keys().filter(|id| suits(id)).collect();
        let first = promised.filter(|id| traits.is_empty() && candidates.contains(id));
        if let Some(id) = first.or_else(|| dice.pick(&candidates).copied()) {
            let cue = dice.index(content.properties[id].cues[&source].len()) as u8;
            traits.push(Trait { property: id.clone(), cue: Some((source, cue)) });
        }
    }
    traits
}
