use super::*;

/// The player has stepped on the trap, at `at(3, 2)`, with a sleeping golem next to it.
fn step_on(trap: &str) -> Run {
    let mut run = scene("....... / ....... / ..@tg.. / ....... / .......")
        .with('t', Piece::trap(trap))
        .with('g', Piece::asleep("ice_golem"))
        .start();
    run.go(East);
    run
}

fn cloud_count(run: &Run, element: &str) -> usize {
    run.snapshot().clouds.iter().filter(|cloud| cloud.id == element).count()
}

#[test]
fn every_trap_is_in_view_asks_for_a_second_tap_and_harms_a_creature_too() {
    for id in Content::builtin().traps.keys() {
        let mut run = duel("@mt#", "goblin_delver").with('t', Piece::trap(id)).start();
        assert_eq!(run.things(ThingKind::Trap).len(), 1, "{id}");
        run.perform("shove", at(1, 0));
        run.state.afflict(Who::Creature(0), &"snared".into(), 9);
        run.state.player.body.health = 999;
        run.wait(2);
        let victim = run.snapshot().creatures.pop();
        assert!(victim.is_none_or(|goblin| goblin.health < goblin.max_health), "{id}");

        let run = scene("@t").with('t', Piece::trap(id)).start();
        assert!(run.warning(Action::Move { dir: East }).is_some(), "{id}");
    }
}

#[test]
fn a_loose_stalactite_falls_once() {
    let mut run = step_on("loose_stalactite");
    run.walk(&[West, East]);
    assert_eq!(run.health(), 16);
}

#[test]
fn a_jaw_trap_holds() {
    assert_eq!(step_on("jaw_trap").refused(Action::Move { dir: West }).code, "rooted");
}

#[test]
fn a_bone_heap_wakes_sleepers() {
    assert_eq!(step_on("bone_heap").foe().mind, MindView::Hunting);
}

#[test]
fn a_gas_pocket_fills_the_room_and_a_flame_sets_it_off() {
    assert_eq!(cloud_count(&step_on("gas_pocket"), "gas"), 13);

    let mut run = scene("@....t..").with('t', Piece::trap("gas_pocket")).start();
    run.state.spill(&"fire".into(), &[at(5, 0)]);
    run.wait(3);
    assert_eq!(run.cloud(at(3, 0)).as_deref(), Some("fire"));
}

#[test]
fn a_puffball_poisons_and_spreads_spores() {
    let run = step_on("puffball");
    assert!(run.has("poisoned") && cloud_count(&run, "spores") == 5);
}

#[test]
fn a_flytrap_bites_holds_and_opens_again() {
    let run = step_on("flytrap");
    assert!(run.health() == 17 && run.has("snared") && !run.things(ThingKind::Trap)[0].done);
}

#[test]
fn tinder_fungus_lights_a_fire_that_leaves_a_turn_to_run() {
    let run = step_on("tinder_fungus");
    assert_eq!(
        (cloud_count(&run, "fire"), run.health(), run.snapshot().player.incoming),
        (5, 20, 3)
    );
}

#[test]
fn a_rime_crack_makes_dodging_dearer() {
    let moves = step_on("rime_crack").snapshot().moves;
    assert_eq!(moves.iter().find(|one| one.id == "dodge").unwrap().stamina, 3);
}

#[test]
fn an_icicle_cluster_hits_the_neighbours_too() {
    let run = step_on("icicle_cluster");
    assert_eq!((run.health(), run.foe_wounds()), (16, 4));
}

#[test]
fn a_frost_bloom_stuns_in_a_patch_of_frost() {
    let run = step_on("frost_bloom");
    assert!(run.has("stunned") && cloud_count(&run, "frost") == 13);
}

#[test]
fn an_urchin_bed_hurts_every_time() {
    let mut run = step_on("urchin_bed");
    run.walk(&[West, East]);
    assert_eq!(run.health(), 14);
}

#[test]
fn a_sluice_plate_washes_the_neighbours_away() {
    let mut run = scene("@tm:")
        .with('t', Piece::trap("sluice_plate"))
        .with('m', Piece::asleep("cave_rat"))
        .start();
    assert!(said(&run.go(East)).contains(&"The cave rat goes over the edge."));
}

#[test]
fn a_torpedo_ray_drains_everyone_near() {
    let run = step_on("torpedo_ray");
    assert!(run.stamina() <= 7 && run.foe().stamina <= run.foe().max_stamina - 3);
}

#[test]
fn a_steam_vent_scalds_and_leaves_steam() {
    let run = step_on("steam_vent");
    assert_eq!((run.health(), cloud_count(&run, "steam")), (17, 5));
}

#[test]
fn a_powder_keg_goes_up_from_a_thrown_flame() {
    let mut run = scene("@...mt")
        .with('t', Piece::trap("powder_keg"))
        .with('m', Piece::asleep("yeti"))
        .carrying(&["fire_pot"])
        .start();
    assert!(said(&run.perform("throw", at(4, 0))).contains(&"The powder keg goes off."));
    assert_eq!((run.foe_wounds(), run.health()), (2 + 6, 20));
}

#[test]
fn glass_shards_weaken_your_strikes() {
    let mut run = scene("@t.m")
        .with('t', Piece::trap("glass_shards"))
        .with('m', Piece::asleep("yeti"))
        .carrying(&["iron_sword"])
        .start();
    run.go(East);
    assert_eq!(run.foe().strike, 2);
}
