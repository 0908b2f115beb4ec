//! What is special about each creature.

use super::*;

const HALL: &str = "....... / ....... / ..@m... / ....... / .......";
const APART: &str = "....... / ....... / .@..m.. / ....... / .......";

fn sorted(mut tiles: Vec<Pos>) -> Vec<Pos> {
    tiles.sort();
    tiles
}

#[test]
fn a_stiltspider_lunges_down_its_line() {
    let mut run = duel(APART, "stiltspider").start();
    assert_eq!(run.await_mark().tiles, [at(3, 2), at(2, 2), at(1, 2)]);
    run.go(North);
    assert_eq!(run.foe_at(), at(1, 2));
}

#[test]
fn a_goblin_delver_covers_the_step_aside() {
    let mut run = duel(HALL, "goblin_delver").start();
    assert_eq!(sorted(run.await_mark().tiles), [at(2, 1), at(2, 2), at(2, 3)]);
}

#[test]
fn a_bile_toad_spatters_a_cross_two_turns_later_and_poisons() {
    let mut run = duel(APART, "bile_toad").start();
    let mark = run.await_mark();
    assert_eq!((mark.tiles.len(), mark.turns), (5, 2));
    run.wait(2);
    assert!(run.has("poisoned"));
}

#[test]
fn a_rime_wolf_follows_the_step_aside() {
    let mut run = duel(HALL, "rime_wolf").start();
    assert!(run.await_mark().follows);
    run.go(North);
    assert_eq!(run.health(), 17);
}

#[test]
fn a_vault_crab_is_soft_only_while_its_claws_are_open() {
    let mut run = duel(HALL, "vault_crab").carrying(&["worn_knife"]).start();
    assert_eq!(run.foe().strike, 0);
    run.await_mark();
    assert_eq!(run.foe().strike, 2);
}

#[test]
fn a_slag_golem_throws_you_back() {
    let mut run = duel(HALL, "slag_golem").start();
    assert_eq!(run.await_mark().tiles.len(), 8);
    run.wait(1);
    assert_eq!((run.here(), run.health()), (at(1, 2), 14));
}

#[test]
fn a_salamander_breathes_a_widening_cone() {
    let mut run = duel(APART, "salamander").start();
    assert_eq!(run.await_mark().tiles.len(), 1 + 3 + 5);
}
