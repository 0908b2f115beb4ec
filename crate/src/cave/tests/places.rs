//! Set pieces, guarded branches and secrets.

use std::collections::BTreeSet;

use super::*;
use crate::sheet::set_pieces;

fn set_piece_of(cave: &Cave) -> &SetPiece {
    cave.layout.set_piece.as_ref().expect("every cave has a set piece")
}

#[test]
fn every_cave_has_a_set_piece_that_the_route_must_cross_and_that_announces_itself() {
    for (name, _, cave) in caves() {
        let (layout, area) = (&cave.layout, set_piece_of(cave).area);
        let tiles = layout.terrain.positions().filter(|&at| layout.area_at[at] == area);
        let zones = &cave.population.zones;
        assert!(tiles.into_iter().any(|at| zones.iter().any(|zone| zone.holds(at))), "{name}");

        let mut blocked = cave.clone();
        blocked.layout.terrain[layout.areas[usize::from(area)].centre] = Terrain::Rock;
        assert_eq!(route::measure(&Content::builtin(), &blocked), None, "{name}");
    }
}

#[test]
fn every_set_piece_turns_up_no_earlier_than_its_depth_and_never_twice_in_a_descent() {
    let mut missing: BTreeSet<&str> = set_pieces().iter().map(|sheet| &*sheet.name).collect();
    for descent in descents() {
        let mut met = BTreeSet::new();
        for Sample { name, depth, report } in descent {
            let title = &*set_piece_of(&report.cave).name;
            let sheet = set_pieces().iter().find(|sheet| sheet.name == title).expect(name);
            assert!(met.insert(title) && sheet.depth <= *depth, "{name}");
            missing.remove(title);
        }
    }
    assert_eq!(missing, BTreeSet::new());
}

#[test]
fn a_guarded_branch_holds_gems_and_its_sign_counts_them_and_its_guards() {
    for (name, _, Cave { layout, population }) in caves() {
        for (index, branch) in (0..).zip(&layout.branches) {
            let is_inside = |at| layout.area(at).branch == Some(index);
            let guards = population.creatures.iter().filter(|spawn| is_inside(spawn.at)).count();
            let boxes = population.strongboxes.iter().filter(|one| is_inside(one.at));
            let gems: u32 = boxes.map(|one| one.gems).sum();
            assert_eq!((branch.guards as usize, branch.gems), (guards, gems), "{name}");
            // A camp pays in what content/camps.toml gives it.
            assert!(guards == 0 || gems > 0 || branch.camp.is_some(), "{name}");
        }
    }
}

#[test]
fn most_caves_hide_a_cache_or_a_passage_with_a_strongbox_in_it() {
    assert!((72..=88).contains(&percent_of_caves(|cave| cave.layout.secret.is_some())));
    let is_passage = |cave: &Cave| cave.layout.secret.iter().any(|one| one.walls.len() == 2);
    assert!(percent_of_caves(is_passage) >= 10, "{}", percent_of_caves(is_passage));
    for (name, _, Cave { layout, population }) in caves() {
        let Some(secret) = &layout.secret else { continue };
        let mut boxes = population.strongboxes.iter();
        let prize = boxes.find(|one| layout.area(one.at).region == Region::Secret).expect(name);
        assert!(prize.gems > 0 && prize.items.len() == 3 - secret.walls.len(), "{name}");
        let tiles = if &*secret.tell == "tracks" { 3 } else { 1 };
        assert_eq!(secret.tell_at.len(), tiles * secret.walls.len(), "{name}");
    }
}
