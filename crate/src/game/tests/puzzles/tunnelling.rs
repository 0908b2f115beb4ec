//! A miner cuts through walls, but never round a lock or a puzzle.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::Config;

use super::never_stuck::{act, drawing, finish, kill};
use super::*;
use crate::cave::{Layout, Region};
use crate::dice::Dice;
use crate::game::rules::{Item, Section};
use crate::game::tests::seeded;
use crate::terrain::Terrain;

fn miner(scene: Scene) -> Run {
    let mut run = scene.carrying(&["old_pick"]).start();
    run.state.origin = "miner".into();
    run
}

#[test]
fn only_a_miner_with_a_mattock_cuts_a_wall_and_each_tile_wears_it() {
    let cut = Action::Move { dir: East };
    let mut delver = scene("... / @#. / .#.").carrying(&["old_pick"]).start();
    assert_eq!(delver.refused(cut.clone()).code, "impassable");

    let mut run = miner(scene("... / @#. / .#."));
    let (new, mut bare) = (run.uses(Gear::Mattock).unwrap(), run.clone());
    run.walk(&[East; 3]);
    assert_eq!((run.here(), run.uses(Gear::Mattock)), (at(2, 1), Some(new - 1)));
    assert_eq!(run.refused(cut.clone()).code, "bedrock", "this is the edge of the cave");

    bare.state.pack.worn_mut().clear();
    assert_eq!(bare.refused(cut).code, "no_mattock");
}

#[test]
fn a_wall_with_locked_ground_behind_it_or_at_its_corner_is_not_cut() {
    for drawing in ["k.K.> / .@#.# / ..###", "k.K.> / .@### / ..###"] {
        assert_eq!(miner(scene(drawing)).refused(Action::Move { dir: East }).code, "bedrock");
    }
}

fn is_ground(layout: &Layout, at: Pos) -> bool {
    layout.terrain_at(at) != Terrain::Rock && layout.area(at).region != Region::Sealed
}

/// The pairs of tiles at which ground touches that of another region or of a puzzle, even by a
/// corner. This does not rely on the check that keeps the player out of a locked region.
fn borders(section: &Section) -> BTreeSet<(Pos, Pos)> {
    let layout = &section.layout;
    let is_ground = |at: &Pos| is_ground(layout, *at);
    let mut borders = BTreeSet::new();
    for at in layout.terrain.positions().filter(is_ground) {
        let onward = [(1, 0), (-1, 1), (0, 1), (1, 1)].map(|(x, y)| at + Pos::new(x, y));
        let is_apart = |near: &Pos| {
            layout.area(*near).region != layout.area(at).region
                || section.chamber_on(*near) != section.chamber_on(at)
        };
        borders
            .extend(onward.into_iter().filter(is_ground).filter(is_apart).map(|near| (at, near)));
    }
    borders
}

/// The tiles that can be reached from the start without passing a grille of a lever hall.
fn short_of_the_grilles(section: &Section) -> BTreeSet<Pos> {
    let layout = &section.layout;
    let halls = layout.puzzles.iter().filter_map(Puzzle::levers);
    let grilles: Vec<Pos> = halls.flat_map(|hall| &hall.grilles).map(|grille| grille.at).collect();
    let is_open = |at: &Pos| is_ground(layout, *at) && !grilles.contains(at);
    let onward = |at: &Pos| at.neighbours().into_iter().filter(is_open);
    pathfinding::prelude::bfs_reach(layout.start, onward).collect()
}

/// Heads off in straight lines from some unlocked tile, and returns how many walls were cut.
fn dig_about(run: &mut Run, dice: &mut Dice) -> usize {
    let (before, from) = (run.state.section.clone(), run.here());
    let on_foot = before.reachable_on_foot();
    let is_a_start =
        |&at: &Pos| on_foot[at] && before.can_stand_on(at) && before.chamber_on(at).is_none();
    let starts: Vec<Pos> = on_foot.positions().filter(is_a_start).collect();
    let is_by_a_border = |at: &&Pos| {
        let region = |at: Pos| before.layout.area(at).region;
        let mut round = at.disc(4).filter(|&near| is_ground(&before.layout, near));
        round.any(|near| region(near) != region(**at) || before.chamber_on(near).is_some())
    };
    let starts: Vec<&Pos> = starts.iter().filter(is_by_a_border).collect();

    let mut cut = 0;
    for _ in 0..25 {
        run.state.player.body.at = dice.pick(&starts).map_or(from, |at| **at);
        run.state.look();
        let pick = Item::new(run.content(), &"old_pick".into());
        run.state.pack.equip(Gear::Mattock, pick);
        for dir in [(); 4].map(|()| Dir::ALL[dice.index(4)]) {
            for _ in 0..dice.between(2, 8) {
                // Only digging and plain steps are tried, so that nothing is opened or pushed.
                match run.state.plan(&Action::Move { dir }).map(|plan| plan.action) {
                    Ok(rules::PlannedAction::Tunnel(_)) => cut += 1,
                    Ok(rules::PlannedAction::Step(to)) if before.chamber_on(to).is_none() => {}
                    _ => break,
                }
                act(run, &Action::Move { dir });
                assert!(run.state.section.is_unlocked(run.here()), "{}", drawing(run));
            }
        }
    }
    let after = &run.state.section;
    assert_eq!(borders(after), borders(&before), "{}", drawing(run));
    let (was_open, is_open) = (short_of_the_grilles(&before), short_of_the_grilles(after));
    let was_rock = |&at: &Pos| before.layout.terrain[at] == Terrain::Rock;
    assert!(is_open.difference(&was_open).all(was_rock), "{}", drawing(run));
    cut
}

proptest! {
    #![proptest_config(Config { max_shrink_iters: 0, ..seeded(20) })]

    #[test]
    fn digging_at_random_gets_round_no_lock_or_puzzle_and_the_cave_can_still_be_finished(seed: u32, depth in 1..=15u32) {
        let mut run = descent(seed, RunSetup { depth, origin: Some("miner".into()), ..RunSetup::default() });
        let dice = &mut run.state.seed.dice("digging", 0);
        kill(&mut run, |creature| creature.body.is_alive());

        let mut cut = dig_about(&mut run, dice);
        for _ in 0..3 {
            for _ in 0..120 {
                let can_assist = run.state.plan(&Action::Assist).is_ok();
                act(&mut run, if can_assist { &Action::Assist } else { &Action::Explore });
                kill(&mut run, rules::Creature::is_hunting);
            }
            cut += dig_about(&mut run, dice);
        }
        prop_assert!(cut >= 20, "only {} walls were cut", cut);
        run.state.player.body.health = 1;
        prop_assert!(run.is_valid(), "its save would not open");
        let finished = finish(&mut run, dice, 0);
        prop_assert!(finished.is_ok(), "{:?}\n{}", finished, drawing(&run));
    }
}
