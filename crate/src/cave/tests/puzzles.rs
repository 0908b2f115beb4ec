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
                    Mechanism::Levers(levers) => assert_eq!(levers.par == 1, is_first, "{name}"),
                    Mechanism::TwoDoors | Mechanism::Flood { .. } => {}
                }
            }
        }
        assert_eq!(met.len(), 8);
    }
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
fn in_a_later_lever_lock_one_lever_within_reach_is_a_mistake_to_pull_first() {
    for (name, cave, puzzle) in puzzles_of(PuzzleKind::Levers) {
        let levers = puzzle.levers().unwrap();
        // This is the cave just after the lever in the first of the lock's chambers is pulled.
        let mut pulled = cave.clone();
        for other in &mut pulled.layout.puzzles {
            if let Mechanism::Levers(levers) = &mut other.mechanism {
                levers.grilles.iter_mut().for_each(|grille| grille.open_at_first ^= true);
            }
        }
        pulled.population = Population::default();
        pulled
            .layout
            .locks
            .iter_mut()
            .filter(|lock| lock.kind == LockKind::Keeper)
            .for_each(|lock| lock.kind = LockKind::Key);
        let is_free = |at: &Pos| {
            cave.layout.terrain[*at].is_walkable()
                && cave.layout.fixtures().all(|other| other != *at)
        };
        pulled.layout.start = levers.levers[0].neighbours().into_iter().find(is_free).expect(name);
        let left = solver::lever_par(&pulled, puzzle.lock.into()).unwrap();
        assert_eq!(1 + left > levers.par, levers.par > 1, "{name}");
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
