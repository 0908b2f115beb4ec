//! Each move that takes a place is the best answer somewhere. Every way to play the next few turns
//! is tried with all the moves, and again with all but that one.

use super::*;
use crate::content::Id;

/// The most health that the player can keep over `turns`, and then the least that the creatures can
/// be left with, negated so that more is better.
fn best_outcome(state: &State, turns: u32) -> (i32, i32) {
    let creatures = &state.section.creatures;
    if turns == 0 || creatures.is_empty() || !state.is_playing() {
        let health_left: i32 = creatures.iter().map(|one| one.body.health).sum();
        return (state.player.body.health, -health_left);
    }
    let moves = state.player.moves_carried.iter().flat_map(|id| {
        let targets = state.move_planner().targets_of(&state.content.moves[id]);
        targets.into_iter().map(|Pos { x, y }| Action::Perform { id: id.to_string(), x, y })
    });
    let actions = Dir::ALL.map(|dir| Action::Move { dir }).into_iter().chain([Action::Wait]);
    let outcomes = actions.chain(moves).filter_map(|action| {
        let mut after = state.clone();
        after.step(&action).ok().map(|_| best_outcome(&after, turns - 1))
    });
    outcomes.max().unwrap()
}

/// The search starts once a blow has been telegraphed.
#[track_caller]
fn assert_best_answer(id: &str, turns: u32, situation: Scene) {
    let mut run = situation.start();
    run.await_mark();
    let (content, mut state) = (Content::builtin(), run.state);
    let all = content.moves.iter().filter(|(_, one)| one.takes_a_place());
    let all: Vec<Id> = all.map(|(id, _)| id.clone()).collect();
    state.player.moves_learnt.extend(all.iter().cloned());
    state.player.moves_carried = all;
    let with_it = best_outcome(&state, turns);
    state.player.moves_carried.retain(|other| **other != *id);
    let without_it = best_outcome(&state, turns);
    assert!(with_it > without_it, "{with_it:?} with {id}, and {without_it:?} without");
}

#[test]
fn block_is_best_against_a_hex_from_across_a_chasm() {
    let situation = duel("..::. / .@::m / ..::.", "mould_priest").carrying(&["plank_shield"]);
    assert_best_answer("block", 2, situation);
}

#[test]
fn shove_is_best_against_an_unblockable_brute_at_an_edge() {
    assert_best_answer(
        "shove",
        2,
        duel("...: / .@m: / ...:", "moss_troll").carrying(&["iron_sword"]),
    );
}

#[test]
fn parry_is_best_between_two_blows_that_follow() {
    let situation = duel(".m@m.", "rime_wolf").carrying(&["iron_sword", "plank_shield"]);
    assert_best_answer("parry", 3, situation);
}

#[test]
fn lunge_is_best_against_one_that_attacks_from_a_distance() {
    let situation = duel("..... / .@.m. / .....", "hoar_wraith").carrying(&["iron_sword"]);
    assert_best_answer("lunge", 2, situation);
}

#[test]
fn sweep_is_best_in_a_swarm() {
    let situation = duel("..m.. / .m@m. / .....", "needlefish").carrying(&["iron_sword"]);
    assert_best_answer("sweep", 2, situation);
}

#[test]
fn vault_is_best_under_a_mark_too_wide_to_walk_out_of() {
    let situation =
        duel("...:..:.. / ...:@.:.m / ...:..:..", "magma_worm").carrying(&["iron_sword"]);
    assert_best_answer("vault", 3, situation);
}

#[test]
fn pommel_is_best_against_a_shell() {
    let situation = duel("..... / .@m.. / .....", "flint_snail").carrying(&["worn_knife"]);
    assert_best_answer("pommel", 2, situation);
}

#[test]
fn reverse_is_best_between_two_creatures_that_hit_harder_than_you() {
    let situation = duel("m@m", "moss_troll").carrying(&["worn_knife"]);
    assert_best_answer("reverse", 1, situation);
}

#[test]
fn smash_is_best_when_cornered_by_something_heavy() {
    assert_best_answer("smash", 2, duel(".@m", "slag_golem").carrying(&["iron_sword"]));
}
