//! The stop at home between two caves.

use super::*;
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

const SUPPER: Action = Action::Pick { index: None };

fn stopped_at_home(scene: Scene) -> Run {
    let mut run = scene.start();
    run.go(East);
    run.act(Action::Descend);
    run
}

#[test]
fn home_is_a_campfire_until_the_pack_has_grown_and_no_place_in_a_cave() {
    assert_eq!(scene("@>").start().snapshot().home, None);
    let mut run = stopped_at_home(scene("@>"));
    let name = |run: &Run| run.snapshot().home.unwrap().name;
    assert_eq!(name(&run), "campfire");

    *run.state.pack.gems_mut() = 99;
    run.act(Action::GrowPack);
    assert_eq!(name(&run), "nook");
}

#[test]
fn a_pick_stays_at_home_and_one_more_tap_leaves() {
    let mut run = stopped_at_home(scene("@>"));
    let offer = run.snapshot().offer;
    assert_eq!(run.refused(Action::Descend).code, "must_choose");

    run.act(Action::Pick { index: Some(2) });
    let mut run = load_run(&save_run(&run)).unwrap();
    let view = run.snapshot();
    assert_eq!((view.phase, view.depth, &view.artifacts[0].id), (Phase::Choosing, 1, &offer[2].id));
    assert_eq!(run.refused(SUPPER).code, "not_choosing");
    assert_eq!(run.refused(Action::Wait).code, "between_caves");

    run.act(view.home.unwrap().leave.action);
    assert_eq!((run.snapshot().phase, run.snapshot().depth), (Phase::Playing, 2));
}

#[test]
fn choosing_is_picking_and_leaving() {
    for index in [None, Some(0)] {
        let mut in_one = stopped_at_home(scene("@>"));
        let mut in_two = in_one.clone();
        in_one.act(Action::ChooseArtifact { index });
        in_two.act(Action::Pick { index });
        in_two.act(Action::Descend);
        assert!(in_one.state == in_two.state, "{index:?}");
    }
}

#[test]
fn supper_heals_what_it_says_up_to_full_health_and_takes_no_slot() {
    let heals = Content::builtin().tuning.artifacts.supper;
    for (health, after) in [(1, 1 + heals), (19, 20)] {
        let mut run = stopped_at_home(scene("@>"));
        run.state.player.body.health = health;
        assert_eq!(run.snapshot().home.unwrap().supper_heals, heals);

        let line = format!("You eat your fill, and heal {}.", after - health);
        assert_eq!(said(&run.act(SUPPER)), [line]);
        let view = run.snapshot();
        assert_eq!(view.player.health, after);
        assert!(view.pack.items.is_empty() && view.artifacts.is_empty() && view.offer.is_empty());
    }
}

#[test]
fn crafting_building_and_eating_at_home_take_no_turn_though_a_hunter_was_at_the_players_heels() {
    let mut run =
        stopped_at_home(duel("@>......m", "goblin_delver").carrying(&["flint", "hardtack"]));
    let turn = run.snapshot().turn;
    (*run.state.pack.gems_mut(), run.state.player.body.health) = (99, 10);

    run.craft("shiv");
    run.use_item("hardtack");
    run.act(Action::GrowPack);
    run.act(Action::Build { plot: 1, structure: "bed".into(), facing: South });
    run.act(Action::Upgrade { plot: 1 });
    let view = run.snapshot();
    assert_eq!((view.turn, view.player.health, view.player.hunted), (turn, 13, false));
}

#[test]
fn nothing_that_needs_ground_is_done_at_home() {
    let mut run = stopped_at_home(scene("@>").carrying(&["noose"]).artifacts(&["thunder_jar"]));
    run.act(SUPPER);
    for action in [Action::Move { dir: West }, Action::Invoke { index: 0 }] {
        assert_eq!(run.refused(action).code, "between_caves");
    }
    assert_eq!(run.refused(Action::Use { slot: 0 }).code, "no_place_for_snare");
}

#[test]
fn the_shelves_show_the_guardians_passed_and_the_fish_caught() {
    let hall = scene("m@>").with('m', Piece::asleep("brood_mother"));
    let mut run = stopped_at_home(hall);
    run.add_raw(None, &["nourishing"], 1);

    let home = run.snapshot().home.unwrap();
    let names = |entries: Vec<Entry>| Vec::from_iter(entries.into_iter().map(|entry| entry.name));
    assert_eq!(names(home.trophies), [&*run.content().monsters["brood_mother"].name]);
    assert_eq!(names(home.catch), ["Dorel"]);
}

#[test]
fn a_new_artifact_holds_its_gems_only_once_it_has_been_carried_through_a_cave() {
    let mut run = descent(1, RunSetup::default());
    run.come_home();
    let offered = run.snapshot().offer[0].gems;
    run.act(Action::ChooseArtifact { index: Some(0) });
    let card = &run.snapshot().artifacts[0];
    assert_eq!((card.gems, card.later_gems), (1, Some(offered)));
    assert!(run.warning(Action::BreakArtifact { index: 0 }).unwrap().contains("carried through"));

    let mut run = crate::save::load_run(&crate::save::save_run(&run)).unwrap();
    assert_eq!(run.snapshot().artifacts[0].gems, 1);
    run.come_home();
    let card = &run.snapshot().artifacts[0];
    assert_eq!((card.gems, card.later_gems), (offered, None));
}

#[test]
fn what_is_dropped_at_home_makes_room_for_what_did_not_fit_and_is_not_lost() {
    let mut run = descent(1, RunSetup::default());
    run.come_home();
    run.fill_pack();
    run.add("bitter_moss", 1);
    run.craft("bitter_tonic");
    assert_eq!(run.count_of("bitter_tonic"), 0);

    let slot = run.state.pack.stored().position(|item| !item.is_ingredient(run.content())).unwrap();
    let dropped = run.state.pack.slot(slot).unwrap().clone();
    run.act(Action::Drop { slot });
    assert_eq!((run.count_of("bitter_tonic"), run.state.pack.overflow()), (1, &[dropped][..]));
}
