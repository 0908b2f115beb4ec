//! Which puzzles a descent has, and what the wide locks hold.

use std::collections::BTreeSet;

use super::*;

fn puzzles_of(
    kind: PuzzleKind,
) -> impl Iterator<Item = (&'static str, &'static Cave, &'static Puzzle)> {
    let all = caves()
        .flat_map(|(name, _, cave)| cave.layout.puzzles.iter().map(move |one| (name, cave, one)));
    all.filter(move |(.., puzzle)| puzzle.kind() == kind)
}

#[test]
fn every_cave_has_a_chamber_and_from_depth_7_a_second_puzzle() {
    for (name, depth, Cave { layout, .. }) in caves() {
        assert!(layout.puzzles.iter().any(|puzzle| puzzle.chamber().is_some()), "{name}");
        assert!(layout.puzzles.len() >= 2 || depth < 7, "{name}");
        let first = layout.puzzles[0].kind();
        assert!(depth > 1 || [PuzzleKind::Boulders, PuzzleKind::Ice].contains(&first), "{name}");
    }
}

#[test]
fn a_descent_has_all_eight_kinds_and_each_is_easiest_when_it_is_first_met() {
    let content = Content::builtin();
    for descent in descents() {
        let mut met = BTreeSet::new();
        for Sample { name, depth, report } in descent {
            for puzzle in &report.cave.layout.puzzles {
                let is_first = met.insert(puzzle.kind());
                match &puzzle.mechanism {
                    Mechanism::Chamber(chamber) => {
                        let usual = content.caves.sections[*depth as usize - 1].puzzle_level;
                        let recipes = content
                            .puzzles
                            .recipes_for(chamber.kind, if is_first { 0 } else { usual });
                        assert!(
                            recipes.iter().any(|one| one.par.holds(chamber.par as i32)),
                            "{name}"
                        );
                    }
                    Mechanism::Levers(levers) => assert_eq!(levers.par == 3, is_first, "{name}"),
                    Mechanism::TwoDoors | Mechanism::Flood { .. } => {}
                }
            }
        }
        assert_eq!(met.len(), 8);
    }
}

#[test]
fn a_lesson_is_followed_in_the_next_cave_by_a_harder_puzzle_of_its_kind() {
    for descent in descents() {
        let mut met = BTreeSet::new();
        let kinds = |sample: &Sample| {
            Vec::from_iter(sample.report.cave.layout.puzzles.iter().map(Puzzle::kind))
        };
        for pair in descent.windows(2) {
            let mut lessons = kinds(pair[0]);
            lessons.retain(|&kind| met.insert(kind));
            assert!(lessons.len() <= 1, "{}", pair[0].name);
            let returns = |kind: &PuzzleKind| !kind.has_levels() || kinds(pair[1]).contains(kind);
            assert!(lessons.iter().all(returns), "{}", pair[0].name);
        }
    }
}

#[test]
fn a_kind_of_puzzle_hardly_ever_comes_in_three_caves_running() {
    let has = |sample: &Sample, kind| {
        sample.report.cave.layout.puzzles.iter().any(|one| one.kind() == kind)
    };
    let repeats = |caves: &&[&Sample]| {
        PuzzleKind::ALL.into_iter().any(|kind| caves.iter().all(|one| has(one, kind)))
    };
    let count: usize = descents().map(|descent| descent.windows(3).filter(repeats).count()).sum();
    assert!(count * 10 <= SEEDS as usize, "{count}");
}

#[test]
fn each_network_leans_on_its_own_kinds_but_the_deal_and_the_order_vary() {
    let content = Content::builtin();
    for (id, network) in &content.networks {
        let local = caves().filter(|(.., cave)| cave.layout.network == *id);
        let kinds: Vec<_> =
            local.flat_map(|cave| &cave.2.layout.puzzles).map(Puzzle::kind).collect();
        let own = kinds.iter().filter(|kind| network.puzzles.contains(kind)).count();
        assert!((55..95).contains(&(100 * own / kinds.len())), "{}: {own}", network.name);
    }
    // The first network has too few puzzles, of too few kinds, to vary much.
    for samples in SAMPLES.chunks(SEEDS as usize).skip(3) {
        let hand = |one: &Sample| {
            BTreeSet::from_iter(one.report.cave.layout.puzzles.iter().map(Puzzle::kind))
        };
        assert!(BTreeSet::from_iter(samples.iter().map(hand)).len() >= 8, "{}", samples[0].name);
    }
    let chamber_first = percent_of_caves(|cave| cave.layout.locks[0].kind == LockKind::Chamber);
    assert!(chamber_first < 40, "{chamber_first}%");
}

#[test]
fn nothing_lies_or_lives_in_a_chamber() {
    for (name, _, Cave { layout, population }) in caves() {
        for chamber in layout.puzzles.iter().filter_map(Puzzle::chamber) {
            let is_inside = |at: Pos| chamber.board.ground.contains(at - chamber.corner);
            let placed = population.items.iter().chain(&population.traps).map(|one| one.at);
            let creatures = population.creatures.iter().map(|spawn| spawn.at);
            assert!(!placed.chain(creatures).chain(population.bone_key).any(is_inside), "{name}");
        }
    }
}

#[test]
fn a_lever_hall_is_whole_on_a_phone_and_has_two_or_three_marks() {
    for (name, _, puzzle) in puzzles_of(PuzzleKind::Levers) {
        let levers = puzzle.levers().unwrap();
        let is_near =
            |one: Pos, other: Pos| (one.x - other.x).abs().max((one.y - other.y).abs()) <= 8;
        assert!(
            levers.tiles().all(|one| levers.tiles().all(|other| is_near(one, other))),
            "{name}"
        );
        assert!((2..=3).contains(&levers.all_marks().count_ones()), "{name}");
    }
}

#[test]
fn two_doors_stand_together_before_a_short_guarded_way_and_a_long_poor_one() {
    for (name, Cave { layout, population }, puzzle) in puzzles_of(PuzzleKind::TwoDoors) {
        let &[short, long] = &layout.locks[usize::from(puzzle.lock)].gate[..] else {
            panic!("{name}")
        };
        assert!(short.steps_to(long) <= 5, "{name}");
        let behind = |door: Pos, at: Pos| layout.area_at[at] == layout.area_at[door];
        let holds = |door| {
            let guards = population.creatures.iter().any(|spawn| behind(door, spawn.at));
            let gems =
                population.strongboxes.iter().any(|one| behind(door, one.at) && one.gems > 0);
            (guards, gems)
        };
        assert_eq!([holds(short), holds(long)], [(true, true), (false, false)], "{name}");
        assert!(population.traps.iter().any(|trap| behind(long, trap.at)), "{name}");
        let length = |door: Pos| {
            let end = layout.shortcuts.iter().find(|one| behind(door, one.gate)).expect(name);
            let centre = layout.area(door).centre;
            door.steps_to(centre) + centre.steps_to(end.gate)
        };
        assert!(length(short) < length(long), "{name}");
    }
}

#[test]
fn a_flood_drowns_a_gem_and_an_item_on_shallows_in_a_side_branch() {
    for (name, Cave { layout, population }, puzzle) in puzzles_of(PuzzleKind::Flood) {
        let tiles = puzzle.flooded_tiles();
        let is_aside =
            |&at: &Pos| layout.terrain[at] == Terrain::Shallows && layout.area(at).branch.is_some();
        assert!(tiles.iter().all(is_aside), "{name}");
        assert!(population.items.iter().any(|item| tiles.contains(&item.at)), "{name}");
        assert!(
            population.strongboxes.iter().any(|one| one.gems > 0 && tiles.contains(&one.at)),
            "{name}"
        );
    }
}
