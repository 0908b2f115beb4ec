//! Unlocking moves, and defending against blows. content/moves.scenes.toml shows what each move does.

use super::*;
use crate::content::rule::Trigger;
use crate::sheet::Piece;

const ROOM: &str = "....... / ..@m... / .......";

fn learnt(events: &[GameEvent]) -> Vec<&str> {
    let names = events.iter().filter_map(|event| match event {
        GameEvent::Learnt { name, .. } => Some(name.as_str()),
        _ => None,
    });
    names.collect()
}

#[test]
fn a_locked_move_says_what_opens_it_and_either_deed_does() {
    let mut run = duel("@m", "cave_rat").carrying(&["obsidian_shard"]).start();
    let refusal = run.refused(Action::Perform { id: "parry".into(), x: 1, y: 1 });
    assert_eq!(
        refusal.message,
        "You have not learnt that move. Kill 14 creatures, or block 4 blows."
    );
    run.state.tally.set(Trigger::Kills, 13);
    assert_eq!(learnt(&run.go(East)), ["Parry"]);

    let mut run = duel(ROOM, "cave_rat").start();
    run.state.tally.set(Trigger::Blocks, 3);
    run.await_mark();
    assert_eq!(learnt(&run.perform("block", run.here())), ["Parry"]);
    assert!(run.snapshot().moves.iter().any(|one| one.id == "parry"));
}

#[test]
fn a_lunge_round_a_corner_takes_the_side_that_no_blow_marks() {
    for (map, side) in [("m.@ / .s. / ...", at(2, 1)), ("..@ / .s. / ..m", at(1, 0))] {
        let mut run = duel(map, "stiltspider").with('s', Piece::asleep("flint_snail")).start();
        run.await_mark();
        let lunge = run.snapshot().moves.into_iter().find(|one| one.id == "lunge").unwrap();
        let target = lunge.targets.iter().find(|one| Pos::new(one.x, one.y) == at(1, 1)).unwrap();
        assert_eq!(target.via, Some(side));
        run.act(target.action.clone());
        assert_eq!((run.here(), run.health()), (side, 20));
    }
}

#[test]
fn a_depth_unlocks_a_move_on_arrival() {
    let knows_sweep = |depth| {
        scene("@").depth(depth).start().snapshot().moves.iter().any(|one| one.id == "sweep")
    };
    assert_eq!([6, 7].map(knows_sweep), [false, true]);
}

#[test]
fn a_blow_that_is_warded_off_is_not_told_as_a_hit_for_nothing() {
    let mut run = duel(ROOM, "cave_rat").start();
    run.await_mark();
    run.state.actors_mut().afflict(Who::Player, &"warded".into(), 3);
    let events = run.step(&Action::Wait).unwrap();
    let log = said(&events).join(" ");
    assert!(log.contains("You are not hurt.") && !log.contains("for 0"), "{log}");
}

#[test]
fn a_block_takes_the_number_on_the_shield_off_a_blow() {
    let stopped = |items: &[&'static str]| {
        let mut run = duel("@m", "old_walrus").carrying(items).start();
        let mark = run.await_mark();
        run.wait(mark.turns as usize - 1);
        run.block();
        mark.damage - (20 - run.health())
    };
    assert_eq!([stopped(&[]), stopped(&["worn_knife"]), stopped(&["plank_shield"])], [2, 2, 4]);
    let shield = scene("@").carrying(&["plank_shield"]).start().snapshot().player.shield.unwrap();
    assert_eq!(shield.summary, "Stops 4 of each blow. Blocks left: 16 of 16.");
}

fn carried(run: &Run) -> Vec<String> {
    let mut moves = run.snapshot().moves;
    moves.retain(|one| one.place.is_some());
    moves.sort_by_key(|one| one.place);
    moves.into_iter().map(|one| one.id).collect()
}

fn knowing(mut run: Run, moves: &[&str]) -> Run {
    for &id in moves {
        run.state.player.learn(&run.state.content, &id.into(), &mut vec![]);
    }
    run
}

#[test]
fn a_new_move_takes_a_free_place_and_never_moves_another() {
    let mut run = knowing(scene("@").start(), &["vault", "parry"]);
    assert_eq!(carried(&run), ["block", "shove", "lunge", "vault"]);
    let refusal = run.refused(Action::Perform { id: "parry".into(), x: 1, y: 1 });
    assert_eq!(refusal.code, "move_not_carried");

    let events = run.act(Action::Carry { id: "parry".into(), place: 1 });
    assert_eq!(said(&events), ["You now carry Parry instead of Shove."]);
    run.act(Action::Carry { id: "vault".into(), place: 0 });
    assert_eq!(carried(&run), ["vault", "parry", "lunge", "block"]);
    assert_eq!(run.snapshot().turn, 0);
}

#[test]
fn carrying_one_carried_move_for_another_says_that_they_change_places() {
    let mut run = scene("@").start();
    let events = run.act(Action::Carry { id: "shove".into(), place: 0 });
    assert_eq!(said(&events), ["You carry both Shove and Block, so they change places."]);
}

#[test]
fn only_a_learnt_move_can_be_carried_and_only_between_fights() {
    let mut run = knowing(duel("@::m", "cave_rat").start(), &["vault", "parry"]);
    for (id, place, code) in [
        ("parry", 0, "hunted"),
        ("smash", 0, "move_locked"),
        ("strike", 0, "already_carried"),
        ("parry", 4, "no_such_choice"),
        ("jig", 0, "no_such_move"),
    ] {
        assert_eq!(run.refused(Action::Carry { id: id.into(), place }).code, code);
    }
}

#[test]
fn a_move_that_cannot_be_used_says_why() {
    let why = |run: &Run| run.snapshot().moves.into_iter().find(|one| one.id == "shove")?.obstacle;
    let mut run = duel("@m", "goblin_delver").start();
    assert_eq!(why(&run), None);
    run.state.player.body.stamina = 1;
    assert_eq!(why(&run).unwrap(), "That takes 2 stamina.");
    let heavy = duel("@m", "rot_king").start();
    assert_eq!(
        why(&heavy).unwrap(),
        "It needs a creature beside you, not diagonally, and not a heavy one or a guardian that is winding up."
    );
}

#[test]
fn a_lunge_into_an_element_is_warned_of_as_a_step_is() {
    let mut run = duel("@.m", "goblin_delver").start();
    run.state.spill(&"web".into(), &[at(1, 0)]);
    let Pos { x, y } = run.foe_at();
    let step = run.warning(Action::Move { dir: East });
    assert!(step.is_some() && run.warning(Action::Perform { id: "lunge".into(), x, y }) == step);
}
