//! Levers, two doors for one key, and the flooding valve.

use super::*;
use crate::cave::{Grille, Lever, Levers, Strongbox};
use crate::puzzle::Mark;

/// The lever on (4, 0) lies between an open grille and a shut one, and the switch beyond both.
pub fn levers() -> Scene {
    scene("@......s.S>").changed(|cave| {
        let mark = Mark::OfLock;
        let grille = |x, open_at_first| Grille { at: at(x, 0), mark, open_at_first };
        let grilles = vec![grille(2, true), grille(6, false)];
        let lock = Levers { levers: vec![Lever { at: at(4, 0), mark }], grilles, par: 1 };
        make_puzzle(cave, LockKind::Levers, Mechanism::Levers(lock));
    })
}

/// Three rooms in a row. The sun lever opens the second, whose leaf lever opens the switch's.
fn marked_levers() -> Scene {
    scene("@.......s.S>").changed(|cave| {
        let lever = |x, mark| Lever { at: at(x, 0), mark };
        let grille = |x, mark| Grille { at: at(x, 0), mark, open_at_first: false };
        let levers = vec![lever(1, Mark::First), lever(5, Mark::Second)];
        let grilles = vec![grille(3, Mark::First), grille(7, Mark::Second)];
        make_puzzle(cave, LockKind::Levers, Mechanism::Levers(Levers { levers, grilles, par: 2 }));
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
    assert!(said(&run.follow(Action::Explore))[0].starts_with("Lever hall:"));

    run.act(Action::Pull);
    let open = run.things(ThingKind::Grille).into_iter().map(|grille| (grille.x - 1, grille.done));
    assert_eq!(open.collect::<Vec<_>>(), [(2, false), (6, true)]);
    run.follow(Action::Explore);
    assert!(run.is_through());
    assert_eq!(run.things(ThingKind::Grille), []);
}

#[test]
fn a_tap_on_a_lever_only_walks_to_it_and_a_second_pulls_it() {
    let mut run = levers().start();
    let mut pulls = || {
        let events = run.follow(travel(at(4, 0)));
        events.iter().filter(|one| matches!(one, GameEvent::LeverPulled { .. })).count()
    };
    assert_eq!([pulls(), pulls()], [0, 1]);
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
    for scene in [levers(), marked_levers(), two_doors(), flood()] {
        let mut run = scene.start();
        (0..4).for_each(|_| drop(run.follow(Action::Explore)));
        assert!(!run.is_through());
        run.be_shown_through();
    }
}

#[test]
fn text_mode_numbers_the_rooms_and_after_a_pull_says_only_what_changed() {
    let mut run = marked_levers().start();
    run.follow(Action::Explore);
    let mut say = |line| {
        crate::text::command(&mut run, line)
            .map_or_else(|refusal| refusal.message, |reply| reply.text)
    };
    let look = say("look");
    assert!(
        look.contains("Room 2, leaf lever: shut sun grille to 1, shut leaf grille to 3."),
        "{look}"
    );
    assert!(say("pull leaf").contains("A shut grille is in the way."));
    let pulled = say("pull 1");
    assert!(pulled.ends_with("Now open: 1-2.\nYou are in room 1, and can walk to 2."), "{pulled}");

    assert!(!say("go room 2").contains("You pull"));
    assert!(say("go leaf lever").contains("there already"));
    assert!(say("pull").ends_with("the way to the switch is open."));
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

#[test]
fn two_doors_name_their_guards_and_show_the_gems_before_the_key_is_spent() {
    let with_doors = |seed: u32| {
        let run = Run::new(Seed::new(&seed.to_string()).unwrap(), 5).unwrap();
        let mut puzzles = run.state.section.layout.puzzles.iter();
        let puzzle = puzzles.find(|one| one.mechanism == Mechanism::TwoDoors)?.clone();
        Some((run, puzzle))
    };
    let (mut run, puzzle) = (1..200).find_map(with_doors).unwrap();
    let layout = run.state.section.layout.clone();
    let [guardroom, _] = layout.two_ways(&puzzle).unwrap();
    let is_in_front =
        |at: &Pos| !layout.terrain[*at].is_solid() && layout.area_at[*at] != guardroom;
    let front = layout.handles(&puzzle)[0].neighbours().into_iter().find(is_in_front).unwrap();
    run.state.player.body.at = front;
    run.state.look();
    run.wait(1);

    let mut creatures = run.state.section.creatures.iter();
    let guard = creatures.find(|one| layout.area_at[one.body.at] == guardroom).unwrap();
    let card = run.snapshot().puzzles.into_iter().find(|one| one.kind == puzzle.kind()).unwrap();
    assert!(card.rules[0].contains(&run.content().monsters[&guard.monster].name), "{card:?}");
    let is_inside = |one: &ThingView| layout.area_at[Pos::new(one.x, one.y)] == guardroom;
    assert!(
        run.snapshot().things.iter().any(|one| one.kind == ThingKind::Strongbox && is_inside(one))
    );
}

#[test]
fn the_sign_of_the_branch_that_a_valve_will_drown_says_so_and_no_other_does() {
    let with_flood = |seed: u32| {
        let run = Run::new(Seed::new(&seed.to_string()).unwrap(), 10).unwrap();
        let layout = run.state.section.layout.clone();
        let &low = layout.puzzles.iter().find_map(|one| one.flooded_tiles().first())?;
        Some((run, layout.area(low).branch?, layout))
    };
    let (mut run, drowned, layout) = (1..200).find_map(with_flood).unwrap();
    for (index, branch) in (0..).zip(&layout.branches) {
        run.state.player.body.at = branch.sign;
        run.state.look();
        let Pos { x, y } = branch.sign;
        let sign = format!("{:?}", run.read(&Query::Examine { x, y }));
        assert_eq!(sign.contains("low ground"), index == drowned, "{sign}");
    }
}
