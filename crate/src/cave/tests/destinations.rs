//! The two ways down, and the places that they lead to.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::content::{Id, Network, SiteKind};
use crate::geology::Geology;

/// One cave of each network that can be a destination, with and without its guardian.
fn caves_of(destination: Option<&Id>) -> Vec<GenerationReport> {
    let content = Content::builtin();
    let places = content.networks.iter().flat_map(|network| [(network, 1), (network, 2)]);
    let cave = |(number, ((id, network), section_in_network)): (u32, ((&Id, &Network), u32))| {
        let depth = network.depths.low as u32 + section_in_network;
        let location = Location {
            depth,
            network: id.clone(),
            section_in_network,
            destination: destination.cloned(),
        };
        generate_with_report(&CaveRequest::at(&content, &seed(number), location))
    };
    (1..).zip(places).map(cave).collect()
}

fn totals(reports: &[GenerationReport]) -> [usize; 6] {
    let content = Content::builtin();
    let mut totals = [0; 6];
    for (number, GenerationReport { cave: Cave { layout, population }, .. }) in (1..).zip(reports) {
        let geology = Geology::new(&content, &seed(number));
        let sites = |kind| {
            population
                .sites
                .iter()
                .filter(|site| geology.resource(site.resource).source == kind)
                .count()
        };
        let counts = [
            layout.puzzles.len(),
            population.encounters.len(),
            population.items.len(),
            population.traps.len(),
            sites(SiteKind::Outcrop),
            sites(SiteKind::Pool),
        ];
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    totals
}

#[test]
fn every_destination_is_solvable_in_every_network_and_has_what_it_promises() {
    let (content, plain) = (Content::builtin(), totals(&caves_of(None)));
    assert!(content.destinations.len() >= 8);
    for (id, place) in &content.destinations {
        let reports = caves_of(Some(id));
        for GenerationReport { cave, fell_back, .. } in &reports {
            assert_eq!(
                (fell_back, solver::solve(cave)),
                (&false, Ok(())),
                "{id} in {}",
                cave.layout.network
            );
            for person in &place.people {
                let is_there =
                    |(_, one): &(Pos, SheetExtra)| *one == SheetExtra::Person(person.clone());
                assert!(cave.population.extras.iter().any(is_there), "{id}");
            }
            let camp = cave.layout.branches[0].camp.as_ref().map(|camp| &camp.kind);
            assert!(place.camp.is_none() || camp == place.camp.as_ref(), "{id}");
        }
        let more = &place.more;
        let promised = [
            more.puzzles as i32,
            more.encounters,
            more.foods + more.finds,
            more.traps,
            more.outcrops,
            more.pools,
        ];
        for (kind, (found, promised)) in totals(&reports).into_iter().zip(promised).enumerate() {
            assert!(
                promised == 0 || found.cmp(&plain[kind]) == promised.cmp(&0),
                "{id}: count {kind}"
            );
        }
    }
}

#[test]
fn a_cave_with_no_guardian_ends_in_two_signed_ways_that_one_screen_shows() {
    for (name, depth, Cave { layout, .. }) in caves() {
        if depth % 3 == 0 {
            assert_eq!(layout.ways, [], "{name}");
            continue;
        }
        let [first, second] = &layout.ways[..] else { panic!("{name}") };
        assert!(first.at == layout.exit && first.at.within(6, second.at), "{name}");
        assert!(first.heading != second.heading, "{name}");
        assert!(!first.sign_at.is_empty() && !second.sign_at.is_empty(), "{name}");
    }
}

#[test]
fn places_link_by_chance_and_none_comes_twice_running() {
    let content = Content::builtin();
    for (id, place) in &content.destinations {
        let mut offered: BTreeMap<Id, u32> = BTreeMap::new();
        for seed in (0..400).map(seed) {
            let here =
                Location { destination: Some(id.clone()), ..Location::plain(&content, &seed, 2) };
            here.signs(&content, &seed)
                .into_iter()
                .for_each(|next| *offered.entry(next).or_default() += 1);
        }
        let others: BTreeSet<_> =
            content.destinations.keys().filter(|other| *other != id).collect();
        assert_eq!(offered.keys().collect::<BTreeSet<_>>(), others, "{id}");
        let commonest = offered.iter().max_by_key(|(_, times)| **times).unwrap().0;
        assert!(place.leads_to.contains_key(commonest), "{id}");
    }
}
