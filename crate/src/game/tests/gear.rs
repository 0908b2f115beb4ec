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
    let mut run = scene("@").carrying(&["fish_stew", "raw_fish", "cave_cheese"]).start();
    for (health, slot) in [(19, 1), (20 - healing_of("cave_cheese"), 2), (2, 0)] {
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
    let mut run = scene("@p")
        .with('p', Piece::item("cave_cheese"))
        .carrying(&a_packful_of("worn_knife"))
        .start();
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
fn the_best_spare_is_readied_when_a_weapon_breaks() {
    let mut run =
        duel("@m", "slag_golem").carrying(&["worn_knife", "shiv", "iron_sword", "whip"]).start();
    run.wear_to_its_last_use(Gear::Weapon);
    assert!(said(&run.go(East)).contains(&"Your worn knife breaks."));
    assert_eq!(run.snapshot().player.weapon.unwrap().id, "iron_sword");
    assert_eq!((run.snapshot().pack.used_slots, run.snapshot().turn), (2, 1));
}

#[test]
fn replaced_gear_is_kept_as_a_spare_unless_it_is_nearly_broken_and_is_salvaged() {
    let scrap = Content::builtin().tuning.player.salvage.to_string();
    let replacements: [fn(&mut Run) -> Vec<GameEvent>; 2] =
        [|run| run.craft("shiv"), |run| run.use_item("iron_sword")];
    for replace in replacements {
        let mut sound = scene("@").carrying(&["worn_knife", "flint", "iron_sword"]).start();
        let mut worn_out = sound.clone();
        replace(&mut sound);
        assert_eq!((sound.count_of("worn_knife"), sound.count_of(&scrap)), (1, 0));

        worn_out.wear_to_its_last_use(Gear::Weapon);
        let events = replace(&mut worn_out);
        assert!(
            said(&events).iter().any(|line| line.starts_with("You break up the old worn knife"))
        );
        assert_eq!((worn_out.count_of("worn_knife"), worn_out.count_of(&scrap)), (0, 1));
    }
}

#[test]
fn a_strong_weapon_that_is_put_by_for_its_last_blow_is_not_salvaged() {
    let mut run = scene("@").carrying(&["iron_sword", "worn_knife"]).start();
    run.wear_to_its_last_use(Gear::Weapon);
    run.use_item("worn_knife");
    assert_eq!(run.snapshot().player.weapon.unwrap().id, "worn_knife");
    assert_eq!(run.count_of("iron_sword"), 1);
}

#[test]
fn gear_that_lies_about_is_worn() {
    let mut run = scene("@s").with('s', Piece::item("iron_sword")).start();
    run.go(East);
    let new = rules::Item::new(run.content(), &"iron_sword".into()).left.get();
    let spent = (new - 1) * (100 - run.content().tuning.player.found_percent) / 100;
    assert!(spent > 0);
    assert_eq!(run.weapon_uses(), Some(new - spent));
}

#[test]
fn a_lamp_that_lies_about_is_full() {
    let mut run = scene("@l").with('l', Piece::item("torch")).start();
    run.go(East);
    assert_eq!(run.uses(rules::Gear::Lamp), Some(8));
}
