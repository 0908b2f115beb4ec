use super::*;

#[test]
fn a_vault_crab_is_soft_only_while_its_claws_are_open() {
    let mut run = hall("vault_crab", 1).carrying(&["iron_sword"]).start();
    assert_eq!(run.foe().strike, 0);
    assert_eq!((run.await_mark().turns, run.foe().strike), (2, 4));
}

#[test]
fn a_conger_swims_up_bites_and_backs_off() {
    let mut run = duel("@~~~m", "conger").start();
    run.take_a_blow();
    assert!(run.health() < 20 && run.foe_at() == at(3, 0));
}

#[test]
fn a_lamp_angler_draws_you_into_its_jaws() {
    let mut run = hall("lamp_angler", 5).start();
    run.take_a_blow();
    assert_eq!((run.here(), run.health()), (off(3, 0), 20));
    assert_eq!(run.foe().intent.unwrap().name, "maw");
}

#[test]
fn a_bell_jelly_trails_a_chequer_and_numbs_whoever_strikes_it() {
    let mut run = hall("bell_jelly", 1).carrying(&["plank_shield"]).start();
    assert!(run.await_mark().tiles.iter().all(|tile| tile.steps_to(off(0, 0)) % 2 == 0));
    run.block();
    let before = run.stamina();
    run.go(East);
    assert_eq!(before - run.stamina(), 1 + 3);
}

#[test]
fn an_ink_squid_blinds_you_and_keeps_its_distance() {
    let mut run = hall("ink_squid", 2).start();
    run.take_a_blow();
    run.wait(1);
    assert!(run.has("dazzled") && run.foe_at().steps_to(run.here()) == 3);
}

#[test]
fn a_drowned_sentry_sweeps_where_you_went() {
    let mut run = hall("drowned_sentry", 3).start();
    run.await_mark();
    run.go(North);
    assert!(covers(&run.snapshot().marks[0], &[off(0, -2), off(0, -1), off(0, 0)]));
}

#[test]
fn a_needlefish_bites_harder_at_a_wader() {
    let shown_on = |terrain| {
        let mut run = hall("needlefish", 2).start();
        run.state.section.layout.terrain[off(0, 0)] = terrain;
        run.await_mark().damage
    };
    assert_eq!(
        shown_on(crate::terrain::Terrain::Shallows),
        shown_on(crate::terrain::Terrain::Floor) + 2
    );
}

#[test]
fn a_pistol_shrimp_shoots_across_a_hall_and_stuns() {
    let mut run = hall("pistol_shrimp", 7).start();
    assert_eq!(run.take_a_blow().tiles.len(), 7);
    assert!(run.has("stunned"));
}

#[test]
fn a_tide_turtle_sends_a_wave_too_wide_to_step_round() {
    let mut run = hall("tide_turtle", 3).start();
    assert_eq!(run.await_mark().tiles.len(), 7);
    run.go(North);
    assert_eq!((run.here(), run.cloud(off(0, 0)).as_deref()), (off(-2, -1), Some("water")));
}

#[test]
fn a_brine_slime_splits_when_struck() {
    let mut run = hall("brine_slime", 1).start();
    run.go(East);
    assert_eq!(run.names_in_sight(), ["brine_slime", "brine_drip"]);
}

#[test]
fn a_brine_drip_stings_once_and_is_spent() {
    let mut run = hall("brine_drip", 1).start();
    run.take_a_blow();
    assert!(run.health() < 20 && run.names_in_sight().is_empty());
}
