use super::*;
use crate::sheet::Piece;

#[test]
fn food_heals_up_to_full_health_and_is_refused_there() {
    let mut run = scene("@").carrying(&["hardtack"; 3]).start();
    run.state.player.body.health = 15;
    run.act(Action::Use { slot: 0 });
    assert_eq!(run.health(), 18);

    assert_eq!(said(&run.act(Action::Use { slot: 0 })), ["You eat the hardtack, and heal 2."]);
    assert_eq!(run.refused(Action::Use { slot: 0 }).code, "not_hungry");
    assert_eq!(run.count_of("hardtack"), 1);
}

#[test]
fn waiting_never_heals() {
    let mut run = scene("@").start();
    run.state.player.body.health = 5;
    run.wait(50);
    assert_eq!(run.health(), 5);
}

#[test]
fn the_best_meal_is_the_biggest_that_is_not_wasted() {
    let mut run = scene("@").carrying(&["miners_pie", "hardtack", "cave_cheese"]).start();
    for (health, slot) in [(19, 1), (15, 2), (2, 0)] {
        run.state.player.body.health = health;
        assert_eq!(run.snapshot().pack.best_meal, Some(slot));
    }
}

#[test]
fn a_weapon_wears_warns_and_breaks() {
    let mut run = duel("@m", "slag_golem").carrying(&["worn_knife"]).start();
    run.state.actors_mut().afflict(Who::Creature(0), &"stunned".into(), 9);
    run.state.wear_down(Gear::Weapon, 20);

    assert!(said(&run.go(East)).contains(&"Your worn knife is about to break."));
    run.walk(&[East, East]);
    assert!(said(&run.go(East)).contains(&"Your worn knife breaks."));
    assert_eq!((run.weapon_uses(), run.foe().strike), (None, 1));
}

#[test]
fn a_full_pack_leaves_a_find_on_the_ground() {
    let mut run =
        scene("@p").with('p', Piece::item("cave_cheese")).carrying(&["worn_knife"; 13]).start();
    assert_eq!(said(&run.go(East)), ["No room: the cave cheese stays on the ground."]);
    assert_eq!(run.refused(Action::Take).code, "pack_full");

    run.act(Action::Drop { slot: 0 });
    run.act(Action::Take);
    assert_eq!(run.count_of("cave_cheese"), 1);
    assert_eq!(run.things(ThingKind::Item)[0].name, "worn knife");
}

#[test]
fn what_was_dropped_is_not_picked_up_by_walking_over_it() {
    let mut run = scene("@.").carrying(&["hardtack"]).start();
    run.act(Action::Drop { slot: 0 });
    run.walk(&[East, West]);
    assert_eq!(run.count_of("hardtack"), 0);
}

#[test]
fn a_stack_overflows_into_the_next_slot() {
    let run = scene("@").carrying(&["hardtack"; 7]).start();
    let counts: Vec<_> = run.snapshot().pack.items.iter().map(|item| item.count).collect();
    assert_eq!(counts, [5, 2]);
}

#[test]
fn changing_weapons_swaps_them_with_their_wear() {
    let mut run = scene("@").carrying(&["worn_knife", "iron_sword"]).start();
    run.state.wear_down(Gear::Weapon, 4);
    run.act(Action::Use { slot: 0 });

    let view = run.snapshot();
    assert_eq!(view.player.weapon.unwrap().id, "iron_sword");
    assert_eq!(view.pack.items[0].wear.unwrap().uses, 20);
}

#[test]
fn a_meal_taken_with_a_full_pack_waits_underfoot_in_the_next_section() {
    let mut run = scene("@>").carrying(&["worn_knife"; 13]).start();
    run.go(East);
    run.act(Action::Descend);
    run.act(Action::ChooseArtifact { index: None });

    let meals = run
        .things(ThingKind::Item)
        .into_iter()
        .filter(|thing| Pos::new(thing.x, thing.y) == run.here());
    assert_eq!(meals.map(|thing| thing.name).collect::<Vec<_>>(), ["cave cheese"]);
}

#[test]
fn gear_that_lies_about_is_worn() {
    let mut run = scene("@s").with('s', Piece::item("iron_sword")).start();
    run.go(East);
    assert_eq!(run.weapon_uses(), Some(9));
}
