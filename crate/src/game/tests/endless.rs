use std::collections::BTreeSet;

use super::*;
use crate::cave::{CaveRequest, generate, solver};
use crate::profile::Records;

#[test]
fn a_winner_may_go_deeper_and_stays_a_winner() {
    let mut run = scene("@>").depth(15).start();
    assert_eq!(run.refused(Action::GoDeeper).code, "not_won");
    run.go(East);
    run.act(Action::Descend);
    assert_eq!(run.snapshot().phase, Phase::Won);

    run.act(Action::GoDeeper);
    run.act(Action::ChooseArtifact { index: Some(0) });
    let mut run = crate::save::load_run(&crate::save::save_run(&run)).unwrap();
    assert_eq!((run.snapshot().depth, run.snapshot().place.section), (16, 1));
    run.act(Action::Abandon);
    assert!(run.snapshot().ending.unwrap().won);
}

#[test]
fn endless_depths_are_solvable_and_mix_the_networks() {
    let (content, seed) = (Content::builtin(), Seed::new("endless").unwrap());
    let caves: Vec<_> = (16..=45)
        .chain([150, 2_000])
        .map(|depth| generate(&CaveRequest::at_depth(&content, &seed, depth)))
        .collect();
    assert!(caves.iter().all(|cave| solver::solve(cave).is_ok()));

    let order = |caves: &[crate::cave::Cave]| {
        caves.iter().step_by(3).map(|cave| cave.layout.network.clone()).collect::<Vec<_>>()
    };
    assert_eq!(order(&caves[..15]).into_iter().collect::<BTreeSet<_>>().len(), 5);
    assert_ne!(order(&caves[..15]), order(&caves[15..30]));
    let homes = caves[0]
        .population
        .creatures
        .iter()
        .filter_map(|one| content.monsters[&one.monster].depths);
    assert!(homes.map(|depths| (depths.low - 1) / 3).collect::<BTreeSet<_>>().len() > 1);
}

#[test]
fn creatures_grow_with_each_endless_depth() {
    let strength = |depth| {
        let mut run = duel("@m", "goblin_delver").start();
        run.state.section.creatures[0] = crate::game::rules::Creature::new(
            run.content(),
            &"goblin_delver".into(),
            at(1, 0),
            depth,
        );
        let damage = run.await_mark().damage;
        (run.foe().health, damage)
    };
    let [usual, deep, deeper] = [15, 16, 30].map(strength);
    assert!(usual.0 < deep.0 && deep.0 < deeper.0 && usual.1 < deep.1 && deep.1 < deeper.1);
}

#[test]
fn the_character_sheet_adds_this_run_to_the_profile() {
    let mut run = duel("@m", "cave_rat").carrying(&["iron_sword"]).start();
    let mut profile = Profile::default();
    profile.records = Records { kills: 6, deaths: 2, seconds: 90, ..Records::default() };
    run.set_profile(profile);
    run.go(East);

    let Ok(Answer::Character { run_kills, kills, kills_per_death, seconds_played, moves, .. }) =
        run.read(&Query::Character)
    else {
        panic!()
    };
    assert_eq!((run_kills, kills, kills_per_death.as_str(), seconds_played), (1, 7, "3.5", 90));
    assert!(moves.iter().filter(|one| one.locked.is_some()).count() >= 6);
}
