use super::*;
use crate::sheet::Piece;

#[test]
fn a_door_refuses_without_its_key_and_says_which() {
    let mut run = scene("k@K.").start();
    let door = run.things(ThingKind::Door).remove(0);
    let key = run.things(ThingKind::Key).remove(0);

    let refusal = run.refused(Action::Move { dir: East });
    assert_eq!(refusal.code, "locked");
    assert_eq!(refusal.message, format!("The door needs the {}.", key.name));
    assert_eq!((door.emblem, door.figure.tint), (key.emblem, key.figure.tint));
}

#[test]
fn a_key_takes_no_slot_is_picked_up_once_and_opens_its_door() {
    let mut run = scene("k@K.").carrying(&a_packful_of("worn_knife")).start();
    run.walk(&[West, East, West, East]);
    assert_eq!(
        (run.snapshot().keys.len(), run.snapshot().pack.used_slots),
        (1, run.snapshot().pack.slots)
    );

    run.walk(&[East, East, East]);
    assert_eq!((run.here(), run.snapshot().keys.len()), (at(3, 0), 0));
}

#[test]
fn another_doors_key_does_not_fit() {
    let other = Piece::Gate(crate::lock_kind::LockKind::Key, 1);
    let other_key = Piece::Opener(crate::lock_kind::LockKind::Key, 1);
    let mut run = scene("jK@kD.").with('D', other).with('j', other_key).start();
    run.go(East);

    assert_eq!(run.refused(Action::Move { dir: East }).code, "locked");
}

#[test]
fn a_distant_switch_puts_its_gate_on_the_map() {
    let mut run = scene("s@........... / ############. / ...S.........").start();
    assert!(run.things(ThingKind::Portcullis).is_empty());

    let events = run.go(West);
    assert!(events.contains(&GameEvent::GateOpened { tiles: vec![at(3, 2)], distant: true }));
    assert!(said(&events)[1].ends_with("grinds up, to the south-east."));
    assert!(run.things(ThingKind::Portcullis)[0].done);
}

#[test]
fn a_valve_drains_every_tile_of_its_passage() {
    let mut run = scene("v@VVV.").start();
    assert!(run.refused(Action::Move { dir: East }).message.contains("flooded"));

    run.go(West);
    run.follow(travel(at(5, 0)));
    assert_eq!(run.here(), at(5, 0));
}

#[test]
fn a_seal_lifts_only_when_every_brazier_burns() {
    let mut run = scene("bb@B.").start();
    assert!(said(&run.go(West))[0].ends_with("needs 1 more."));
    run.walk(&[East, West, East]);
    assert_eq!(run.refused(Action::Move { dir: East }).code, "locked");

    run.walk(&[West, West]);
    assert!(run.things(ThingKind::Seal)[0].done);
}

#[test]
fn a_keeper_drops_its_key_on_safe_ground_even_from_a_chasm() {
    let mut run = scene("P@m:").with('m', Piece::keeper("goblin_delver")).start();
    assert!(run.foe().keeps.is_some());

    run.perform("shove", at(2, 0));
    assert!(run.snapshot().creatures.is_empty());
    run.walk(&[East, West, West]);
    assert!(run.things(ThingKind::Door)[0].done);
}

#[test]
fn a_keeper_that_falls_asleep_in_deep_water_comes_ashore() {
    let mut run = scene("P@......m~~~").with('m', Piece::keeper("vault_crab")).start();
    run.state.section.creatures[0].body.at = at(11, 0);
    run.state.alarm().put_to_sleep(Who::Creature(0));

    run.wait(10);
    assert_eq!(run.state.section.creatures[0].body.at, at(8, 0));
}

#[test]
fn a_shortcut_opens_only_from_its_far_side() {
    let mut run = scene("@←. / .#. / ...").start();
    assert_eq!(run.refused(Action::Move { dir: East }).message, "It is barred on the other side.");

    run.walk(&[South, South, East, East, North, North, West, West, West]);
    assert_eq!(run.here(), at(0, 0));
}

#[test]
fn the_bone_key_opens_one_alcove_after_a_warning() {
    let mut run = scene("p|@|p / ##!##").with('p', Piece::item("miners_pie")).start();
    assert_eq!(run.things(ThingKind::Item).len(), 2, "both prizes are in view");
    run.walk(&[South, North]);
    assert_eq!(
        run.warning(Action::Move { dir: East }).unwrap(),
        "The bone key opens only one alcove."
    );

    run.go(East);
    assert_eq!(run.refused(Action::Move { dir: West }).message, "The grate needs a bone key.");
}

#[test]
fn nothing_reaches_through_a_gate() {
    let mut run =
        scene("s@Sm").with('m', Piece::awake("stiltspider")).carrying(&["sling_stone"]).start();
    run.wait(5);

    assert_eq!(run.foe().mind, MindView::Unaware);
    assert_eq!(run.refused(Action::Perform { id: "throw".into(), x: 4, y: 1 }).code, "no_target");
}

#[test]
fn descending_warns_of_what_is_left_and_offers_three_artifacts() {
    let mut run = scene("p.@>").with('p', Piece::item("cave_cheese")).start();
    assert_eq!(run.refused(Action::Descend).code, "not_on_exit");
    run.go(East);
    assert!(run.warning(Action::Descend).unwrap().ends_with("leave behind: cave cheese."));

    run.act(Action::Descend);
    let offer = run.snapshot().offer;
    assert_eq!((run.snapshot().phase, offer.len()), (Phase::Choosing, 3));
    assert_eq!(run.refused(Action::Wait).code, "must_choose");
    assert_eq!(run.refused(Action::ChooseArtifact { index: Some(3) }).code, "no_such_choice");

    run.act(Action::ChooseArtifact { index: Some(1) });
    let view = run.snapshot();
    let held: Vec<_> =
        view.artifacts.iter().map(|card| (&card.id, &card.text, card.later_gems)).collect();
    assert_eq!(held, [(&offer[1].id, &offer[1].text, Some(offer[1].gems))]);
    assert_eq!((view.depth, view.offer), (2, vec![]));
}

#[test]
fn a_door_says_what_it_needs_and_its_key_says_where_the_door_is() {
    let mut run = scene(">K...........@.k").start();
    let told = |events: &[GameEvent], words| said(events).iter().any(|line| line.contains(words));
    assert!(told(&run.follow(travel(at(8, 0))), "door bars the way, to the west. It needs the"));
    assert!(told(&run.follow(travel(at(15, 0))), "door is to the west."));
}
