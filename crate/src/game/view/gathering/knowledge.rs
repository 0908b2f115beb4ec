//! The journal's pages on the minerals, fish and cues that the player has come across.

use serde::Serialize;
use tsify::Tsify;

use super::resource_names::{resource_figure, terco_name};
use crate::content::{Content, Figure, Id, SiteKind};
use crate::game::view::gate::{KnownGeology, KnownProfile};
use crate::game::view::pack::{
    PropertyView, flavor, meaning_line, meaning_lines, meaning_of, property_views,
};
use crate::game::view::shared::{Entry, Words, capitalised};
use crate::stable_sort::StableSort as _;

/// One mineral or fish. Until the player gathers some, it is known only by its terco in one
/// network.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Deposit {
    pub kind: SiteKind,
    pub name: String,
    pub figure: Figure,
    /// Where the player has seen it.
    pub place: String,
    pub hardness: Option<i32>,
    pub properties: Vec<PropertyView>,
}

/// Lists the deposits by place, because the order of the run's own table would reveal which are
/// missing.
pub fn deposits(content: &Content, geology: KnownGeology) -> Vec<Deposit> {
    let knowledge = geology.knowledge();
    let mut glimpses: Vec<_> = knowledge.glimpsed.iter().collect();
    glimpses.stable_sort_by_key(|(network, resource, _)| {
        let terco = geology.resource(*resource).terco;
        (content.tercos[terco].source, content.networks[network].depths.low, terco)
    });
    let mut found: Vec<(u8, Vec<&Id>)> = vec![];
    for (network, resource, _) in glimpses {
        // The player cannot tell that two networks share a resource until they have gathered it.
        let is_same = |(other, networks): &&mut (u8, Vec<&Id>)| {
            other == resource
                && (knowledge.handled.contains(resource) || networks.contains(&network))
        };
        match found.iter_mut().find(is_same) {
            Some((_, networks)) if networks.contains(&network) => {}
            Some((_, networks)) => networks.push(network),
            None => found.push((*resource, vec![network])),
        }
    }
    found
        .into_iter()
        .map(|(resource, networks)| deposit(content, geology, resource, &networks))
        .collect()
}

fn deposit(content: &Content, geology: KnownGeology, resource: u8, networks: &[&Id]) -> Deposit {
    let seen = geology.resource_in(resource, networks[0]);
    let names: Vec<String> = networks.iter().map(|&id| content.networks[id].name.clone()).collect();
    let (terco, networks) = (terco_name(content, seen.terco), content.list(&names));
    let place = match seen.name {
        Some(_) => capitalised(
            &content.say("geology.found_in", &[("terco", &terco), ("networks", &networks)]),
        ),
        None => networks,
    };
    Deposit {
        kind: content.tercos[seen.terco].source,
        name: capitalised(seen.name.unwrap_or(&terco)),
        figure: resource_figure(content, &seen),
        place,
        hardness: seen.hardness,
        properties: property_views(content, geology.knowledge(), &seen.traits, None),
    }
}

/// Turns a deposit into plain sentences, which the journal can search.
pub fn deposit_entry(content: &Content, deposit: Deposit) -> Entry {
    let cues: Vec<&str> = deposit.properties.iter().filter_map(|one| one.cue.as_deref()).collect();
    let mut lines = vec![deposit.place + "."];
    lines.extend(
        deposit
            .hardness
            .map(|hardness| content.say("journal.hardness", &[("hardness", &hardness)])),
    );
    lines.push(flavor(content, &cues));
    lines.extend(meaning_lines(content, &deposit.properties));
    Entry { name: deposit.name, figure: Some(deposit.figure), lines }
}

/// Lists the cues alphabetically, because the order of their properties would reveal their
/// meanings.
pub fn cue_entries(content: &Content, profile: KnownProfile) -> Vec<Entry> {
    let entries = profile.cues_met().filter_map(|(one, is_understood)| {
        let name = content.say("geology.one_cue", &[("cue", &one.cue(content)?)]);
        let meaning = is_understood.then(|| meaning_of(content, one, None));
        let lines = meaning.iter().map(|meaning| meaning_line(content, meaning)).collect();
        Some(Entry { name, figure: meaning.map(|meaning| meaning.figure), lines })
    });
    let mut entries: Vec<Entry> = entries.collect();
    entries.stable_sort_by(|a, b| a.name.cmp(&b.name));
    entries
}
