//! What every seed's geology promises.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::cave::{self, Cave, Site};
use crate::content::{Id, SiteKind};
use crate::geology::{Geology, Resource};
use crate::terrain::Terrain;

fn seeds() -> impl Iterator<Item = (u32, Seed)> {
    (1..=1_000).map(|number| (number, Seed::new(&number.to_string()).unwrap()))
}

#[test]
fn no_two_tables_are_the_same_and_every_cue_is_true() {
    let content = Content::builtin();
    let (mut tables, mut meanings) = (BTreeSet::new(), BTreeMap::new());
    for (number, seed) in seeds() {
        let resources = Geology::new(&content, &seed).resources;
        let count = |kind| resources.iter().filter(|one| one.source == kind).count();
        assert_eq!((count(SiteKind::Outcrop), count(SiteKind::Pool)), (18, 10));
        assert_eq!(
            resources.iter().map(|one| &one.name).collect::<BTreeSet<_>>().len(),
            28,
            "seed {number}"
        );
        for resource in &resources {
            assert!((1..=3).contains(&resource.traits.len()), "seed {number}");
            for one in &resource.traits {
                let meaning =
                    meanings.entry(one.cue(&content).unwrap()).or_insert(one.property.clone());
                assert_eq!(*meaning, one.property, "seed {number}");
            }
        }
        // Names and tints aside: it is the rules that must differ.
        let rules: Vec<_> =
            resources.iter().map(|one| (&one.terco, one.depths, &one.traits)).collect();
        assert!(tables.insert(format!("{rules:?}")), "seed {number}");
    }
    assert_eq!(meanings.values().collect::<BTreeSet<_>>().len(), content.properties.len());
}

#[test]
fn a_terco_in_one_network_means_one_resource() {
    let content = Content::builtin();
    for ((number, seed), network) in
        seeds().flat_map(|seed| content.networks.keys().map(move |id| (seed.clone(), id)))
    {
        let geology = Geology::new(&content, &seed);
        let tercos: Vec<&Id> =
            geology.found_in(&content, network).map(|(_, one)| &one.terco).collect();
        assert_eq!(tercos.iter().collect::<BTreeSet<_>>().len(), tercos.len(), "seed {number}");
    }
}

#[test]
fn each_of_two_ways_has_a_mineral_of_its_own_with_the_property_that_is_promised() {
    let content = Content::builtin();
    for (number, seed) in seeds().take(20) {
        let geology = Geology::new(&content, &seed);
        for (id, network) in content.networks.iter().filter(|(_, one)| one.rock.is_some()) {
            let own = geology.found_in(&content, id).filter(|(_, one)| one.network.is_some());
            let first: Vec<_> = own.map(|(_, one)| &one.traits[0].property).collect();
            assert_eq!(first, Vec::from_iter(&network.rock), "seed {number}, {id}");
        }
    }
}

/// Tells an outcrop's or a pool's terco from the finished map alone, as a player does.
fn terco_seen(cave: &Cave, site: &Site) -> &'static str {
    let terrain = |at| cave.layout.terrain_at(at);
    let beside =
        |wanted| site.at.neighbours().into_iter().filter(|&at| terrain(at) == wanted).count();
    match (terrain(site.at), site.extent.len()) {
        (Terrain::Rock, _) => "in_wall",
        (Terrain::Outcrop, _) if beside(Terrain::Water) > 0 => "waterside",
        (Terrain::Outcrop, _) if beside(Terrain::Chasm) > 0 => "brink",
        (Terrain::Outcrop, _) if beside(Terrain::Growth) > 0 => "overgrown",
        (Terrain::Outcrop, _) if beside(Terrain::Pillar) == 2 => "pillared",
        (Terrain::Outcrop, _) if beside(Terrain::Ice) > 0 => "frosted",
        (Terrain::Outcrop, _) if beside(Terrain::Floor) == 4 => "alone",
        (Terrain::Water, 6) => "wide",
        (Terrain::Water, 4) => "deep",
        (Terrain::Water, 2) => "red",
        (Terrain::Water, 1) if beside(Terrain::Shallows) > 0 => "shallow",
        (Terrain::Water, 1) if beside(Terrain::Growth) > 0 => "reedy",
        (Terrain::Water, 1) if beside(Terrain::Rock) > 0 => "fall",
        (Terrain::Water, 1) => "small",
        other => panic!("{other:?}"),
    }
}

/// Each seed is tried in one network.
#[test]
fn sites_agree_with_the_table_and_recur_and_the_ladder_can_be_climbed() {
    let content = Content::builtin();
    let mut gems = 0;
    for (number, seed) in seeds() {
        let geology = Geology::new(&content, &seed);
        let (mut met, mut rung): (Vec<&Resource>, i32) = (vec![], 0);
        let first = number % 5 * 3 + 1;
        for depth in first..first + 3 {
            let cave = cave::generate(&cave::CaveRequest::at(
                &content,
                &seed,
                cave::Location::plain(&content, &seed, depth),
            ));
            for site in &cave.population.sites {
                let resource = geology.resource(site.resource);
                assert!(resource.occurs_at(depth), "seed {number}");
                assert_eq!(
                    terco_seen(&cave, site),
                    &*resource.terco,
                    "seed {number}, depth {depth}"
                );
                let is_rich = resource.hardness >= Some(4) || &*resource.terco == "deep";
                gems += site.hauls.iter().filter(|haul| haul.gem).count();
                assert!(is_rich || site.hauls.iter().all(|haul| !haul.gem), "seed {number}");
                met.push(resource);
            }
            for part in ["head", "haft"] {
                let lies_loose = cave.population.items.iter().any(|item| {
                    content.items[&item.id].fills.contains(&part.into())
                        && cave.layout.area(item.at).branch.is_none()
                });
                assert!(lies_loose, "seed {number}, depth {depth}: no {part}");
            }
            let hardnesses: BTreeSet<i32> = cave
                .population
                .sites
                .iter()
                .filter_map(|site| geology.resource(site.resource).hardness)
                .collect();
            hardnesses.into_iter().for_each(|hardness| rung += i32::from(hardness == rung + 1));
        }
        for (_, resource) in geology.found_in(&content, content.network_at(first).0) {
            assert!(
                met.iter().filter(|&&one| one == resource).count() >= 2,
                "seed {number}: {resource:?}"
            );
            assert!(resource.hardness <= Some(rung), "seed {number}");
        }
    }
    assert!((500..3_000).contains(&gems), "{gems} gems");
}
