//! Unlocking moves, and defending against blows. content/moves.scenes.toml shows what each move does.

use super::*;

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
    let mut run = duel("@m", "stiltspider").carrying(&["obsidian_shard"]).start();
    let refusal = run.refused(Action::Perform { id: "lunge".into(), x: 3, y: 1 });
    assert_eq!(
        refusal.message,
        "You have not learnt that move. Kill a stiltspider, or dodge 8 blows."
    );
    assert_eq!(learnt(&run.go(East)), ["Lunge"]);

    let mut run = duel(ROOM, "cave_rat").start();
    run.state.tally.set(crate::content::rule::Trigger::Dodges, 7);
    run.await_mark();
    assert_eq!(learnt(&run.go(North)), ["Lunge"]);
    assert!(run.snapshot().moves.iter().any(|one| one.id == "lunge"));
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
    run.state.actors_mut().afflict(Who::Player, &"shielded".into(), 3);
    let events = run.step(&Action::Wait).unwrap();
    let log = said(&events).join(" ");
    assert!(log.contains("You are not hurt.") && !log.contains("for 0"), "{log}");
}

#[test]
fn a_heavy_blow_gets_through_a_block_but_least_through_a_shield() {
    let lost = |items: &[&'static str]| {
        let mut run = duel("@m", "moss_troll").carrying(items).start();
        let mark = run.await_mark();
        run.wait(mark.turns as usize - 1);
        run.block();
        (mark.damage, 20 - run.health())
    };
    assert_eq!(
        [lost(&[]), lost(&["worn_knife"]), lost(&["plank_shield"])],
        [(10, 7), (10, 5), (10, 4)]
    );
}
