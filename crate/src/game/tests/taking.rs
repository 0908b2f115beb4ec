//! What lies underfoot, and what the pack has no room for.

use super::waystation::visiting;
use super::*;
use crate::sheet::Piece;

/// With a full pack whose first slot holds a club, on a pie, one step from the way down.
fn on_a_pie() -> Run {
    let mut run = scene("@p>")
        .with('p', Piece::item("miners_pie"))
        .carrying(&["worn_knife", "bone_club"])
        .start();
    run.fill_pack();
    run.go(East);
    run
}

fn lying(run: &Run) -> Vec<String> {
    let things = run.snapshot().pack.underfoot.into_iter().flat_map(|one| one.things);
    things.map(|thing| thing.item.id).collect()
}

#[test]
fn the_take_button_names_what_it_takes() {
    let mut run = on_a_pie();
    run.act(Action::Drop { slot: 0 });
    assert_eq!(run.label(Action::Take).unwrap(), "Take miner's pie");
    assert_eq!(said(&run.clone().act(Action::Take))[0], "You take the miner's pie.");

    run.act(Action::Drop { slot: 0 });
    assert_eq!(run.label(Action::Take).unwrap(), "Take miner's pie and 1 more");
    run.state.pack.items_mut().clear();
    assert_eq!(run.label(Action::Take).unwrap(), "Take all 3");
}

#[test]
fn any_one_thing_on_a_tile_can_be_taken() {
    let mut run = on_a_pie();
    run.act(Action::Drop { slot: 0 });
    assert_eq!(run.label(Action::TakeOne { index: 1 }).unwrap(), "Take club");
    assert_eq!(run.refused(Action::TakeOne { index: 2 }).code, "nothing_here");

    assert_eq!(said(&run.act(Action::TakeOne { index: 1 })), ["You take the club."]);
    assert_eq!((lying(&run), run.count_of("bone_club")), (vec!["miners_pie".into()], 1));
    assert_eq!(run.refused(Action::TakeOne { index: 0 }).code, "pack_full");
}

#[test]
fn a_swap_takes_the_thing_that_it_names() {
    let mut run = on_a_pie();
    run.act(Action::Drop { slot: 0 });
    run.fill_pack();
    let swap = run.snapshot().pack.underfoot.unwrap().things.remove(1).swaps.remove(0);
    assert_eq!(swap.label, "Swap worn knife for club");

    run.act(swap.action);
    assert_eq!(lying(&run), ["miners_pie", "worn_knife"]);
    assert_eq!(run.count_of("bone_club"), 1);
}

#[test]
fn an_overfull_pack_still_swaps_one_for_one() {
    let mut run = on_a_pie();
    let slots = run.snapshot().pack.slots;
    run.state.artifacts.curses_mut().insert("tight_straps".into(), 2);
    assert!(run.snapshot().pack.slots < slots);
    let swap = Action::Swap { slot: 0, index: None };
    assert_eq!(run.label(swap.clone()).unwrap(), "Swap club for miner's pie");

    run.act(swap);
    assert_eq!((run.count_of("miners_pie"), run.state.pack.items().len()), (1, slots));
    assert_eq!(lying(&run), ["bone_club"]);
}

#[test]
fn one_thing_comes_out_of_a_corpse_and_the_rest_stays_in_it() {
    let mut run = duel("@m", "cave_rat").carrying(&a_packful_of("iron_sword")).start();
    let content = run.state.content.clone();
    run.state.section.creatures[0].loot =
        ["hardtack", "miners_pie"].map(|id| rules::Item::new(&content, &id.into())).into();
    run.walk(&[East, East]);
    run.type_in("swap sword for pie");
    assert_eq!(lying(&run), ["hardtack", "iron_sword"]);
    assert_eq!(run.count_of("miners_pie"), 1);
}

#[test]
fn a_typed_name_takes_only_that_thing_from_near_or_far() {
    let mut run = on_a_pie();
    run.act(Action::Drop { slot: 0 });
    let pie = healing_of("miners_pie");
    assert!(
        run.type_in("pack")
            .contains(&format!("At your feet:\n1. miner's pie. Heals {pie}.\n2. club."))
    );
    assert_eq!(run.clone().type_in("get club"), "You take the club.");

    let mut run = scene("@...").carrying(&["hardtack", "flint"]).start();
    run.type_in("drop hardtack");
    run.type_in("drop flint");
    run.walk(&[East, East]);
    run.type_in("get flint");
    assert_eq!((run.count_of("flint"), lying(&run)), (1, vec!["hardtack".into()]));
}

#[test]
fn ingredients_go_into_the_pouch_of_a_full_pack_and_other_food_does_not() {
    let mut run = scene("@fbmh")
        .with('f', Piece::item("flint"))
        .with('b', Piece::item("long_bone"))
        .with('m', Piece::item("stringy_meat"))
        .with('h', Piece::item("hardtack"))
        .carrying(&a_packful_of("worn_knife"))
        .carrying(&["flint"; 20])
        .carrying(&["root"])
        .start();
    run.walk(&[East; 4]);

    let counts = ["flint", "long_bone", "stringy_meat", "hardtack"].map(|id| run.count_of(id));
    let pack = run.snapshot().pack;
    assert_eq!((counts, pack.used_slots), ([21, 1, 1, 0], pack.slots));
    let flint = pack.items.iter().position(|item| item.id == "flint").unwrap();
    assert_eq!(run.refused(Action::Swap { slot: flint, index: None }).code, "pack_full");
}

#[test]
fn walking_takes_a_second_spare_weapon_only_if_it_is_the_best() {
    let is_taken = |found: &str, carried| {
        let mut run = scene("@w").with('w', Piece::item(found)).carrying(carried).start();
        run.go(East);
        lying(&run).is_empty()
    };
    assert!(is_taken("shiv", &["iron_sword"]));
    assert!(!is_taken("shiv", &["iron_sword", "worn_knife"]));
    assert!(is_taken("iron_sword", &["shiv", "worn_knife"]));
}

#[test]
fn a_gift_between_caves_that_would_not_fit_is_told_before_during_and_after() {
    let mut run =
        scene("@>").carrying(&a_packful_of("worn_knife")).artifacts(&["salt_cellar"]).start();
    run.go(East);
    run.act(Action::Descend);
    let notice =
        "Your pack has no room for hardtack ×2, which will lie at your feet when you arrive.";
    assert!(run.warning(Action::BreakArtifact { index: 0 }).unwrap().ends_with(notice));

    assert!(run.type_in("break salt!").contains(notice));
    let events = run.act(Action::ChooseArtifact { index: Some(0) });
    assert_eq!(said(&events).last(), Some(&"No room: the hardtack ×2 stays on the ground."));
}

#[test]
fn dismantling_a_stocked_chest_says_where_its_contents_go() {
    let mut run = scene("@").start();
    run.furnish(&[("chest", 1)]);
    run.fill_pack();
    run.add("miners_pie", 2);
    run.act(Action::ClimbIn);
    let warning = run.warning(Action::TakeDown { plot: 0 }).unwrap();
    assert!(
        warning.ends_with(
            "What it holds would be moved to your pack. Your pack has no room for miner's pie ×2, \
             which would be put on the ground outside."
        ),
        "{warning}"
    );
    assert_eq!(
        said(&run.act(Action::TakeDown { plot: 0 }))[1..],
        [
            "You empty it of miner's pie ×2.",
            "No room: the miner's pie ×2 is put on the ground outside."
        ]
    );
}

#[test]
fn descending_names_a_ware_that_was_paid_for_and_left_but_not_what_was_dropped() {
    let mut run = visiting(1, 4);
    run.add("flint", 4);
    run.act(Action::Drop { slot: 0 });
    run.fill_pack();
    run.meet(ThingKind::Person, "trader");
    run.say("Show me");
    // A portion from each of several stacks pays the price, and frees no slot.
    let wares = &mut run.state.section.waystation.as_mut().unwrap().wares;
    wares[0] = rules::Item::new(&run.state.content, &"bolas".into());
    run.act(Action::Barter { ware: 0, slots: vec![0, 1, 1, 2] });
    run.state.player.body.at = run.state.section.layout.exit;

    let warning = run.warning(Action::Descend).unwrap();
    assert!(warning.contains("bolas") && !warning.contains("cheese"), "{warning}");
}

#[test]
fn a_mattock_or_a_rod_in_the_chest_is_used() {
    for (tool, gear, hardness) in [("sledge", Gear::Mattock, Some(1)), ("rod", Gear::Rod, None)] {
        let mut run = scene("@. / m.").with('m', Piece::asleep("cave_rat")).start();
        run.furnish(&[("chest", 1)]);
        let item = rules::Item::new(&run.state.content, &tool.into());
        run.state.pack.chest_mut().push(item);
        let resource = run.invent(hardness, &["tough"]);
        run.put_site(at(1, 0), resource, &[1]);

        let mut hunted = run.clone();
        hunted.state.alarm().raise(0);
        assert_eq!(hunted.refused(Action::Move { dir: East }).code, "hunted");
        run.go(East);
        assert!(run.uses(gear).is_some() && run.stock_of(tool) == 0, "{tool}");
    }
}

#[test]
fn the_eat_button_counts_only_food_that_heals() {
    let mut run = scene("@").carrying(&["pale_cap"; 15]).carrying(&["hardtack"]).start();
    run.state.player.body.health = 10;
    assert_eq!(run.snapshot().pack.meals, 16);
    run.state.artifacts.curses_mut().insert("ash_mouth".into(), 1);
    let pack = run.snapshot().pack;
    assert_eq!((pack.meals, pack.best_meal, pack.no_meal), (1, Some(1), None));

    run.type_in("eat");
    let pack = run.snapshot().pack;
    assert_eq!((pack.meals, pack.best_meal), (0, None));
    assert_eq!(run.type_in("eat"), "None of your food would heal you now.");
}
