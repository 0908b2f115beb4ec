//! Saves and sheets name content by id, so no id of a release may simply vanish.

use std::collections::BTreeMap;

use super::*;
use crate::content::{RETIRED, present_id};

/// Whether the content has this id, under its kind in the registry.
fn has(content: &Content, kind: &str, id: &str) -> bool {
    match kind {
        "artifact" => content.artifacts.contains_key(id),
        "camp" => content.camps.kinds.contains_key(id),
        "companion" => content.companions.contains_key(id),
        "curse" => content.curses.contains_key(id),
        "element" => content.elements.contains_key(id),
        "emblem" => content.emblems.contains_key(id),
        "fixture" => content.fixtures.contains_key(id),
        "guardian" | "monster" => {
            content.monsters.get(id).is_some_and(|one| one.is_guardian() == (kind == "guardian"))
        }
        "item" => content.items.contains_key(id),
        "move" => content.moves.contains_key(id) || content.attacks.contains_key(id),
        "network" => content.networks.contains_key(id),
        "npc" => content.people.contains_key(id),
        "part" => content.parts.contains_key(id),
        "prop" => content.props.contains_key(id),
        "property" => content.properties.contains_key(id),
        "readable" => content.readables.contains_key(id),
        "recipe" => content.recipes.contains_key(id),
        "sprite" => content.figures().any(|figure| &*figure.icon == id),
        "status" => content.statuses.contains_key(id),
        "structure" => content.structures.contains_key(id),
        "terco" => content.tercos.contains_key(id),
        "trap" => content.traps.contains_key(id),
        "vow" => content.vows.contains_key(id),
        "waystation" => content.waystations.stations.contains_key(id),
        "weather" => content.climate.weathers.contains_key(id),
        other => panic!("{other} is not a kind"),
    }
}

#[test]
fn every_id_of_the_first_release_is_still_there_or_has_a_successor() {
    let content = Content::builtin();
    let registry = include_str!("../../../../../tests/saves/registry-1.json");
    let released: BTreeMap<&str, Vec<&str>> = serde_json::from_str(registry).unwrap();
    let ids = released.iter().flat_map(|(&kind, ids)| ids.iter().map(move |&id| (kind, id)));
    let lost: Vec<_> =
        ids.filter(|&(kind, id)| !has(&content, kind, present_id(kind, id))).collect();
    assert_eq!(lost, []);
}

#[test]
fn a_retired_id_is_not_used_again_and_its_successor_exists() {
    let content = Content::builtin();
    for (kind, retired, successor) in RETIRED {
        assert!(
            !has(&content, kind, retired) && has(&content, kind, successor),
            "{kind} {retired}"
        );
    }
}
