//! Promises that hold in any run, checked over seeded random play.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::save::{load_run, save_run};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Explores until something happens, then does anything. `check` sees each turn's before and after.
fn play(
    seed: u32,
    depth: u32,
    turns: usize,
    mut check: impl FnMut(&Run, &Action, &[GameEvent], &Run),
) {
    let seed = Seed::new(&seed.to_string()).unwrap();
    let mut dice = seed.dice("random play", 0);
    let mut run = Run::new(seed, depth).unwrap();
    for _ in 0..turns {
        let view = run.snapshot();
        let Some(choice) = dice.pick(&view.actions) else { return };
        let explores =
            view.phase == Phase::Playing && dice.percent(if view.player.hunted { 10 } else { 90 });
        let action = if explores { Action::Explore } else { choice.action.clone() };
        let before = run.clone();
        let events = run.act(action.clone());
        check(&before, &action, &events, &run);
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_listed_action_is_accepted_and_every_line_is_filled_in(seed: u32, depth in 1..=15u32) {
        play(seed, depth, 120, |before, _, events, _| {
            for choice in before.snapshot().actions {
                assert!(before.read(&Query::Preview { action: choice.action }).is_ok());
                assert!(!choice.label.contains('{'), "{}", choice.label);
            }
            assert!(said(events).iter().all(|line| !line.contains('{')), "{events:?}");
        });
    }

    #[test]
    fn a_reloaded_run_is_the_same_run_and_plays_on_alike(seed: u32, depth in 1..=15u32) {
        play(seed, depth, 100, |before, action, events, after| {
            let mut reloaded = load_run(&save_run(before)).unwrap();
            assert_eq!(reloaded.act(action.clone()), events);
            assert_eq!(save_run(&reloaded), save_run(after));
        });
    }

    #[test]
    fn nobody_is_ever_behind_a_lock_or_on_anothers_tile(seed: u32, depth in 1..=15u32) {
        play(seed, depth, 300, |_, _, _, after| {
            let state = &after.state;
            assert!(state.section.admits(state.here()));
            assert!(state.everyone().all(|who| state.who_is_at(state.body(who).at) == Some(who)));
        });
    }
}
