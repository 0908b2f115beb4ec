use super::*;
use crate::sheet::Piece;
use crate::terrain::Terrain;

impl Run {
    fn spill(&mut self, element: &str, at: Pos) {
        self.state.spill(&element.into(), &[at]);
    }

    fn ground(&self, at: Pos) -> Terrain {
        self.state.section.memory.terrain_at(at).unwrap()
    }
}

#[test]
fn elements_meet_as_one_would_expect_in_either_order() {
    for (one, other, left) in [
        ("fire", "gas", Some("fire")),
        ("fire", "spores", Some("fire")),
        ("fire", "web", Some("fire")),
        ("fire", "water", Some("steam")),
        ("fire", "frost", Some("steam")),
        ("frost", "steam", Some("water")),
        ("water", "spores", None),
        ("water", "ink", None),
    ] {
        for order in [[one, other], [other, one]] {
            let mut run = scene("@.").start();
            order.into_iter().for_each(|element| run.spill(element, at(1, 0)));
            assert_eq!(run.cloud(at(1, 0)).as_deref(), left, "{order:?}");
        }
    }
}

#[test]
fn elements_change_the_ground() {
    for (element, ground, becomes, left) in [
        ("fire", "\"", Terrain::Floor, Some("fire")),
        ("fire", "_", Terrain::Shallows, None),
        ("fire", "~", Terrain::Water, Some("steam")),
        ("frost", "~", Terrain::Ice, Some("frost")),
        ("water", "%", Terrain::Floor, Some("steam")),
        ("gas", "%", Terrain::Lava, Some("fire")),
        ("spores", ",", Terrain::Shallows, None),
    ] {
        let mut run = scene(&format!("@{ground}")).start();
        run.spill(element, at(1, 0));
        assert_eq!(
            (run.ground(at(1, 0)), run.cloud(at(1, 0)).as_deref()),
            (becomes, left),
            "{element} on {ground}"
        );
    }
}

#[test]
fn fire_runs_through_soft_ground_a_tile_a_turn_and_burns_out() {
    let mut run = scene("@.\"\"\".\"").start();
    run.spill("fire", at(2, 0));
    run.wait(2);
    assert_eq!((run.cloud(at(3, 0)).is_some(), run.cloud(at(4, 0))), (true, None));
    run.wait(6);
    assert!(run.snapshot().clouds.is_empty());
    assert_eq!((run.ground(at(4, 0)), run.ground(at(6, 0))), (Terrain::Floor, Terrain::Growth));
}

#[test]
fn stepping_into_fire_takes_a_second_tap_and_travel_goes_round() {
    let mut run = scene("@.. / ...").start();
    run.spill("fire", at(1, 0));
    run.wait(1);
    assert_eq!(run.warning(Action::Move { dir: East }).unwrap(), "That would put you in the fire.");
    run.follow(travel(at(2, 0)));
    assert_eq!((run.here(), run.health()), (at(2, 0), 20));
}

#[test]
fn a_shoved_creature_slides_on_ice() {
    let mut run = duel("@m___:", "goblin_delver").start();
    assert!(
        said(&run.perform("shove", at(1, 0))).contains(&"The goblin delver goes over the edge.")
    );
}

#[test]
fn a_corpse_holds_loot_and_rots_with_a_message_but_its_key_stays() {
    let start = || {
        let mut run = scene("P@.m").with('m', Piece::keeper("goblin_delver")).start();
        let loot = crate::game::rules::Item::new(run.content(), &"hardtack".into());
        run.state.section.creatures[0].loot.push(loot);
        run.state.kill(0, None);
        run.wait(1);
        run
    };
    let mut looted = start();
    looted.follow(travel(at(3, 0)));
    assert!(looted.count_of("hardtack") == 1 && looted.things(ThingKind::Corpse)[0].done);

    let mut rotted = start();
    assert_eq!(said(&rotted.wait(60)), ["The goblin delver's corpse rots away."]);
    let mut burnt = start();
    burnt.spill("fire", at(3, 0));
    burnt.wait(1);
    for run in [rotted, burnt] {
        assert_eq!((run.things(ThingKind::Corpse).len(), run.things(ThingKind::Key).len()), (0, 1));
    }
}

#[test]
fn a_flask_can_be_thrown_at_ground_that_it_would_change() {
    let mut run = scene("@.~~.").carrying(&["rime_flask"]).start();
    let throw = run.snapshot().moves.into_iter().find(|one| one.id == "throw").unwrap();
    assert_eq!(
        (throw.targets.len(), throw.aiming.as_str()),
        (2, "You take aim with the rime flask…")
    );
    run.perform("throw", at(2, 0));
    assert!(run.state.section.can_stand_on(at(2, 0)) && run.state.section.can_stand_on(at(3, 0)));
}

#[test]
fn a_step_into_fire_is_warned_of_only_if_it_would_hurt() {
    for (artifacts, is_warned) in [(&[][..], true), (&["salamander_scale"][..], false)] {
        let mut run = scene("@..").artifacts(artifacts).start();
        run.state.spill(&"fire".into(), &[at(1, 0)]);
        run.wait(1);
        assert_eq!(run.warning(Action::Move { dir: East }).is_some(), is_warned);
    }
}
