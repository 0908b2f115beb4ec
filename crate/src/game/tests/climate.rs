use std::collections::BTreeSet;

use super::*;
use crate::dice::Seed;
use crate::sheet::Piece;

/// One step short of the end of `phase`.
fn late_in(phase: u32) -> Run {
    let mut run = scene("@............ / ############# / b.s")
        .with('b', Piece::awake("drip_bat"))
        .with('s', Piece::asleep("flint_snail"))
        .start();
    run.state.sightings.ground_seen = (phase + 1) * run.content().climate.hour.get() - 1;
    run
}

fn awake(run: &Run) -> Vec<bool> {
    run.state
        .section
        .creatures
        .iter()
        .map(|one| !matches!(one.awareness, Awareness::Asleep { .. }))
        .collect()
}

#[test]
fn the_glow_turns_with_new_ground_and_never_with_waiting() {
    let mut run = late_in(0);
    run.wait(200);
    assert_eq!(
        (run.snapshot().glow.id.as_str(), run.snapshot().player.sight, awake(&run)),
        ("waxing", 7, vec![true, false])
    );
    assert!(run.go(East).iter().any(|event| matches!(event, GameEvent::GlowTurned { .. })));
    assert_eq!(
        (run.snapshot().glow.id.as_str(), run.snapshot().player.sight, awake(&run)),
        ("full", 8, vec![false, true])
    );
}

#[test]
fn sleep_turns_day_to_night_once_a_section() {
    let mut run = late_in(1);
    run.act(Action::Sleep);
    assert_eq!(
        (run.snapshot().glow.id.as_str(), run.snapshot().player.sight, awake(&run)),
        ("dark", 6, vec![true, false])
    );
    assert_eq!(run.refused(Action::Sleep).code, "not_tired");
}

#[test]
fn the_snapshot_says_which_creatures_sleep_would_send_to_sleep() {
    let foretold = (0..4).map(|phase| {
        let mut run = scene("@......b").with('b', Piece::awake("drip_bat")).start();
        run.state.glow.phases_slept = phase;
        let would_doze = run.snapshot().creatures[0].would_doze;
        run.act(Action::Sleep);
        assert_eq!(awake(&run), [!would_doze], "in phase {phase}");
        would_doze
    });
    assert_eq!(foretold.collect::<Vec<_>>(), [false, false, false, true]);
}

#[test]
fn bigger_fish_bite_in_the_dark() {
    let portions = [1, 2, 3].map(|phase| {
        let mut run = scene("@.").carrying(&["rod"]).start();
        run.state.glow.phases_slept = phase;
        let fish = run.invent(None, &["tough"]);
        run.put_site(at(1, 0), fish, &[1]);
        run.go(East);
        run.snapshot().hooked.map_or(run.count_of("raw_fish"), |hooked| hooked.fish.count)
    });
    let sizes = &Content::builtin().geology.fishing.sizes;
    assert_eq!(portions, [0, 1, 2].map(|size| u32::from(sizes[size].portions.get())));
}

#[test]
fn a_sections_weather_is_one_of_its_seasons() {
    let (mut state, mut seen) = (scene("@").start().state, BTreeSet::new());
    for number in 0..300 {
        (state.seed, state.depth) = (Seed::new(&number.to_string()).unwrap(), number % 15 + 1);
        let weather = rules::weather(&state.content, &state.seed, state.depth);
        assert!(weather.as_ref().is_none_or(|id| state.depth > 1
            && rules::season(&state.content, &state.seed).weathers.contains_key(id)));
        seen.insert(weather);
    }
    assert_eq!(seen.len(), 5);
}
