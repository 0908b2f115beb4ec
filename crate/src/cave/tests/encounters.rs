//! Who lives in a cave: its encounters, and the few creatures that come alone.

use std::collections::{BTreeMap, BTreeSet};

use pathfinding::prelude::dijkstra;

use super::*;
use crate::content::PuzzleKind;

fn is_on_route(encounter: &PlacedEncounter) -> bool {
    matches!(encounter.place, EncounterPlace::Route | EncounterPlace::SetPiece)
}

fn is_alone(population: &Population, spawn: &Spawn) -> bool {
    population.encounters.iter().all(|encounter| !encounter.posts.contains(&spawn.at))
}

#[test]
fn every_encounter_turns_up_at_its_depths_and_never_twice_in_a_descent() {
    let content = Content::builtin();
    let mut missing: BTreeSet<_> = content.encounters.keys().collect();
    for descent in descents() {
        let mut met = BTreeSet::new();
        for Sample { name, depth, report } in descent {
            for id in report.cave.population.encounters.iter().filter_map(|one| one.id.as_ref()) {
                let suits = content.encounters[id].depths.holds(*depth as i32);
                assert!(met.insert(id) && suits, "{name}: {id}");
                missing.remove(id);
            }
        }
    }
    assert_eq!(missing, BTreeSet::new());
    for (id, network) in &content.networks {
        let local = content.encounters.values().filter(|one| {
            network.depths.holds(one.depths.low) && content.belongs_in(one.network.as_ref(), id)
        });
        assert!(local.count() >= 8, "{}", network.name);
    }
}

#[test]
fn a_cave_has_two_or_three_encounters_and_the_route_has_its_share() {
    for (name, depth, Cave { layout, population }) in caves() {
        let all = &population.encounters;
        let has_guardian = depth % 3 == 0;
        let most = if depth == 1 || has_guardian { 2 } else { 3 };
        let on_route = all.iter().filter(|one| is_on_route(one)).count();
        let is_a_way = |kind| [PuzzleKind::TwoDoors, PuzzleKind::Flood].contains(&kind);
        let ways = layout.puzzles.iter().filter(|puzzle| is_a_way(puzzle.kind())).count();
        let guards =
            all.iter().filter(|one| !is_on_route(one) && one.place != EncounterPlace::Branch);

        assert!((2..=most.max(ways + 1)).contains(&all.len()), "{name}");
        assert!(on_route >= if has_guardian || ways > 1 { 1 } else { 2 }, "{name}");
        assert_eq!(guards.count(), ways, "{name}");
        for encounter in all {
            assert!((2..=5).contains(&population.creatures_of(encounter).count()), "{name}");
            let branch = layout.area(encounter.posts[0]).branch;
            assert!(!is_on_route(encounter) || branch.is_none(), "{name}");
        }
    }
}

#[test]
fn one_encounters_alarm_does_not_reach_another() {
    let radius = Content::builtin().tuning.creatures.alarm_radius;
    for (name, _, Cave { population, .. }) in caves() {
        for (index, one) in population.encounters.iter().enumerate() {
            for &other in population.encounters[..index].iter().flat_map(|other| &other.posts) {
                assert!(one.posts.iter().all(|at| !at.within(radius, other)), "{name}");
            }
        }
    }
}

#[test]
fn only_a_guardian_a_keeper_or_a_newcomer_is_alone_on_the_route() {
    let content = Content::builtin();
    let (mut newcomers, mut keepers, mut lone_keepers) = (0, 0, 0);
    for (name, depth, Cave { layout, population }) in caves() {
        for spawn in population.creatures.iter().filter(|one| layout.area(one.at).branch.is_none())
        {
            let monster = &content.monsters[&spawn.monster];
            if spawn.keeps.is_some() {
                keepers += 1;
                lone_keepers += u32::from(is_alone(population, spawn));
            } else if is_alone(population, spawn) && !monster.is_guardian() {
                newcomers += 1;
                let is_later = |other: &Spawn| {
                    other.monster == spawn.monster
                        && layout.area_at[other.at] > layout.area_at[spawn.at]
                };
                assert_eq!(monster.depths.unwrap().low, depth as i32, "{name}");
                assert!(!spawn.asleep && population.creatures.iter().any(is_later), "{name}");
            }
        }
    }
    assert!(newcomers > SEEDS, "{newcomers}");
    assert!(lone_keepers * 3 < keepers, "{lone_keepers} of {keepers}");
}

/// The least stamina with which a hushed player gets from the start to a tile beside `bearer`, with
/// every gate open. Only the creatures of its own encounter count.
fn stamina_to_reach(cave: &Cave, encounter: &PlacedEncounter, bearer: Pos) -> Option<i32> {
    let (content, Cave { layout, population }) = (Content::builtin(), cave);
    let tuning = &content.tuning;
    let watchers = |at: Pos, hush: i32| {
        let senses_it = |spawn: &&Spawn| {
            let dulled = if spawn.asleep { tuning.creatures.asleep_senses } else { 0 };
            let range = (content.monsters[&spawn.monster].senses + dulled).max(1) + hush;
            spawn.at.within(range.max(0), at)
                && at.line_to(spawn.at).all(|tile| !layout.terrain[tile].is_solid())
        };
        population.creatures_of(encounter).filter(senses_it).count()
    };
    let mut is_open = layout.terrain.map(Terrain::is_walkable);
    population.traps.iter().for_each(|trap| is_open[trap.at] = false);
    let onward = |at: &Pos| {
        let steps = at.neighbours().into_iter();
        steps
            .filter(|&next| is_open[next] && watchers(next, tuning.power.senses_at_least) == 0)
            .map(|next| (next, tuning.power.hushed_step_past(watchers(next, 0))))
    };
    dijkstra(&layout.start, onward, |at| at.steps_to(bearer) == 1).map(|(_, spent)| spent)
}

#[test]
fn most_leaders_have_a_prize_and_a_hushed_player_can_reach_about_half_of_them() {
    let stamina = Content::builtin().tuning.stamina.most;
    // For each network, how many prizes are in reach, and how many are not.
    let mut reached: BTreeMap<&str, [u32; 2]> = BTreeMap::new();
    let (mut encounters, mut prizes) = (0, 0);
    for (.., cave) in caves() {
        for encounter in &cave.population.encounters {
            encounters += 1;
            for bearer in cave.population.creatures_of(encounter).filter(|one| one.prize.is_some())
            {
                prizes += 1;
                let cost = stamina_to_reach(cave, encounter, bearer.at);
                let is_too_far = cost.is_none_or(|cost| cost >= stamina);
                reached.entry(&cave.layout.network).or_default()[usize::from(is_too_far)] += 1;
            }
        }
    }
    assert!(prizes * 10 > encounters * 6, "{prizes} of {encounters}");
    // If nearly all were in reach sneaking would be a habit, and if few were it would be a tease.
    let in_reach: u32 = reached.values().map(|[near, _]| near).sum();
    assert!((40..60).contains(&(100 * in_reach / prizes)), "{in_reach} of {prizes}");
    assert!(reached.values().all(|[near, far]| near * 5 > near + far), "{reached:?}");
}

#[test]
fn the_endless_depths_have_encounters_from_other_networks() {
    let (content, seed) = (Content::builtin(), seed(1));
    let mut strangers = 0;
    for depth in 16..=24 {
        let cave = generate(&CaveRequest::at_depth(&content, &seed, depth));
        let depths = content.networks[&cave.layout.network].depths;
        let ids = cave.population.encounters.iter().filter_map(|one| one.id.as_ref());
        strangers += ids.filter(|&id| !depths.holds(content.encounters[id].depths.low)).count();
        let is_quiet = cave.layout.destination.as_deref() == Some("silent_hall");
        assert!(cave.population.encounters.len() >= 2 - usize::from(is_quiet), "depth {depth}");
    }
    assert!(strangers > 0);
}
