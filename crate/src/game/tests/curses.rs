//! How long curses last, and the boons that they become.

use super::*;
use crate::content::Duration;
use crate::content::rule::Quantity;
use crate::save::{load_run, save_run};

const BLESS: Action = Action::UseStructure { plot: 0, service: 0 };

fn cursed(scene: Scene, curses: &[(&str, i32)]) -> Run {
    let mut run = scene.carrying(&["worn_knife"]).start();
    run.state.artifacts.curses_mut().extend(curses.iter().map(|&(id, left)| (id.into(), left)));
    run
}

fn terms(run: &Run) -> Vec<String> {
    run.snapshot().curses.into_iter().map(|curse| curse.term).collect()
}

#[test]
fn a_curse_counts_down_by_caves_or_by_fights_won_and_never_by_waiting_or_walking() {
    let both = [("cowbell", 2), ("rust", 2)];
    let mut run = cursed(scene(&format!("@{}", ".".repeat(90))), &both);
    run.wait(50);
    run.walk(&[East; 90]);
    assert_eq!(terms(&run), ["It lifts after 2 caves.", "It lifts after 2 fights won."]);
    run.come_home();
    assert_eq!(terms(&run), ["It lifts after 1 cave.", "It lifts after 2 fights won."]);

    let mut run = cursed(duel("m@m::m", "cave_rat"), &[("cowbell", 2), ("rust", 1)]);
    run.state.section.creatures.iter_mut().for_each(|rat| rat.body.health = 1);
    run.go(East);
    assert_eq!(terms(&run).len(), 2, "the fight is not over");
    assert!(said(&run.go(West)).contains(&"The curse of Rust lifts."));
    assert_eq!(terms(&run), ["It lifts after 2 caves."]);
}

#[test]
fn a_curse_that_comes_out_beside_the_exit_lasts_as_many_whole_caves_as_one_from_home() {
    for is_at_home in [false, true] {
        let mut run = scene("@").artifacts(&["thorn_ring"]).start();
        let content = std::sync::Arc::make_mut(&mut run.state.content);
        let ring = content.artifacts.get_mut("thorn_ring").unwrap();
        (ring.risk, ring.curse) = (100, "cowbell".into());
        content.curses.get_mut("cowbell").unwrap().lasts = Duration::Caves(2);

        let mut steps: [fn(&mut Run) -> Vec<GameEvent>; 2] =
            [|run| run.act(Action::BreakArtifact { index: 0 }), Run::come_home];
        steps.rotate_left(usize::from(is_at_home));
        steps.into_iter().for_each(|step| drop(step(&mut run)));
        assert_eq!(terms(&run), ["It lifts after 2 caves."], "at home: {is_at_home}");
    }
}

#[test]
fn a_shrine_turns_a_curse_into_its_boon_for_good() {
    let dodge_cost = |run: &Run| run.state.rulebook().for_player(Quantity::DodgeCost, 5);
    let mut run = cursed(scene("@"), &[("leaden_feet", 3)]);
    run.furnish(&[("shrine", 1)]);
    *run.state.pack.gems_mut() = 9;
    let promised = run.snapshot().curses[0].boon.clone().unwrap();
    assert!(dodge_cost(&run) > 5);

    let events = run.act(BLESS);
    assert!(said(&events).iter().any(|line| line.contains("turns into a boon: Light Feet")));
    let price = run.content().structures["shrine"].levels[0].services[0].gems;
    assert_eq!(run.state.pack.gems(), 9 - price);
    (0..5).for_each(|_| drop(run.come_home()));
    let run = load_run(&save_run(&run)).unwrap();
    assert_eq!((run.snapshot().curses, run.snapshot().boons), (vec![], vec![promised]));
    assert!(dodge_cost(&run) < 5);
}

#[test]
fn a_blessing_needs_a_curse_and_a_place_for_its_boon() {
    let mut run = scene("@").start();
    run.furnish(&[("shrine", 1)]);
    *run.state.pack.gems_mut() = 9;
    assert_eq!(run.refused(BLESS).code, "pointless");

    run.state.artifacts.curses_mut().extend([("brood".into(), 3), ("rust".into(), 3)]);
    run.act(BLESS);
    assert_eq!((run.snapshot().curses.len(), run.snapshot().boons.len()), (1, 1));
    run.come_home();
    assert_eq!(run.refused(BLESS).code, "no_place_for_boon");
}
