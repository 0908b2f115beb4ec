//! Power, stamina and flight.

use super::*;
use crate::sheet::Piece;

fn power(level: i32) -> Action {
    Action::Power { level }
}

#[test]
fn power_scales_the_range_at_which_you_are_sensed_and_is_free_outside_a_fight() {
    let mut run = scene("@....m").with('m', Piece::awake("yeti")).start();
    for (level, senses) in [(50, 0), (75, 2), (100, 4), (137, 5), (200, 7)] {
        run.act(power(level));
        assert_eq!(run.foe().senses, senses, "at {level}");
    }
    assert_eq!(run.snapshot().turn, 0);
    assert_eq!(run.refused(power(201)).message, "Power runs from 50 to 200.");
}

#[test]
fn a_blow_is_scaled_by_power_in_a_fight_and_doubled_on_a_creature_that_is_off_its_guard() {
    let mut fight = duel("@::m", "yeti").carrying(&["iron_sword"]).start();
    let sword = damage_of("iron_sword");
    for (level, strike) in [(200, sword * 2), (140, sword * 140 / 100), (100, sword)] {
        fight.act(power(level));
        assert_eq!(fight.foe().strike, strike, "at {level}");
    }

    let mut run = scene("@m").with('m', Piece::asleep("yeti")).carrying(&["iron_sword"]).start();
    run.act(power(50));
    run.go(East);
    assert_eq!(run.foe_wounds(), sword * 2);
}

#[test]
fn a_blaze_takes_a_turn_to_begin_and_none_to_end_and_burns_stamina_while_there_is_any() {
    let mut run = duel("@::m", "cave_rat").start();
    run.act(power(200));
    run.wait(1);
    assert_eq!((run.snapshot().turn, run.stamina()), (2, 6));

    let mut ended = run.clone();
    ended.act(power(100));
    assert_eq!(ended.snapshot().turn, 2);
    run.wait(3);
    assert!(run.snapshot().player.power.level == 100 && !run.has("stunned"));
}

#[test]
fn resting_never_heals_a_hunter() {
    for stamina in 1..=8 {
        let mut run = duel("@:m", "yeti").start();
        run.state.player.body.stamina = stamina;
        run.state.section.creatures[0].body.health = 5;
        run.wait(1);
        assert_eq!(run.foe().health, 5, "at {stamina} stamina");
    }
}

#[test]
fn a_hush_ends_when_a_fight_begins_and_a_blaze_when_it_ends() {
    let mut run = scene("@m").with('m', Piece::asleep("goblin_delver")).start();
    run.act(power(50));
    run.go(East);
    assert_eq!(run.snapshot().player.power.level, 100);
    assert_eq!(run.refused(power(50)).code, "hunted");

    run.act(power(200));
    run.state.section.creatures[0].body.health = 1;
    run.go(East);
    assert_eq!((run.snapshot().player.power.level, run.stamina()), (100, 8));
}

#[test]
fn hushed_steps_cost_stamina_only_near_a_creature_and_waiting_there_gives_none_back() {
    let mut run = scene("@......m").with('m', Piece::awake("cave_rat")).start();
    run.act(power(50));
    run.walk(&[East, East]);
    assert_eq!(run.stamina(), 8);
    run.walk(&[East, East]);
    run.wait(3);
    assert_eq!((run.stamina(), run.snapshot().player.hunted), (6, false));
}

#[test]
fn a_step_gives_one_stamina_a_strike_none_a_rest_three_and_the_end_of_a_fight_all() {
    let gain = |scene: Scene, action: Action| {
        let mut run = scene.start();
        run.state.player.body.stamina = 3;
        run.act(action);
        run.stamina() - 3
    };
    let hunted = || duel(".@m", "yeti");
    let step = |dir| Action::Move { dir };

    assert_eq!(gain(hunted(), step(West)), 1);
    assert_eq!(gain(hunted(), step(East)), 0, "a strike neither spends nor gives");
    assert_eq!(gain(hunted(), Action::Perform { id: "block".into(), x: 2, y: 1 }), -2);
    assert_eq!(gain(hunted(), Action::Wait), 3);
    assert_eq!(gain(scene(".@"), step(West)), 5);
}

#[test]
fn a_hushed_walk_stops_when_half_of_the_stamina_has_gone() {
    let mut run =
        scene("@....... / ........ / ....m...").with('m', Piece::awake("cave_rat")).start();
    run.act(power(50));
    run.follow(travel(at(7, 0)));
    assert_eq!((run.stamina(), run.snapshot().player.hunted), (4, false));
}

#[test]
fn strain_rises_in_steps() {
    let mut run = scene("@").start();
    for (stamina, strain) in [(5, 0), (4, 1), (3, 2), (1, 3)] {
        run.state.player.body.stamina = stamina;
        assert_eq!(run.snapshot().player.strain, strain);
    }
}

#[test]
fn taking_off_dodges_a_blow_from_the_ground_and_ends_melee() {
    let mut run = duel("@m", "goblin_delver").carrying(&["moth_draught"]).start();
    run.await_mark();
    run.act(Action::Use { slot: 0 });
    run.wait(3);
    assert_eq!((run.health(), run.snapshot().marks.len()), (20, 0));
    assert_eq!(run.refused(Action::Move { dir: East }).code, "too_low");
}

#[test]
fn a_flyer_meets_a_flyer() {
    let mut run = duel("@m", "frost_owl").carrying(&["moth_draught", "plank_shield"]).start();
    run.act(Action::Use { slot: 0 });
    run.go(East);
    assert!(run.foe_wounds() == 1 && run.health() < 20);
}

#[test]
fn flight_passes_traps_but_no_gate_and_ends_on_ground_that_could_be_walked_to() {
    let mut run = scene(".S@t::::.: / ##s")
        .with('t', Piece::trap("urchin_bed"))
        .carrying(&["moth_draught"])
        .start();
    run.act(Action::Use { slot: 0 });
    assert_eq!(run.refused(Action::Move { dir: West }).code, "locked");
    run.walk(&[East; 6]);
    run.wait(8);
    assert_eq!((run.here(), run.health(), run.snapshot().player.airborne), (at(2, 0), 20, false));
}

#[test]
fn travel_goes_under_a_flyer_that_hangs_in_a_tunnel() {
    let mut run = duel("@m..", "cinder_imp").start();
    run.act(travel(at(3, 0)));
    assert_eq!((run.here(), run.foe_at()), (at(1, 0), at(0, 0)));
}

#[test]
fn a_hushed_step_costs_more_where_three_creatures_would_have_noticed_it() {
    let mut run = scene("@.....mm / ......m.").with('m', Piece::awake("cave_rat")).start();
    run.act(power(50));
    let shown = run.snapshot().player.sneaking_costs;
    let shown =
        [1, 2, 3, 4].map(|x| shown.iter().find(|one| one.at == at(x, 0)).map(|one| one.stamina));
    assert_eq!(shown, [None, Some(1), Some(2), Some(2)]);

    let left = [(); 4].map(|()| {
        run.go(East);
        run.stamina()
    });
    assert_eq!(left, [8, 7, 5, 3]);
}

#[test]
fn a_hushed_walk_stops_short_of_a_creature_that_is_keen_enough_to_notice_it() {
    let mut run = scene("@...m").with('m', Piece::awake("blind_olm")).start();
    run.act(power(50));
    run.follow(travel(at(3, 0)));
    assert_eq!((run.here(), run.snapshot().player.hunted), (at(1, 0), false));
    let warning = run.warning(travel(at(3, 0))).unwrap();
    assert_eq!(warning, "The blind olm would sense you there.");
}

#[test]
fn the_alarm_passes_from_sleeper_to_sleeper_but_not_over_a_wide_gap() {
    let mut run = scene("@m.m..m...m").with('m', Piece::asleep("yeti")).start();
    run.go(East);
    let hunting = run.state.section.creatures.iter().map(|one| one.is_hunting());
    assert_eq!(Vec::from_iter(hunting), [true, true, true, false]);
}

#[test]
fn a_rest_while_sneaking_says_why_it_gives_nothing() {
    let mut run = scene("@..m").with('m', crate::sheet::Piece::awake("cave_rat")).start();
    run.state.player.power = 50;
    run.state.player.body.stamina = 3;
    assert_eq!(said(&run.wait(1)), ["Stamina does not return while you sneak near a creature."]);
    assert_eq!(run.snapshot().player.stamina, 3);
}

#[test]
fn a_hush_does_not_last_into_the_next_cave() {
    let mut run = scene("@>").start();
    run.act(Action::Power { level: 50 });
    run.go(East);
    run.act(Action::Descend);
    run.act(Action::ChooseArtifact { index: None });
    assert_eq!((run.snapshot().depth, run.snapshot().player.power.level), (2, 100));
}

#[test]
fn a_fight_that_follows_a_long_sneak_begins_with_some_stamina() {
    let mut run = scene("@m").with('m', crate::sheet::Piece::asleep("goblin_delver")).start();
    run.state.player.power = 50;
    run.state.player.body.stamina = 1;
    run.go(East);
    assert_eq!((run.snapshot().player.hunted, run.snapshot().player.stamina), (true, 5));
}
