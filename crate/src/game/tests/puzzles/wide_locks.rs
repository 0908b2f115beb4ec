//! Levers, two doors for one key, and the flooding valve.

use super::*;
use crate::cave::{Grille, Levers, Strongbox};

/// The lever on (4, 0) lies between an open grille and a shut one, and the switch beyond both.
pub fn levers() -> Scene {
    scene("@......s.S>").changed(|cave| {
        let grille = |x, open_at_first| Grille { at: at(x, 0), open_at_first };
        let grilles = vec![grille(2, true), grille(6, false)];
        let lock = Levers { levers: vec![at(4, 0)], grilles, par: 1 };
        make_puzzle(cave, LockKind::Levers, Mechanism::Levers(lock));
    })
}

fn two_doors() -> Scene {
    scene("@.K../.k#.>/..K..").changed(|cave| {
        make_puzzle(cave, LockKind::TwoDoors, Mechanism::TwoDoors);
    })
}

fn flood() -> Scene {
    scene("@..v.V>/.######/,######").changed(|cave| {
        cave.population.strongboxes.push(Strongbox { at: at(0, 2), items: vec![], gems: 1 });
        make_puzzle(cave, LockKind::Flood, Mechanism::Flood { tiles: vec![at(0, 2)] });
    })
}

#[test]
fn a_lever_opens_one_set_of_grilles_and_shuts_the_other() {
    let mut run = levers().start();
    run.follow(Action::Explore);
    assert_eq!(run.here(), at(4, 0));
    assert!(said(&run.follow(Action::Explore))[0].starts_with("Levers:"));

    run.act(Action::Pull);
    let open = run.things(ThingKind::Grille).into_iter().map(|grille| (grille.x - 1, grille.done));
    assert_eq!(open.collect::<Vec<_>>(), [(2, false), (6, true)]);
    run.follow(Action::Explore);
    assert!(run.is_through());
    assert_eq!(run.things(ThingKind::Grille), []);
}

#[test]
fn a_tap_on_a_lever_walks_to_it_and_pulls_it_once() {
    let mut run = levers().start();
    let events = run.follow(travel(at(4, 0)));
    assert_eq!(events.iter().filter(|one| matches!(one, GameEvent::LeverPulled { .. })).count(), 1);
}

#[test]
fn a_grille_that_shuts_moves_a_companion_and_a_key_out_of_its_way() {
    let mut run = levers().start();
    run.follow(Action::Explore);
    run.hire("porter", at(2, 0));
    run.state.section.put(at(2, 0), rules::ThingKind::BoneKey);
    run.act(Action::Pull);
    assert!(run.state.company[0].body.at.x > at(2, 0).x);
    assert_eq!(run.state.section.things_at(at(2, 0)).count(), 1);
    assert_eq!(run.things(ThingKind::Key).len(), 1);
}

#[test]
fn one_key_opens_one_of_two_doors_and_explore_chooses_neither() {
    let mut run = two_doors().start();
    (0..3).for_each(|_| drop(run.follow(Action::Explore)));
    assert_eq!((run.state.keys.locks(), run.is_through()), (&[0][..], false));

    run.follow(travel(at(1, 0)));
    assert!(run.warning(Action::Move { dir: East }).unwrap().contains("short way"));
    run.go(East);
    run.follow(travel(at(1, 2)));
    assert!(run.refused(Action::Move { dir: East }).message.contains("spent"));
}

#[test]
fn the_valve_is_turned_only_on_purpose_and_drowns_what_was_left() {
    let mut run = flood().start();
    run.follow(travel(at(4, 0)));
    run.follow(travel(at(3, 0)));
    assert!(!run.is_through());
    assert!(run.warning(Action::Pull).unwrap().contains("drowns"));

    let events = run.act(Action::Pull);
    assert!(said(&events).contains(&"Water rushes into the low ground, and over the treasure."));
    assert_eq!((run.is_through(), run.things(ThingKind::Strongbox)), (true, vec![]));
}

#[test]
fn the_valve_has_no_warning_once_the_treasure_is_fetched() {
    let mut run = flood().start();
    run.follow(travel(at(0, 2)));
    run.follow(travel(at(3, 0)));
    assert_eq!((run.snapshot().pack.gems, run.warning(Action::Pull)), (1, None));
}

#[test]
fn show_me_gets_through_each_wide_lock_from_where_explore_stops() {
    for scene in [levers(), two_doors(), flood()] {
        let mut run = scene.start();
        (0..4).for_each(|_| drop(run.follow(Action::Explore)));
        assert!(!run.is_through());
        run.be_shown_through();
    }
}

#[test]
fn text_mode_says_which_rooms_each_grille_parts() {
    let mut run = levers().start();
    run.follow(Action::Explore);
    let look = crate::text::command(&mut run, "look").unwrap().text;
    assert!(look.contains("at 7,1 is between the switch's room and your room."), "{look}");
}

#[test]
fn explore_walks_to_a_wide_lock_that_only_a_revealed_map_shows() {
    let mut run = scene("@............v.V>/,################")
        .changed(|cave| {
            make_puzzle(cave, LockKind::Flood, Mechanism::Flood { tiles: vec![at(0, 1)] });
        })
        .start();
    run.state.reveal(crate::content::rule::Secret::Map);
    (0..2).for_each(|_| drop(run.follow(Action::Explore)));
    assert_eq!(run.here(), at(13, 0));
}
