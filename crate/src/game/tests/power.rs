//! Power, stamina, sleep and flight.

use super::*;
use crate::sheet::Piece;

fn power(level: i32) -> Action {
    Action::Power { level }
}

#[test]
fn power_scales_damage_and_the_range_at_which_you_are_sensed() {
    let mut run = scene("@....m").with('m', Piece::awake("yeti")).carrying(&["iron_sword"]).start();
    for (level, strike, senses) in [(50, 2, 0), (75, 3, 2), (100, 4, 4), (137, 5, 5), (200, 8, 7)] {
        run.act(power(level));
        assert_eq!((run.foe().strike, run.foe().senses), (strike, senses), "at {level}");
    }
    run.act(power(50));
    assert_eq!(run.snapshot().player.sight, 5);
    assert_eq!(run.snapshot().turn, 0, "it is free with nothing hunting");
    assert_eq!(run.refused(power(201)).message, "Power runs from 50 to 200.");
}

#[test]
fn changing_power_while_hunted_takes_a_turn_and_blazing_burns_stamina() {
    let mut run = duel("@::m", "cave_rat").start();
    run.act(power(200));
    run.wait(1);
    assert_eq!((run.snapshot().turn, run.stamina()), (2, 4));
}

#[test]
fn a_needless_rest_lets_a_near_hunter_rally() {
    let cases = [("@::m", 5, 14), ("@:m", 4, 0), ("@:m", 8, 0), ("@:::m", 5, 0)];
    for (drawing, stamina, healed) in cases {
        let mut run = duel(drawing, "yeti").start();
        run.state.player.body.stamina = stamina;
        run.state.section.creatures[0].body.health = 5;
        let events = run.act(Action::Wait);
        let is_told = said(&events).contains(&"The yeti takes heart while you rest.");
        assert_eq!((run.foe().health, is_told), (5 + healed, healed > 0), "{drawing}, {stamina}");
    }
}

#[test]
fn topping_up_a_shortened_bar_lets_no_hunter_rally() {
    let mut run = duel("@:m", "yeti").start();
    run.state.vows.insert("breath".into());
    run.state.player.body.stamina = 4;
    run.state.section.creatures[0].body.health = 10;
    run.wait(1);
    assert_eq!((run.stamina(), run.foe().health), (5, 10));
}

#[test]
fn a_blaze_gutters_rather_than_fell_you_outside_a_fight() {
    let mut run = scene("@").start();
    run.act(power(200));
    run.wait(6);
    assert!(run.snapshot().player.power.level == 100 && !run.has("passed_out"));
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
fn stamina_returns_slowly_by_itself_faster_resting_and_fastest_asleep() {
    let gain = |scene: Scene, actions: [Action; 2]| {
        let mut run = scene.start();
        (run.state.player.body.stamina, run.state.turn) = (1, 1);
        actions.into_iter().for_each(|action| drop(run.act(action)));
        run.stamina() - 1
    };
    let pace = || [East, West].map(|dir| Action::Move { dir });
    let hunted = || duel("@.::m", "cave_rat");

    assert_eq!(gain(hunted(), pace()), 1);
    assert_eq!(gain(scene("@."), pace()), 2);
    assert_eq!(gain(hunted(), [Action::Wait, Action::Wait]), 4);
    assert_eq!(gain(scene("@."), [Action::Sleep, Action::Sleep]), 7);
}

#[test]
fn a_sleeper_sees_nothing_and_can_be_ambushed() {
    let mut run = scene("@m").with('m', Piece::awake("goblin_delver")).start();
    run.state.section.slept = true;
    assert_eq!(run.refused(Action::Sleep).code, "not_tired");
    for _ in 0..2 {
        run.state.player.body.stamina = 1;
        run.act(Action::Sleep);
    }
    let view = run.snapshot();
    assert!(
        view.player.asleep
            && !view.player.hunted
            && view.creatures.is_empty()
            && view.marks.is_empty()
    );

    assert_eq!(run.act(Action::Sleep).last(), Some(&GameEvent::Progress { go_on: false }));
    assert_eq!((run.health(), run.foe().mind), (17, MindView::Hunting));
}

#[test]
fn strain_rises_in_steps() {
    let mut run = scene("@").start();
    for (stamina, strain, tag) in
        [(5, 0, None), (4, 1, Some("winded")), (3, 2, Some("gasping")), (1, 3, Some("spent"))]
    {
        run.state.player.body.stamina = stamina;
        let player = run.snapshot().player;
        assert_eq!((player.strain, player.tags.first().map(|tag| tag.id.as_str())), (strain, tag));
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
