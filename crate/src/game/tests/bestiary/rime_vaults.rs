use super::*;

#[test]
fn a_rime_wolf_follows_the_step_aside_but_not_a_shove() {
    let (mut stepping, mut shoving) = (hall("rime_wolf", 1).start(), hall("rime_wolf", 1).start());
    let damage = stepping.await_mark().damage;
    stepping.go(North);
    shoving.await_mark();
    shoving.perform("shove", off(1, 0));
    assert_eq!((stepping.health(), shoving.health()), (20 - damage, 20));
}

#[test]
fn a_frost_owl_skims_a_long_line_and_lands_short_of_a_chasm() {
    let mut run = duel(".... / :@.m", "frost_owl").start();
    assert_eq!(run.await_mark().tiles.len(), 3);
    run.go(North);
    assert_eq!((run.foe_at(), run.foe().airborne), (at(1, 1), false));
}

#[test]
fn an_ice_golem_spikes_four_ways_cannot_be_shoved_and_breaks_into_frost() {
    let mut run = hall("ice_golem", 1).start();
    assert_eq!(run.await_mark().tiles.len(), 16);
    assert_eq!(
        run.refused(Action::Perform { id: "shove".into(), x: off(1, 0).x, y: off(1, 0).y }).code,
        "no_target"
    );
    run.wound_foe_to(1);
    run.go(East);
    assert_eq!(run.snapshot().clouds.len(), 13);
}

#[test]
fn a_tusker_charges_from_far_off_and_stands_dazed() {
    let mut run = hall("tusker", 6).start();
    run.await_mark();
    run.go(North);
    run.wait(3);
    assert!(run.foe_at() == off(0, 0) && run.snapshot().marks.is_empty());
}

#[test]
fn a_snow_wisp_blinks_away_when_struck() {
    let mut run = hall("snow_wisp", 1).start();
    run.go(East);
    assert!(run.foe_at().steps_to(run.here()) >= 5);
}

#[test]
fn a_yeti_throws_from_afar_and_hits_harder_when_wounded() {
    let shown_at = |percent: i32| {
        let mut run = hall("yeti", 5).start();
        run.wound_foe_to(run.foe().max_health * percent / 100);
        run.await_mark()
    };
    assert_eq!(shown_at(100).tiles, [off(0, 0)]);
    assert_eq!(shown_at(45).damage, shown_at(100).damage + 3);
}

#[test]
fn a_sledder_knocks_the_wind_out_of_you() {
    let mut run = hall("sledder", 3).start();
    run.await_mark();
    run.state.player.body.stamina = 2;
    run.wait(1);
    assert!(run.has("passed_out"));
}

#[test]
fn an_old_walrus_sweeps_five_abreast_and_is_soft_only_afterwards() {
    let mut run = hall("old_walrus", 1).carrying(&["iron_sword", "plank_shield"]).start();
    assert_eq!((run.await_mark().tiles.len(), run.foe().strike), (5, 2));
    run.block();
    assert_eq!(run.foe().strike, 4);
}

#[test]
fn a_hoar_wraith_spares_those_who_stay_close() {
    let mut run = hall("hoar_wraith", 2).start();
    assert!(run.await_mark().tiles.iter().all(|tile| !tile.within(1, off(2, 0))));
    run.go(East);
    assert_eq!(run.health(), 20);
}
