//! Hunters that cannot reach the player.

use super::*;
use crate::game::rules::TILES_SEARCHED;

#[test]
fn a_rat_across_a_chasm_does_not_make_a_walk_go_a_step_at_a_time() {
    let drawing = "@...........> / ::::::::::::: / .m...........";
    for walk in [Action::Explore, travel(at(6, 0))] {
        let mut run = duel(drawing, "cave_rat").start();
        run.follow(walk);
        assert!(run.here().x >= at(6, 0).x, "{:?}", run.here());
    }
}

#[test]
fn nor_does_a_hunter_that_is_rooted_out_of_reach() {
    let mut run = duel("m.....@......", "snapvine").start();
    run.follow(travel(at(10, 0)));
    assert_eq!(run.here(), at(10, 0));
}

#[test]
fn nor_does_one_that_is_out_of_sight_or_is_slow_and_behind() {
    for (drawing, monster) in [
        (".....@...... / .########### / .....m......", "cave_rat"),
        ("m....@......", "flint_snail"),
    ] {
        let mut run = duel(drawing, monster).start();
        run.follow(travel(at(10, 0)));
        assert_eq!((run.here(), run.snapshot().player.hunted), (at(10, 0), true), "{monster}");
    }
}

#[test]
fn a_walk_still_stops_for_a_hunter_that_can_cross_or_shoot_across() {
    for monster in ["drip_bat", "sentry"] {
        let mut run = duel("@........> / :::::::::: / .m........", monster).start();
        run.follow(travel(at(6, 0)));
        assert_eq!(run.here(), at(1, 0), "{monster}");
    }
}

#[test]
fn explore_stops_as_soon_as_the_hunter_has_a_way_round() {
    let far = ".".repeat(24);
    let drawing = format!("@{far}. / {}. / m{far}.", ":".repeat(25));
    let mut run = duel(&drawing, "cave_rat").start();
    assert!(!run.state.is_threatened());
    run.state.section.layout_mut().terrain[at(4, 1)] = crate::terrain::Terrain::Bridge;
    run.follow(Action::Explore);
    assert_eq!(run.here(), at(1, 0));
}

#[test]
fn a_hundred_hunters_that_cannot_reach_the_player_search_no_more_than_ten_do() {
    let tiles_searched = |rows_of_rats: usize| {
        let rats = (0..10).map(|row| if row < rows_of_rats { "m" } else { "." }.repeat(10));
        let rows: Vec<String> =
            [".....@....".into(), ":".repeat(10)].into_iter().chain(rats).collect();
        let mut run = duel(&rows.join("/"), "cave_rat").start();
        let here = run.here();
        run.state.alarm().make_noise(here, 30);
        assert!(run.state.section.living_creatures().all(|(_, one)| one.is_hunting()));
        TILES_SEARCHED.set(0);
        run.wait(1);
        TILES_SEARCHED.get()
    };
    let (ten, hundred) = (tiles_searched(1), tiles_searched(10));
    assert!(ten > 0 && hundred < 2 * ten, "{ten} and {hundred}");
}

#[test]
fn one_hunter_being_cut_off_does_not_hold_back_another() {
    let mut run = duel("m:..@....m", "cave_rat").start();
    run.wait(1);
    assert!(run.state.section.creatures[1].body.at.x < at(9, 0).x);
}

#[test]
fn the_briefing_and_a_look_tell_of_a_hunter_that_is_out_of_sight() {
    let mut run = scene("@#m").with('m', crate::sheet::Piece::awake("cave_rat")).start();
    let line = "Something out of sight is hunting you.";
    assert!(!run.type_in("brief").contains(line));
    let here = run.here();
    run.state.alarm().make_noise(here, 5);
    assert!(run.type_in("brief").contains(line) && run.type_in("look").contains(line));
}

#[test]
fn a_guardian_out_of_sight_comes_to_the_way_down() {
    let mut run =
        scene("@>... / ####. / m....").with('m', crate::sheet::Piece::awake("bone_abbot")).start();
    run.go(East);
    assert!(run.step(&Action::Descend).is_err() && run.snapshot().creatures.is_empty());
    let is_in_sight = |_| {
        run.wait(1);
        run.snapshot().creatures.iter().any(|one| one.monster == "bone_abbot")
    };
    assert!((0..12).any(is_in_sight));
}

#[test]
fn the_key_of_a_keeper_that_dies_out_of_sight_is_put_on_the_map() {
    let mut run = scene("@.... / ####. / m....")
        .with('m', crate::sheet::Piece::awake("goblin_delver"))
        .start();
    run.state.section.creatures[0].key = Some(0);
    run.state.kill(0, None);
    let is_the_key = |thing: &rules::Thing| thing.kind == rules::ThingKind::Key { lock: 0 };
    assert!(!run.state.section.memory.sees(at(0, 2)));
    assert!(run.state.section.memory.things_at(at(0, 2)).any(is_the_key));
}

#[test]
fn one_rest_lasts_until_a_hunter_that_is_out_of_sight_appears() {
    let goblin = crate::sheet::Piece::awake("goblin_delver");
    let mut run = scene("@... / ###. / .m..").with('m', goblin).start();
    let here = run.here();
    run.state.alarm().make_noise(here, 9);
    run.state.take_events();
    let said = run.type_in("rest");
    assert!(run.state.turn > 2 && run.snapshot().creatures.len() == 1, "{said}");
}

#[test]
fn a_hunter_that_is_shaken_off_is_remembered_at_its_post() {
    let mut run = duel("@:m / .## / ... / ##.", "goblin_delver").start();
    run.follow(travel(at(0, 2)));
    run.follow(travel(at(2, 3)));
    run.wait(12);
    let view = run.snapshot();
    assert!(!view.player.hunted && view.creatures.is_empty());
    assert_eq!(Vec::from_iter(view.lurkers.iter().map(|one| one.at)), [at(2, 0)]);
}

#[test]
fn a_tap_on_a_recovering_creature_steps_in_and_strikes_once() {
    let mut run = duel(".@m", "goblin_delver").start();
    run.await_mark();
    run.go(West);
    let goblin = run.foe_at();
    run.follow(travel(goblin));
    assert_eq!((run.here().steps_to(goblin), run.foe_wounds(), run.health()), (1, 1, 20));
}

#[test]
fn it_stops_short_of_the_strike_if_the_step_draws_a_blow() {
    let mut run = duel("@.m", "goblin_delver").start();
    run.follow(travel(at(2, 0)));
    assert_eq!((run.snapshot().marks.len(), run.foe_wounds(), run.health()), (1, 0, 20));
}
