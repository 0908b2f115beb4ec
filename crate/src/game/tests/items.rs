//! What is special about each kind of weapon, armour, lamp and snare.

use super::*;
use crate::sheet::Piece;

/// The wounds of each creature, in the order of their ids, after a tap on `target`.
fn wounds_after(drawing: &str, weapon: &'static str, target: Pos) -> Vec<i32> {
    let mut run = duel(drawing, "moss_troll").carrying(&[weapon]).start();
    let here = run.here();
    run.act(travel(target));
    assert_eq!(run.here(), here);
    run.snapshot().creatures.iter().map(|one| one.max_health - one.health).collect()
}

#[test]
fn each_pattern_of_weapon_hits_what_it_says() {
    let [pike, flail, axe, harpoon, sword] =
        ["pike", "flail", "hand_axe", "harpoon", "iron_sword"].map(damage_of);
    assert_eq!(wounds_after("@.m", "pike", at(2, 0)), [pike]);
    assert_eq!(wounds_after("@m", "pike", at(1, 0)), [pike - 1]);
    assert_eq!(wounds_after("@. / .m", "flail", at(1, 1)), [flail]);
    assert_eq!(wounds_after(".m / @m / .m", "hand_axe", at(1, 1)), [axe; 3]);
    assert_eq!(wounds_after("@mmm", "harpoon", at(1, 0)), [harpoon, harpoon, 0]);
    assert_eq!(wounds_after("@mm", "iron_sword", at(1, 0)), [sword, 0]);
}

#[test]
fn a_pike_does_not_reach_through_a_creature() {
    let mut run = duel("@mm", "moss_troll").carrying(&["pike"]).start();
    let Pos { x, y } = at(2, 0);
    assert_eq!(run.refused(Action::Perform { id: "strike".into(), x, y }).code, "no_target");
}

#[test]
fn armour_takes_from_each_blow_and_wears_by_it() {
    let mut run = duel("@m", "goblin_delver").carrying(&["scale_coat"]).start();
    let (new, mark) = (run.uses(Gear::Armour).unwrap(), run.await_mark());
    assert_eq!(run.snapshot().player.incoming, mark.damage - 2);
    run.wait(mark.turns as usize);
    assert_eq!((run.health(), run.uses(Gear::Armour)), (20 - mark.damage + 2, Some(new - 1)));
}

#[test]
fn a_lamp_burns_by_new_ground_and_not_by_time() {
    let hall = vec![".".repeat(40); 9].join("/").replacen('.', "@", 1);
    let mut run = scene(&hall).carrying(&["lantern"]).start();
    run.wait(200);
    assert_eq!((run.snapshot().player.sight, run.uses(Gear::Lamp)), (9, Some(16)));
    run.walk(&[East; 30]);
    let burnt = run.uses(Gear::Lamp).unwrap();
    run.walk(&[West; 30]);
    assert!(burnt < 16 && run.uses(Gear::Lamp) == Some(burnt));
}

#[test]
fn a_snare_spares_the_player_and_catches_a_hunter() {
    let mut run = duel(".@.......m", "goblin_delver").carrying(&["deadfall"]).start();
    run.use_item("deadfall");
    run.walk(&[West, East, West]);
    assert_eq!((run.health(), run.things(ThingKind::Snare).len()), (20, 1));
    while !run.things(ThingKind::Snare).is_empty() {
        run.wait(1);
    }
    assert!(run.foe_wounds() >= 5 && run.foe_has("stunned"));
}

#[test]
fn a_snare_can_be_taken_up_again() {
    let mut run = scene("@").carrying(&["noose", "noose"]).start();
    run.use_item("noose");
    assert_eq!(run.refused(Action::Use { slot: 0 }).code, "no_place_for_snare");
    run.act(Action::Take);
    assert_eq!(run.count_of("noose"), 2);
}

#[test]
fn a_javelin_knocks_its_target_away_from_the_thrower() {
    let mut run = scene("@.m....").with('m', Piece::asleep("yeti")).carrying(&["javelin"]).start();
    run.perform("throw", at(2, 0));
    assert_eq!(run.foe_at(), at(4, 0));
}

#[test]
fn short_lived_gear_is_not_about_to_break_when_new() {
    let content = Content::builtin();
    for id in content.items.keys().filter(|&id| content.items[id].role.gear().is_some()) {
        assert!(!rules::Item::new(&content, id).is_nearly_broken(&content), "{id}");
    }
}
