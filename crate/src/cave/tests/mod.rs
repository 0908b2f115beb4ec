//! What every generated cave promises, checked over a fixed set of seeds.

mod destinations;
mod encounters;
mod places;
mod puzzles;

use std::sync::LazyLock;

use super::retry::first_solvable;
use super::spec::Spec;
use super::*;
use crate::content::{Content, Role};
use crate::dice::Seed;
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

const SEEDS: u32 = 60;

struct Sample {
    name: String,
    depth: u32,
    report: GenerationReport,
}

/// Plain caves, with no destination. The odd seeds take the second way at each waystation.
static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let content = Content::builtin();
    let every = (1..=content.last_depth()).flat_map(|depth| (1..=SEEDS).map(move |n| (n, depth)));
    let sample = |(number, depth): (u32, u32)| {
        let seed = seed(number);
        let location = |depth| {
            let networks = content.networks_at(depth);
            let network = networks[number as usize % networks.len()].clone();
            Location { network, ..Location::plain(&content, &seed, depth) }
        };
        let earlier: Vec<_> = (1..depth).map(location).collect();
        let request =
            CaveRequest { earlier: &earlier, ..CaveRequest::at(&content, &seed, location(depth)) };
        let name = format!("seed {number}, depth {depth} of {}", request.location.network);
        Sample { name, depth, report: generate_with_report(&request) }
    };
    every.map(sample).collect()
});

fn seed(number: u32) -> Seed {
    Seed::new(&number.to_string()).unwrap()
}

fn caves() -> impl Iterator<Item = (&'static str, u32, &'static Cave)> {
    SAMPLES.iter().map(|sample| (sample.name.as_str(), sample.depth, &sample.report.cave))
}

/// The caves of each seed, from depth 1 down.
fn descents() -> impl Iterator<Item = Vec<&'static Sample>> {
    (0..SEEDS as usize).map(|seed| SAMPLES.iter().skip(seed).step_by(SEEDS as usize).collect())
}

fn route_of(cave: &Cave) -> route::RouteStats {
    route::measure(&Content::builtin(), cave).unwrap()
}

fn percent_of_caves(holds: impl Fn(&Cave) -> bool) -> usize {
    100 * caves().filter(|(.., cave)| holds(cave)).count() / SAMPLES.len()
}

#[test]
fn every_cave_is_solvable_and_needs_every_gate() {
    for (name, _, cave) in caves() {
        assert_eq!(solver::solve(cave), Ok(()), "{name}");
        assert_eq!(solver::can_skip_a_gate(cave), Ok(false), "{name}");
    }
}

#[test]
fn retries_are_rare_and_the_fallback_is_not_needed() {
    assert!(SAMPLES.iter().all(|sample| !sample.report.fell_back));
    let retries: u32 = SAMPLES.iter().map(|sample| sample.report.retries).sum();
    assert!(retries as usize * 6 < SAMPLES.len(), "{retries} retries");
}

#[test]
fn at_each_depth_the_route_retraces_at_most_35_percent_of_its_steps() {
    for samples in SAMPLES.chunks(SEEDS as usize) {
        let routes = samples.iter().map(|sample| route_of(&sample.report.cave));
        let mean = routes.map(|route| 100 * route.retraced / route.steps).sum::<u32>() / SEEDS;
        assert!(mean < 35, "{mean}% at depth {}", samples[0].depth);
    }
}

#[test]
fn nearly_every_shortcut_and_ledge_lies_on_the_shortest_route() {
    let count = |layout: &Layout| {
        layout.ledges.len() + layout.shortcuts.iter().filter(|one| !layout.ends_a_way(one)).count()
    };
    let dug: usize = caves().map(|(.., cave)| count(&cave.layout)).sum();
    let taken: u32 = caves().map(|(.., cave)| route_of(cave).shortcuts_taken).sum();
    assert!(dug * 2 > SAMPLES.len() && taken as usize * 100 > dug * 95, "{taken} of {dug}");
    assert!(percent_of_caves(|cave| !cave.layout.ledges.is_empty()) > 25);
}

#[test]
fn most_gates_are_seen_before_their_openers_are_reached() {
    let routes: Vec<_> = caves().map(|(.., cave)| route_of(cave)).collect();
    let seen: u32 = routes.iter().map(|route| route.gates_seen_first).sum();
    let gates: u32 = routes.iter().map(|route| route.gates).sum();
    assert!(seen * 100 > gates * 70, "{seen} of {gates}");
}

#[test]
fn locks_grow_in_number_and_kind_with_depth() {
    let kinds_at = |wanted| {
        let locks = caves().filter(|cave| cave.1 == wanted).flat_map(|cave| &cave.2.layout.locks);
        let mut kinds: Vec<_> = locks.map(|lock| lock.kind as u8).collect();
        kinds.sort();
        kinds.dedup();
        kinds.len()
    };
    assert_eq!((kinds_at(1), kinds_at(13)), (2, 9));
    let middle = || caves().filter(|cave| (4..=12).contains(&cave.1));
    let locks: usize = middle().map(|cave| cave.2.layout.locks.len()).sum();
    assert!(locks * 10 >= middle().count() * 35, "{locks}");
    for (name, depth, Cave { layout, .. }) in caves() {
        let counts = match depth {
            1 => 2..=2,
            15 => 5..=6,
            _ => 2..=6,
        };
        assert!(counts.contains(&layout.locks.len()), "{name}");
        for (index, lock) in layout.locks.iter().enumerate() {
            assert!(
                layout.locks[..index].iter().all(|other| other.emblem != lock.emblem),
                "{name}"
            );
            let (openers, gate) = match lock.kind {
                LockKind::Braziers => (2..=4, 1..=1),
                LockKind::Valve | LockKind::Flood => (1..=1, 2..=4),
                LockKind::TwoDoors => (1..=1, 2..=2),
                _ => (1..=1, 1..=1),
            };
            assert!(
                openers.contains(&lock.openers.len()) && gate.contains(&lock.gate.len()),
                "{name}"
            );
        }
    }
}

#[test]
fn every_gate_stands_in_a_throat_with_rock_on_both_sides() {
    for (name, _, Cave { layout, .. }) in caves() {
        let grilles = layout.puzzles.iter().filter_map(Puzzle::levers).flat_map(|one| &one.grilles);
        let gates = (layout.locks.iter().flat_map(|lock| {
            lock.gate.iter().copied().take(if lock.kind == LockKind::TwoDoors { 2 } else { 1 })
        }))
        .chain(grilles.map(|grille| grille.at))
        .chain(layout.ledges.iter().map(|ledge| ledge.at))
        .chain(layout.shortcuts.iter().map(|shortcut| shortcut.gate))
        .chain(layout.alcoves.iter().map(|alcove| alcove.bars));
        for gate in gates {
            let [north, east, south, west] =
                gate.neighbours().map(|at| layout.terrain[at] == Terrain::Rock);
            assert!(north == south && east == west && north != east, "{name}: {gate:?}");
        }
    }
}

#[test]
fn there_are_two_to_four_side_branches_and_each_sign_has_something_to_tell() {
    for (name, _, Cave { layout, .. }) in caves() {
        assert!((2..=4).contains(&layout.branches.len()), "{name}");
        for (index, branch) in (0..).zip(&layout.branches) {
            assert_eq!(layout.area(branch.sign).branch, None, "{name}");
            assert_eq!(layout.area(branch.mouth).branch, Some(index), "{name}");
            assert!(branch.sign.within(2, branch.mouth), "{name}");
            assert!(branch.treasure.is_some() || branch.danger.is_some(), "{name}");
        }
        let mut needed = layout.locks.iter().flat_map(|lock| &lock.openers).chain([&layout.exit]);
        assert!(needed.all(|&at| layout.area(at).branch.is_none()), "{name}");
    }
}

#[test]
fn most_sections_have_a_bone_key_and_two_alcoves_with_different_prizes() {
    assert!(percent_of_caves(|cave| cave.population.bone_key.is_some()) > 75);
    for (name, _, Cave { layout, population }) in caves() {
        let prize = |alcove: &Alcove| {
            let behind = |at: Pos| {
                at.steps_to(alcove.bars) == 1 && layout.area(at) == layout.area(alcove.bars)
            };
            &population.items.iter().find(|item| behind(item.at)).expect(name).id
        };
        match &layout.alcoves[..] {
            [first, second] => assert_ne!(prize(first), prize(second), "{name}"),
            others => assert!(others.is_empty() && population.bone_key.is_none(), "{name}"),
        }
    }
}

#[test]
fn the_start_is_quiet_and_there_is_food_to_find_or_to_catch() {
    let content = Content::builtin();
    for (name, depth, Cave { layout, population }) in caves() {
        for spawn in &population.creatures {
            assert!(!layout.start.within(content.tuning.player.sight, spawn.at), "{name}");
            assert!(
                content.monsters[&spawn.monster]
                    .depths
                    .is_none_or(|depths| depths.holds(depth as i32)),
                "{name}"
            );
        }
        let feeds = |item: &Placed| {
            let area = layout.area(item.at);
            matches!(content.items[&item.id].role, Role::Food { .. })
                && area.branch.is_none()
                && !matches!(area.region, Region::Alcove(_))
        };
        let has_fish = population.sites.iter().any(|site| !site.extent.is_empty());
        assert!(has_fish && (depth > 1 || population.items.iter().any(feeds)), "{name}");
    }
}

#[test]
fn creatures_on_the_main_route_seldom_stand_side_by_side() {
    let has_a_huddle = |Cave { layout, population }: &Cave| {
        let places = || {
            let all = population.creatures.iter().map(|spawn| spawn.at);
            all.filter(|&at| layout.area(at).branch.is_none())
        };
        places().any(|one| places().any(|other| one.steps_to(other) == 1))
    };
    assert!(percent_of_caves(has_a_huddle) <= 5);
}

#[test]
fn a_network_ends_in_its_largest_chamber_short_of_those_that_are_drawn() {
    for (name, _, Cave { layout, .. }) in caves().filter(|cave| cave.1 % 3 == 0) {
        let mut floor = vec![0; layout.areas.len()];
        for at in layout.terrain.positions() {
            let is_roomy = || {
                neighbourhood::open_neighbours(at, |next| layout.terrain[next] != Terrain::Rock) > 5
            };
            let is_a_camp = layout.area(at).branch.is_some_and(|branch| {
                branch == FORCED_BRANCH || layout.branches[usize::from(branch)].camp.is_some()
            });
            let is_drawn = is_a_camp
                || layout.set_piece.as_ref().is_some_and(|one| one.area == layout.area_at[at]);
            if layout.terrain[at].is_walkable() && is_roomy() && !is_drawn {
                floor[usize::from(layout.area_at[at])] += 1;
            }
        }
        let goal = floor[usize::from(layout.area_at[layout.exit])];
        assert_eq!(floor.into_iter().max(), Some(goal), "{name}");
    }
}

#[test]
fn a_cave_depends_only_on_its_seed_and_depth() {
    let content = Content::builtin();
    assert_eq!(generate(&CaveRequest::at_depth(&content, &seed(1), 1)), SAMPLES[0].report.cave);
    assert_ne!(SAMPLES[0].report.cave.layout.terrain, SAMPLES[1].report.cave.layout.terrain);
}

#[test]
fn a_new_monster_moves_no_wall_item_or_trap() {
    let mut content = Content::clone(&Content::builtin());
    let copy = content.monsters["slag_golem"].clone();
    content.monsters.insert("another".into(), copy);
    let (before, after) = (
        generate(&CaveRequest::at_depth(&Content::builtin(), &seed(1), 14)),
        generate(&CaveRequest::at_depth(&content, &seed(1), 14)),
    );

    assert_ne!(before.population.creatures, after.population.creatures);
    assert_eq!(before.layout.terrain, after.layout.terrain);
    assert_eq!(before.population.items, after.population.items);
    assert_eq!(before.population.traps, after.population.traps);
}

#[test]
fn a_cave_that_the_solver_rejects_is_made_again() {
    let (content, seed) = (Content::builtin(), seed(1));
    let solvable = generate(&CaveRequest::at_depth(&content, &seed, 5));
    let report = first_solvable(&Spec::roll(&CaveRequest::at_depth(&content, &seed, 5)), |spec| {
        let mut cave = solvable.clone();
        if spec.attempt < 3 {
            cave.layout.terrain[cave.layout.locks[0].gate[0]] = Terrain::Rock;
        }
        Some(cave)
    });
    assert_eq!((report.retries, report.fell_back, report.cave), (3, false, solvable));
}

#[test]
fn when_no_attempt_succeeds_the_drawn_map_stands_in_and_passes() {
    let mut content = Content::clone(&Content::builtin());
    content.caves.maze.trees = 0;
    for depth in 1..=content.last_depth() {
        for number in 1..=20 {
            let GenerationReport { cave, retries, fell_back } =
                generate_with_report(&CaveRequest::at_depth(&content, &seed(number), depth));
            assert_eq!((retries, fell_back), (content.caves.fallback.after_attempts, true));
            assert_eq!(solver::solve(&cave), Ok(()), "seed {number}, depth {depth}");
            assert_eq!((cave.layout.locks.len(), cave.layout.branches.len()), (1, 2));
            assert!(!cave.population.creatures.is_empty() && !cave.population.items.is_empty());
        }
    }
}

#[test]
fn any_network_can_be_asked_for_at_any_depth() {
    let (content, seed) = (Content::builtin(), seed(1));
    for id in content.networks.keys() {
        for depth in [3, 8, 15] {
            let location =
                Location { depth, network: id.clone(), section_in_network: 2, destination: None };
            let cave = generate(&CaveRequest::at(&content, &seed, location));

            assert_eq!((&cave.layout.network, solver::solve(&cave)), (id, Ok(())));
            let creatures = &cave.population.creatures;
            assert!(
                creatures.iter().any(|spawn| spawn.monster == *guardian_of(&content, &seed, id).0),
                "{id}"
            );
        }
    }
}
