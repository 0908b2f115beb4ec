use super::*;

#[test]
fn cave_rats_come_round_both_sides() {
    let mut run = duel("..... / .@.mm / .....", "cave_rat").start();
    run.wait(4);
    let places = run.snapshot().creatures.into_iter().map(|rat| Pos::new(rat.x, rat.y));
    assert_eq!(places.filter(|rat| rat.steps_to(run.here()) == 1).count(), 2);
}

#[test]
fn a_stiltspider_lunges_down_its_line() {
    let mut run = hall("stiltspider", 3).start();
    assert_eq!(run.await_mark().tiles, [off(2, 0), off(1, 0), off(0, 0)]);
    run.go(North);
    assert_eq!(run.foe_at(), off(0, 0));
}

#[test]
fn a_goblin_delver_covers_the_step_aside() {
    assert!(covers(
        &hall("goblin_delver", 1).start().await_mark(),
        &[off(0, -1), off(0, 0), off(0, 1)]
    ));
}

#[test]
fn a_drip_bat_can_be_hit_only_as_it_lands() {
    let mut run = hall("drip_bat", 1).start();
    assert_eq!(run.refused(Action::Move { dir: East }).code, "too_high");
    run.await_mark();
    run.go(North);
    assert!(!run.foe().airborne);
    run.go(South);
    assert_eq!(run.foe_wounds(), 1);
    run.wait(1);
    assert!(run.foe().airborne);
}

#[test]
fn a_pale_leech_follows_and_feeds() {
    let mut run = hall("pale_leech", 1).start();
    run.wound_foe_to(2);
    assert!(run.await_mark().follows);
    run.go(North);
    assert_eq!((run.health(), run.foe().health), (18, 4));
}

#[test]
fn a_rust_mite_chews_the_weapon() {
    let mut run = hall("rust_mite", 1).carrying(&["worn_knife"]).start();
    run.take_a_blow();
    assert_eq!(run.weapon_uses(), Some(20));
}

#[test]
fn a_goblin_lookout_patrols_calls_for_help_and_flees() {
    let mut run = duel("@...m... / ######## / r", "goblin_lookout")
        .with('r', Piece::asleep("cave_rat"))
        .start();
    run.state.section.opened.push(run.state.section.layout.area(at(0, 2)).region);
    run.wait(1);
    assert_eq!(run.foe().intent, Some(Intent { name: "horn".into(), turns: 3 }));
    run.wait(3);
    assert!(run.state.section.creatures.iter().all(|one| one.is_hunting()));

    let mut run = hall("goblin_lookout", 2).start();
    run.wound_foe_to(1);
    run.wait(2);
    assert!(run.foe().fleeing && run.foe_at().steps_to(run.here()) == 4);

    let mut run = scene("@ / # / #m.....").with('m', Piece::awake("goblin_lookout")).start();
    run.state.section.opened.push(run.state.section.layout.area(at(1, 2)).region);
    run.state.section.creatures[0].beat = Some(at(6, 2));
    let beat: Vec<i32> =
        (0..24).map(|_| (run.wait(1), run.state.section.creatures[0].body.at.x).1).collect();
    assert!(beat.contains(&at(5, 1).x) && beat[12..].contains(&at(2, 1).x), "{beat:?}");
}

#[test]
fn a_flint_snail_turns_blades_but_is_out_after_one_slam() {
    let mut run = duel("@m", "flint_snail").carrying(&["worn_knife"]).start();
    assert_eq!(run.foe().strike, 0);
    run.perform("shove", at(1, 0));
    assert!(run.foe().unconscious && run.foe().strike == run.foe().health);
}

#[test]
fn a_pack_stoat_steals_runs_and_gives_it_back_dead() {
    let mut run = hall("pack_stoat", 1).carrying(&["cave_cheese"]).start();
    run.take_a_blow();
    run.wait(1);
    assert!(run.count_of("cave_cheese") == 0 && run.foe().stolen.is_some() && run.foe().fleeing);

    let corpse = run.foe_at();
    run.state.die(0, None);
    run.follow(travel(corpse));
    assert_eq!(run.count_of("cave_cheese"), 1);
}

#[test]
fn a_blind_olm_hears_a_hushed_step_and_reels_you_in_for_a_bite() {
    let mut run = hall("blind_olm", 4).start();
    run.take_a_blow();
    assert_eq!((run.here(), run.foe().intent.unwrap().name), (off(3, 0), "gulp".into()));

    let mut run = scene("@...m").with('m', Piece::awake("blind_olm")).start();
    run.act(Action::Power { level: 50 });
    assert_eq!(run.foe().senses, 2);
}
