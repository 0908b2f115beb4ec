//! Playing a board.

use super::*;
use crate::text;

const ONE_BOULDER: &str = "..x. .... ..O. .@..";

#[test]
fn a_chamber_solved_unaided_opens_its_gate_and_gives_a_gem() {
    let mut run = chamber(ONE_BOULDER).start();
    assert_eq!(run.refused(travel(at(5, 0))).code, "no_known_way");
    run.walk(&[East, North]);
    assert!(!run.is_through());
    let events = run.go(North);

    assert!(said(&events).contains(&"Solved, in the fewest moves. The chamber settles."));
    assert_eq!((run.snapshot().pack.gems, run.snapshot().puzzles), (1, vec![]));
    assert_eq!(run.things(ThingKind::Piece), []);
    run.follow(Action::Explore);
    assert_eq!(run.here(), at(5, 0));
}

#[test]
fn explore_says_what_the_chamber_is_and_moves_nothing() {
    let mut run = chamber(ONE_BOULDER).start();
    let events = run.follow(Action::Explore);
    assert_eq!(said(&events), ["Boulder chamber: Explore leaves this to you."]);
    run.state.section.puzzles_met.clear();
    let events = run.follow(Action::Explore);
    assert!(said(&events).contains(&"Boulder chamber: Push a boulder onto every plate."));
    assert_eq!((run.here(), run.state.turn), (at(1, 3), 0));
    let Ok(Answer::Journal(Journal { threads, .. })) = run.read(&Query::Journal) else { panic!() };
    assert!(threads.iter().any(|thread| thread.text.starts_with("Boulder chamber")));
}

#[test]
fn a_tap_on_a_far_boulder_walks_up_to_it_and_does_not_push() {
    let mut run = chamber("..x. .... ..O. .... @...").start();
    let before = run.board();
    run.follow(travel(at(2, 2)));
    assert_eq!((run.here().steps_to(at(2, 2)), run.board()), (1, before));
}

#[test]
fn a_boulder_against_a_wall_is_refused() {
    let mut run = chamber("x... .... O@..").start();
    assert_eq!(run.refused(Action::Move { dir: West }).code, "boulder_stuck");
}

#[test]
fn undo_and_reset_put_the_pieces_back_and_take_no_turn() {
    let mut run = chamber("x.... ..... ..O.. ..@..").start();
    let first = run.board();
    assert_eq!(run.refused(Action::Undo).code, "nothing_to_undo");
    run.go(North);
    let second = run.board();
    run.go(North);
    let turn = run.state.turn;

    run.act(Action::Undo);
    assert_eq!((run.board(), run.here()), (second, at(2, 2)));
    run.act(Action::Reset);
    assert_eq!((run.board(), run.here(), run.state.turn), (first, at(2, 3), turn));
}

#[test]
fn undo_never_takes_back_a_fight_and_takes_a_turn_in_one() {
    let rat = Some(("goblin_delver", at(3, 2)));
    let mut run = chamber_with("x.... ..... ..O.. ..@..", rat).hunted().start();
    run.go(North);
    let foe = run.foe_at();
    run.act(travel(foe));
    let (wounds, turn) = (run.foe_wounds(), run.state.turn);
    assert!(wounds > 0);

    run.act(Action::Undo);
    assert_eq!((run.foe_wounds(), run.state.turn, run.here()), (wounds, turn + 1, at(2, 3)));
}

#[test]
fn a_tap_along_ice_slides_until_something_stops_it() {
    let mut run = chamber("#__* #_## @_## ####").start();
    run.go(East);
    let events = run.follow(travel(at(1, 1)));
    let slid = GameEvent::Moved { who: 0, from: at(1, 2), to: at(1, 0), gait: Gait::Slide };
    assert!(events.contains(&slid));
    run.follow(travel(at(3, 0)));
    assert!(run.is_through());
}

#[test]
fn crust_falls_behind_the_player() {
    let mut run = chamber("%%$ %## @##").start();
    run.walk(&[North, North]);
    assert_eq!(run.refused(Action::Move { dir: South }).code, "impassable");
}

#[test]
fn a_tap_on_a_far_crystal_walks_to_it_and_turns_it() {
    let mut run = chamber(r".o.. .... >\.. ...@").start();
    run.follow(travel(at(1, 2)));
    assert!(run.is_through());
}

#[test]
fn a_beam_dazzles_a_creature_once_until_it_wears_off() {
    let mut run = chamber_with(r"...o >..\ .... @...", Some(("goblin_delver", at(2, 1)))).start();
    run.state.actors_mut().afflict(Who::Creature(0), &"snared".into(), 5);
    run.state.take_events();
    let events = run.wait(2);
    assert!(run.foe_has("dazzled"));
    assert_eq!(events.iter().filter(|one| matches!(one, GameEvent::Afflicted { .. })).count(), 1);
}

#[test]
fn a_boulder_is_in_a_creatures_way_and_a_creature_in_a_boulders() {
    let mut run = chamber_with("x... .... .O.. .@..", Some(("cave_rat", at(1, 1)))).start();
    assert!(!run.state.actors().can_enter(Who::Creature(0), at(1, 2)));
    assert_eq!(run.refused(Action::Move { dir: North }).code, "boulder_stuck");
}

#[test]
fn a_sluice_drains_its_pool_so_that_the_bed_can_be_walked() {
    let mut run = chamber("..* aaa 1@.").start();
    assert_eq!(run.refused(Action::Move { dir: North }).code, "impassable");
    assert!(said(&run.go(West)).contains(&"The sun pool drains."));
    run.follow(travel(at(2, 0)));
    assert!(run.is_through());
}

#[test]
fn show_me_warns_once_forfeits_the_gem_and_gets_out_of_a_dead_end() {
    let mut run = chamber("x.... ..... ..O.. ..@..").start();
    run.walk(&[West, North, East, East]);
    assert!(run.warning(Action::Assist).unwrap().contains("forfeits"));
    assert!(said(&run.follow(Action::Assist)).contains(&"You take back a move."));
    assert_eq!(run.warning(Action::Assist), None);
    run.be_shown_through();
    assert_eq!(run.snapshot().pack.gems, 0);
}

#[test]
fn show_me_opens_a_chamber_that_it_cannot_solve() {
    let mut run = chamber("x..O .... .@..").start();
    run.be_shown_through();
}

#[test]
fn a_chamber_can_be_solved_in_words_with_the_map_off() {
    let mut run = chamber(ONE_BOULDER).start();
    let mut say = |line| text::command(&mut run, line).unwrap().text;
    say("map off");
    let look = say("look");
    assert!(look.contains("Row 3, from 1,3: floor, floor, boulder, floor."), "{look}");
    assert!(look.contains("Still to cover or light: 3,1."), "{look}");
    assert!(say("go 3,4").contains("Push the boulder north, which takes you to 3,3."));
    assert!(say("push north").contains("Boulders: 3,2."));
    assert!(say("undo").contains("Boulders: 3,3."));
    say("n");
    assert!(say("n").contains("Solved"));
}
