//! Promises that hold in any run, checked over seeded random play.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::content::rule::Quantity;
use crate::game::rules::{Cause, Source};
use crate::save::{load_run, save_run};

pub fn seeded(cases: u32) -> Config {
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

/// What the screen showed, before the turn, of one loss of health.
fn was_shown(view: &Snapshot, cause: &Cause, at: Pos, damage: i32, is_defended: bool) -> bool {
    let content = Content::builtin();
    match cause {
        Cause::Blow { .. } => view.marks.iter().any(|mark| {
            let falls_here = mark.turns == 1 && (mark.follows || mark.tiles.contains(&at));
            falls_here && (damage == mark.damage || is_defended && damage < mark.damage)
        }),
        Cause::Rule(Source::Trap(id)) => view.things.iter().any(|thing| {
            thing.name == content.traps[id].name
                && !thing.done
                && at.within(2, Pos::new(thing.x, thing.y))
        }),
        Cause::Rule(Source::Element(id)) => {
            view.clouds.iter().any(|cloud| *cloud.id == **id && Pos::new(cloud.x, cloud.y) == at)
        }
        Cause::Rule(Source::Status(id)) => view.player.tags.iter().any(|tag| *tag.id == **id),
        _ => false,
    }
}

fn is_well_worded(line: &str) -> bool {
    !line.contains('{') && !words::miscounts(line)
}

fn wards_the_player(event: &Event) -> bool {
    matches!(event, Event::Afflicted { who, status } if who.is_player() && &**status == "warded")
}

/// Whether an Artifact that is held, or a last gasp that is in force, can soften a blow.
fn magic_changes_damage_taken(State { content, artifacts, .. }: &State) -> bool {
    let held = artifacts.held().iter().flat_map(|held| &content.artifacts[&held.id].rules);
    let gasps = artifacts.lasting_gasps().keys().flat_map(|id| &content.artifacts[id].gasp);
    held.chain(gasps).any(|rule| rule.change_to(Quantity::DamageTaken).is_some())
}

#[test]
fn health_is_lost_only_to_what_was_shown_and_by_the_amount_shown() {
    let mut causes = BTreeSet::new();
    for seed in 0..300 {
        play(seed, seed % 15 + 1, 250, |before, action, _, after| {
            let view = before.snapshot();
            let Ok(Answer::Preview { harm, .. }) =
                before.read(&Query::Preview { action: action.clone() })
            else {
                panic!()
            };
            if view.phase != Phase::Playing {
                return;
            }
            let events = before.state.clone().step(action).unwrap();
            // Blows fall where the player's own deed left them, before any of them pushes.
            let own_deed =
                events.iter().take_while(|event| !matches!(event, Event::Attacked { .. }));
            let stood = own_deed.fold(before.here(), |at, event| match event {
                Event::Moved { who, to, .. } if who.is_player() => *to,
                _ => at,
            });
            let is_defended = events
                .iter()
                .any(|event| matches!(event, Event::Blocked { .. } | Event::ArtifactBroken { .. }))
                || view.player.armour.is_some()
                || after.snapshot().player.armour.is_some()
                || !view.company.is_empty()
                || before.has("plated")
                || matches!(action, Action::Use { .. })
                || rules::after_defences(
                    before.state.actors(),
                    before.state.rulebook(),
                    Who::Player,
                    9,
                    before.state.actors().nearest_foe(),
                ) < 9
                || before.has("warded")
                || events.iter().any(wards_the_player)
                || events.contains(&Event::LastStand)
                || magic_changes_damage_taken(&before.state);
            let mut lost = 0;
            for event in &events {
                if let Event::Hurt { who, damage, cause, .. } = event
                    && who.is_player()
                {
                    let at = if matches!(cause, Cause::Blow { .. }) { stood } else { who.at };
                    assert!(
                        was_shown(&view, cause, at, *damage, is_defended),
                        "seed {seed}, {action:?}: {event:?} {:?}",
                        view.marks
                    );
                    causes.insert(format!("{cause:?}"));
                    lost += damage;
                }
            }
            // What has never been tasted may turn out to protect.
            let is_a_discovery =
                events.iter().any(|event| matches!(event, Event::CuesConfirmed { .. }));
            assert!(
                lost == harm || is_a_discovery && lost < harm,
                "seed {seed}, {action:?}: {events:?}"
            );
        });
    }
    assert!(causes.len() > 50, "only {} causes of harm were met", causes.len());
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn every_listed_action_is_accepted_and_every_line_is_filled_in(seed: u32, depth in 1..=15u32) {
        play(seed, depth, 120, |before, _, events, _| {
            for choice in before.snapshot().actions {
                assert!(before.read(&Query::Preview { action: choice.action }).is_ok());
                assert!(is_well_worded(&choice.label), "{}", choice.label);
            }
            assert!(said(events).iter().all(|line| is_well_worded(line)), "{events:?}");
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
            assert!(state.actors().everyone().all(|who| state.actors().who_is_at(state.actors().body(who).at) == Some(who)));
        });
    }
}

#[test]
#[ignore = "it takes minutes, so `tools/bench soak` runs it"]
fn a_million_random_actions_with_saves_among_them_break_nothing() {
    let (mut actions, mut seed) = (0, 0);
    while actions < 1_000_000 {
        seed += 1;
        play(seed, seed % 15 + 1, 2000, |before, action, events, after| {
            actions += 1;
            let state = &after.state;
            assert!(state.is_valid() && state.section.admits(state.here()), "seed {seed}");
            assert!(
                state.actors().everyone().all(|who| state
                    .actors()
                    .who_is_at(state.actors().body(who).at)
                    == Some(who)
                    || !state.actors().body(who).is_alive()),
                "seed {seed}"
            );
            if actions % 40 == 0 {
                let mut reloaded = load_run(&save_run(before)).unwrap();
                assert_eq!(reloaded.act(action.clone()), events, "seed {seed}");
                assert_eq!(save_run(&reloaded), save_run(after), "seed {seed}");
            }
        });
    }
    println!("{actions} actions in {seed} runs");
}
