use super::*;

#[test]
fn a_bile_toad_spatters_a_cross_two_turns_later_and_poisons() {
    let mut run = hall("bile_toad", 3).start();
    let mark = run.take_a_blow();
    assert!(mark.tiles.len() == 5 && mark.turns == 2 && run.has("poisoned"));
}

#[test]
fn a_sporeling_dies_in_a_cloud_of_spores() {
    let mut run = hall("sporeling", 1).carrying(&["worn_knife"]).start();
    run.go(East);
    assert_eq!(run.cloud(run.here()).as_deref(), Some("spores"));
}

#[test]
fn a_mother_cap_buds_a_few_sporelings_that_leave_nothing() {
    let mut run = duel("@::... / :::.m. / :::...", "mother_cap").start();
    for _ in 0..50 {
        run.state.section.quiet_turns = 0;
        run.wait(1);
    }
    assert_eq!(run.names_in_sight().iter().filter(|name| *name == "sporeling").count(), 4);

    run.state.die(1, Some(Who::Player));
    run.wait(1);
    assert!(run.things(ThingKind::Corpse).is_empty());
    assert_eq!(run.state.count(crate::content::rule::Trigger::Kills), 0);
}

#[test]
fn a_snapvine_cannot_reach_the_diagonals_or_move() {
    let mut run = hall("snapvine", 1).start();
    assert_eq!(run.await_mark().tiles.len(), 12);
    run.go(North);
    run.wait(5);
    assert_eq!((run.health(), run.foe_at()), (20, off(1, 0)));
}

#[test]
fn a_dusk_moth_dims_the_lamp() {
    let mut run = hall("dusk_moth", 1).start();
    run.take_a_blow();
    assert_eq!(run.snapshot().player.sight, 3);
}

#[test]
fn a_web_weaver_webs_your_feet_and_walks_through_its_own_web() {
    let mut run = hall("web_weaver", 2).start();
    run.take_a_blow();
    run.wait(1);
    assert_eq!(run.refused(Action::Move { dir: West }).code, "rooted");
    run.wait(1);
    assert!(run.foe_at() == off(1, 0) && !run.foe_has("snared"));
}

#[test]
fn a_sexton_beetle_eats_a_corpse_but_not_the_key_on_it() {
    let keeper = Piece::Keeper { monster: "cave_rat".into(), asleep: true, number: 0 };
    let mut run =
        scene("P@:k..m / ##.#").with('k', keeper).with('m', Piece::awake("sexton_beetle")).start();
    run.state.section.layout.terrain[at(2, 0)] = crate::terrain::Terrain::Floor;
    run.act(Action::Power { level: 50 });
    run.state.die(0, None);

    assert!(said(&run.wait(4)).contains(&"The sexton beetle eats the cave rat's corpse."));
    assert!(run.foe_has("goaded") && run.things(ThingKind::Corpse).is_empty());
    assert_eq!(run.things(ThingKind::Key).len(), 1);
}

#[test]
fn a_whip_centipede_takes_the_tile_that_you_dodged_to() {
    let mut run = hall("whip_centipede", 1).start();
    run.await_mark();
    run.go(North);
    assert!(covers(&run.snapshot().marks[0], &[off(0, -1), off(0, 1), off(2, -1), off(2, 1)]));
}

#[test]
fn a_mould_priest_hexes_from_afar_and_mends_its_friends() {
    let mut run = duel("@:g:m", "mould_priest").with('g', Piece::asleep("slag_golem")).start();
    run.wound_foe_to(5);
    run.take_a_blow();
    assert!(run.has("weakened"));
    let before = run.foe().health;
    run.wait(2);
    assert!(run.foe().health >= before + 3);
}

#[test]
fn a_moss_troll_heals_only_on_soft_ground() {
    let healed_on = |terrain| {
        let mut run = duel("@::::m", "moss_troll").start();
        run.state.section.layout.terrain[at(5, 0)] = terrain;
        run.wound_foe_to(5);
        run.wait(2);
        run.foe().health - 5
    };
    assert_eq!(
        [crate::terrain::Terrain::Growth, crate::terrain::Terrain::Floor].map(healed_on),
        [4, 0]
    );
}
