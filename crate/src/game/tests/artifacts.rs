use super::*;
use crate::sheet::Piece;

const ROOM: &str = "....... / .@m.... / .......";

fn against(monster: &str, artifact: &'static str) -> Run {
    duel(ROOM, monster).carrying(&["worn_knife"]).artifacts(&[artifact]).start()
}

#[test]
fn a_card_quotes_its_rule_and_explains_the_status_that_it_grants() {
    let cards =
        scene("@").artifacts(&["lodestone_tooth", "herons_quill"]).start().snapshot().artifacts;
    assert_eq!(
        cards[0].text,
        "When something you hold breaks, creatures within 2 tiles take 6 damage."
    );
    assert_eq!(
        cards[1].text,
        "After a dodge you are poised for 3 turns. Poised: the next strike deals 3 more."
    );
}

#[test]
fn a_fifth_artifact_means_breaking_one_and_no_offer_repeats_one_held() {
    let held = ["thorn_ring", "salt_cellar", "last_ember", "cracked_bell"];
    let mut run = scene("@>").artifacts(&held).start();
    run.go(East);
    run.act(Action::Descend);
    assert!(run.snapshot().offer.iter().all(|card| !held.contains(&card.id.as_str())));
    assert_eq!(run.refused(Action::ChooseArtifact { index: Some(0) }).code, "holding_too_many");

    assert!(run.warning(Action::BreakArtifact { index: 1 }).unwrap().contains("gone for good"));
    run.act(Action::BreakArtifact { index: 1 });
    run.act(Action::ChooseArtifact { index: Some(0) });
    assert_eq!((run.snapshot().artifacts.len(), run.count_of("miners_pie")), (4, 2));
}

#[test]
fn every_last_gasp_changes_more_than_the_turn() {
    for id in Content::builtin().artifacts.keys() {
        let mut run = duel(ROOM, "slag_golem").carrying(&["iron_sword"]).start();
        run.state.wear(Gear::Weapon, 20);
        run.state.take_events();
        let mut waiting = run.clone();
        run.state.player.artifacts.push(id.clone());
        run.act(Action::BreakArtifact { index: 0 });
        waiting.wait(1);

        let (broke, waited) = (run.snapshot(), waiting.snapshot());
        let shown =
            |view: Snapshot| (view.creatures, view.pack, view.player.tags, view.player.weapon);
        assert_ne!(shown(broke), shown(waited), "{id}");
    }
}

#[test]
fn lodestone_tooth_bursts_when_a_weapon_breaks() {
    let mut run = against("slag_golem", "lodestone_tooth");
    run.state.wear(Gear::Weapon, 23);
    run.go(East);
    assert_eq!(run.foe_wounds(), 2 + 6);
}

#[test]
fn herons_quill_sharpens_one_strike_after_a_dodge() {
    let mut run = against("slag_golem", "herons_quill");
    run.await_mark();
    run.walk(&[West, East]);
    run.go(East);
    assert_eq!((run.foe_wounds(), run.foe().strike), (5, 2));
}

#[test]
fn miners_wick_sees_further_and_charts_items() {
    let run = scene("@..........#p")
        .with('p', Piece::item("hardtack"))
        .artifacts(&["miners_wick"])
        .start();
    assert!(run.state.section.known.sees(at(9, 0)) && !run.state.section.known.sees(at(10, 0)));
    assert_eq!(run.things(ThingKind::Item).len(), 1);
}

#[test]
fn bottomless_salt_makes_food_go_further() {
    let mut run =
        duel("@:::m", "cave_rat").carrying(&["hardtack"]).artifacts(&["salt_cellar"]).start();
    (run.state.player.body.health, run.state.player.body.stamina) = (5, 1);
    run.act(Action::Use { slot: 0 });
    assert_eq!((run.health(), run.stamina()), (11, 6));
}

#[test]
fn rams_knuckle_makes_a_shove_cheap_and_painful() {
    let mut run = against("goblin_delver", "rams_knuckle");
    run.perform("shove", at(2, 1));
    assert_eq!((run.stamina(), run.foe_wounds()), (8, 2));
}

#[test]
fn thorn_ring_hurts_whom_you_block() {
    let mut run = against("goblin_delver", "thorn_ring");
    run.await_mark();
    run.block();
    assert_eq!(run.foe_wounds(), 3);
}

#[test]
fn locksmiths_ear_charts_openers_and_mends_but_never_to_new() {
    let mut run = scene("S@s#k#K").carrying(&["worn_knife"]).artifacts(&["locksmiths_ear"]).start();
    assert_eq!(run.things(ThingKind::Key).len(), 1);
    run.state.wear(Gear::Weapon, 2);
    run.go(East);
    assert_eq!(run.weapon_uses(), Some(23));
}

#[test]
fn grindstone_heart_previews_and_spares_every_third_hit() {
    let mut run = against("slag_golem", "grindstone_heart");
    run.state.afflict(Who::Creature(0), &"stunned".into(), 9);
    run.walk(&[East, East]);
    assert_eq!(run.foe().strike, 4);
    run.go(East);
    assert_eq!((run.foe_wounds(), run.weapon_uses(), run.foe().strike), (8, Some(22), 2));
}

#[test]
fn cats_whisker_shrinks_what_creatures_sense() {
    let mut run =
        scene("@..m").with('m', Piece::awake("cave_rat")).artifacts(&["cats_whisker"]).start();
    run.wait(2);
    assert_eq!((run.foe().senses, run.foe().mind), (2, MindView::Unaware));
}

#[test]
fn cracked_bell_stuns_the_rest_after_a_kill() {
    let mut run = duel("g@m", "cave_rat")
        .with('g', Piece::awake("goblin_delver"))
        .carrying(&["worn_knife"])
        .artifacts(&["cracked_bell"])
        .start();
    run.go(East);
    assert!(run.foe_has("stunned") && run.snapshot().marks.is_empty());
}

#[test]
fn gravediggers_spoon_feeds_you_on_the_fourth_kill() {
    let mut run = duel(".m. / m@m / .m.", "cave_rat")
        .carrying(&["worn_knife"])
        .artifacts(&["gravediggers_spoon"])
        .start();
    run.walk(&[North, East, South]);
    assert_eq!(run.count_of("pale_cap"), 0);
    run.go(West);
    assert_eq!(run.count_of("pale_cap"), 1);
}

#[test]
fn pugilists_wrap_helps_only_empty_hands() {
    let mut run = against("slag_golem", "pugilists_wrap");
    assert_eq!(run.foe().strike, 2);
    run.act(Action::Stow { gear: Gear::Weapon });
    assert_eq!(run.foe().strike, 4);
}

#[test]
fn last_ember_works_only_near_death() {
    let mut run = against("goblin_delver", "last_ember");
    run.await_mark();
    assert_eq!((run.snapshot().player.incoming, run.foe().strike), (3, 2));
    run.state.player.body.health = 8;
    assert_eq!((run.snapshot().player.incoming, run.foe().strike), (2, 4));
}

#[test]
fn quiet_needle_rewards_the_first_blow_on_a_sleeper() {
    let mut run =
        scene("@m").with('m', Piece::asleep("slag_golem")).artifacts(&["assassins_needle"]).start();
    run.go(East);
    assert_eq!((run.foe_wounds(), run.foe().strike), (6, 1));
}

#[test]
fn rules_that_set_each_other_off_come_to_an_end() {
    let mut run = duel("@m", "slag_golem").artifacts(&["thorn_ring"]).start();
    let content = std::sync::Arc::make_mut(&mut run.state.content);
    let endless = "when item_breaks do give 1 worn_knife, wear 99".to_owned().try_into().unwrap();
    content.artifacts.get_mut("thorn_ring").unwrap().rules = vec![endless];
    run.state.fire(crate::content::rule::Trigger::ItemBreaks, Who::Player, None);

    let fired =
        run.wait(1).into_iter().filter(|event| matches!(event, GameEvent::ArtifactFired { .. }));
    assert_eq!(fired.count(), 4);
}

#[test]
fn moths_debt_lifts_you_after_a_dodge() {
    let mut run = against("cave_rat", "moths_debt");
    run.await_mark();
    run.go(North);
    run.wait(1);
    assert!(run.snapshot().player.airborne);
    run.wait(1);
    assert!(!run.snapshot().player.airborne);
}
