//! What is special about each creature, guardian and trap. A test's name holds its id.

mod bare_hands;
mod cinder_deep;
mod drip_halls;
mod drowned_galleries;
mod glowcap_wood;
mod guardians;
mod rime_vaults;
mod traps;

use std::collections::BTreeSet;

use super::*;
use crate::sheet::Piece;

/// The player is on `at(5, 5)` of an open hall, and the creature `distance` tiles east.
fn hall(monster: &str, distance: usize) -> Scene {
    let row = ".".repeat(15);
    let middle = format!(".....@{}m{}", ".".repeat(distance - 1), ".".repeat(9 - distance));
    let rows = [vec![row.clone(); 5], vec![middle], vec![row; 5]].concat();
    duel(&rows.join("/"), monster)
}

/// Offsets from the player's first tile in `hall`.
fn off(x: i32, y: i32) -> Pos {
    at(5 + x, 5 + y)
}

fn covers(mark: &Mark, tiles: &[Pos]) -> bool {
    mark.tiles.iter().collect::<BTreeSet<_>>() == tiles.iter().collect()
}

impl Run {
    /// Waits for the next telegraph, then until it has landed.
    #[track_caller]
    fn take_a_blow(&mut self) -> Mark {
        let mark = self.await_mark();
        self.wait(mark.turns as usize);
        mark
    }

    fn wound_foe_to(&mut self, health: i32) {
        self.state.section.creatures[0].body.health = health;
    }

    fn names_in_sight(&self) -> Vec<String> {
        self.snapshot().creatures.into_iter().map(|one| one.monster).collect()
    }
}

#[test]
fn each_has_a_scene_and_a_figure_of_its_own() {
    let tests = [
        include_str!("cinder_deep.rs"),
        include_str!("drip_halls.rs"),
        include_str!("drowned_galleries.rs"),
        include_str!("glowcap_wood.rs"),
        include_str!("guardians.rs"),
        include_str!("rime_vaults.rs"),
        include_str!("traps.rs"),
        include_str!("../camps.rs"),
        include_str!("../moves.rs"),
    ]
    .concat();
    let names: Vec<&str> =
        tests.split("#[test]\nfn ").skip(1).filter_map(|rest| rest.split('(').next()).collect();
    let content = Content::builtin();
    let entries = (content.monsters.iter().map(|(id, one)| (id, &one.figure)))
        .chain(content.traps.iter().map(|(id, one)| (id, &one.figure)))
        .chain(content.moves.iter().map(|(id, one)| (id, &one.figure)));
    let mut icons = BTreeSet::new();
    for (id, figure) in entries {
        assert!(names.iter().any(|name| name.contains(&**id)), "{id} has no scene");
        assert!(icons.insert(&figure.icon), "{id} shares its figure");
    }
}

#[test]
fn every_network_has_nine_creatures_and_every_attack_is_used() {
    let content = Content::builtin();
    for network in content.networks.values() {
        let starts_here = |depths: crate::content::Span| network.depths.holds(depths.low);
        let natives = content.monsters.values().filter(|one| one.depths.is_some_and(starts_here));
        assert!(natives.count() >= 9, "{}", network.name);
    }
    let first = content.monsters.values().flat_map(|one| {
        one.attacks.iter().chain(one.phases.iter().flat_map(|phase| &phase.attacks))
    });
    let used: BTreeSet<_> =
        first.chain(content.attacks.values().filter_map(|one| one.then.as_ref())).collect();
    assert_eq!(used, content.attacks.keys().collect());
}
