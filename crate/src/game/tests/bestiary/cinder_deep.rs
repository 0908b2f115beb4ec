use super::*;

#[test]
fn a_slag_golem_hits_all_round_and_throws_you_back() {
    let mut run = hall("slag_golem", 1).start();
    assert_eq!((run.take_a_blow().tiles.len(), run.here()), (8, off(-1, 0)));
}

#[test]
fn a_salamander_breathes_a_cone_that_stays_alight() {
    let mut run = hall("salamander", 3).start();
    let mark = run.take_a_blow();
    assert_eq!(mark.tiles.len(), 1 + 3 + 5);
    assert!(mark.tiles.iter().all(|&tile| run.cloud(tile).as_deref() == Some("fire")));
}

#[test]
fn a_cinder_imp_comes_down_only_when_worn_out() {
    let mut run = hall("cinder_imp", 3).carrying(&["plank_shield"]).start();
    run.await_mark();
    run.block();
    assert!(run.foe().airborne);
    run.go(North);
    run.await_mark();
    run.block();
    assert!(run.foe().unconscious && !run.foe().airborne);
}

#[test]
fn a_bombardier_bursts_over_friend_and_foe() {
    let mut run = duel("@.m.r", "bombardier").with('r', Piece::asleep("cave_rat")).start();
    let mark = run.take_a_blow();
    assert_eq!((mark.turns, run.health(), run.names_in_sight().len()), (3, 20 - mark.damage, 0));
}

#[test]
fn a_glass_scorpion_follows_its_claws_with_its_sting() {
    let mut run = hall("glass_scorpion", 1).start();
    assert!(run.await_mark().tiles.contains(&off(-1, 0)));
    run.go(North);
    run.wait(1);
    assert!(run.has("poisoned"));
}

#[test]
fn an_ash_hound_runs_two_tiles_a_turn_and_dies_in_flames() {
    let mut run = hall("ash_hound", 5).start();
    run.wait(2);
    assert_eq!(run.foe_at(), off(1, 0));
    run.wound_foe_to(1);
    run.go(East);
    assert_eq!((run.cloud(run.here()).as_deref(), run.health()), (Some("fire"), 20));
}

#[test]
fn a_magma_worm_comes_up_where_you_stood_and_three_steps_escape_it() {
    let mut run = hall("magma_worm", 6).start();
    assert_eq!(run.await_mark().tiles.len(), 13);
    run.walk(&[North, North, North]);
    assert_eq!((run.health(), run.foe_at()), (20, off(0, 0)));
}

#[test]
fn a_deep_smith_plates_its_friends_and_ruins_a_shield() {
    let mut run = duel("@:g.m", "deep_smith").with('g', Piece::asleep("cave_rat")).start();
    run.wait(2);
    assert!(run.foe_has("plated"));

    let mut run = hall("deep_smith", 1).carrying(&["plank_shield"]).start();
    run.await_mark();
    run.block();
    assert_eq!(run.snapshot().player.shield.unwrap().wear.unwrap().uses, 10 - 1 - 3);
}

#[test]
fn a_gas_bloat_leaks_gas_and_fills_the_room_when_it_bursts() {
    let mut run = hall("gas_bloat", 4).carrying(&["iron_dart"]).start();
    run.take_a_blow();
    assert_eq!(run.snapshot().clouds.len(), 4);
    run.wound_foe_to(1);
    run.perform("throw", off(4, 0));
    assert_eq!(run.cloud(off(4, 2)).as_deref(), Some("gas"));
}
