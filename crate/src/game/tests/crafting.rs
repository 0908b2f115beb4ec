use super::*;

fn understand_the_materials(run: &mut Run) {
    let state = &mut run.state;
    state.pack.stored().for_each(|item| state.resources.confirm(item, &mut vec![]));
}

#[test]
fn a_mattock_works_rock_one_step_harder_than_its_head() {
    let mut run = scene("@").carrying(&["flint", "root", "root", "root"]).start();
    run.craft("mattock");
    assert_eq!(run.snapshot().player.mattock.unwrap().hardness, Some(1));

    for (head, works) in [(3, 4), (5, 5)] {
        run.add_raw(Some(head), &["warm"], 1);
        run.craft("mattock");
        assert_eq!(run.snapshot().player.mattock.unwrap().hardness, Some(works));
    }
    assert_eq!((run.count_of("mattock"), run.count_of("root")), (2, 0));
}

#[test]
fn the_materials_name_tint_and_shape_the_result() {
    let mut run = scene("@").carrying(&["ironwood"]).start();
    let plain = rules::Item::new(run.content(), &"flint_spear".into()).left.get();
    run.add_raw(Some(2), &["keen"], 2);
    run.craft("flint_spear");

    let spear = run.snapshot().player.weapon.unwrap();
    assert!(spear.name.starts_with("karsite ") && spear.name.ends_with("spear"), "{}", spear.name);
    assert_eq!(
        (&*spear.figure.tint, spear.damage),
        ("#123456", Some(damage_of("flint_spear") + 1))
    );
    assert_eq!(spear.wear.unwrap().uses, plain * 150 / 100 * 160 / 100);
}

#[test]
fn harder_rock_makes_a_weapon_that_lasts_longer_and_hits_no_harder() {
    let [soft, hard] = [1, 5].map(|hardness| {
        let mut run = scene("@").start();
        run.add_raw(Some(hardness), &["warm"], 1);
        run.craft("shiv");
        (run.snapshot().player.weapon.unwrap().damage, run.weapon_uses())
    });
    assert_eq!([soft.0, hard.0], [Some(damage_of("shiv")); 2]);
    assert!(soft.1 < hard.1);
}

#[test]
fn a_forge_fuses_two_minerals_into_gear_with_the_properties_of_both() {
    let properties = [false, true].map(|has_forge| {
        let mut run = scene("@").carrying(&["root"]).start();
        run.furnish(if has_forge { &[("forge", 1)] } else { &[] });
        run.add_raw(Some(1), &["keen"], 2);
        run.add_raw(Some(1), &["warm"], 2);
        understand_the_materials(&mut run);
        run.craft("flint_spear");
        assert_eq!(run.count_of("mineral"), 2, "fusing takes no more rock");
        let traits = &run.state.pack.worn(Gear::Weapon).unwrap().composition.traits;
        Vec::from_iter(traits.iter().map(|one| one.property.to_string()))
    });
    assert_eq!(properties, [vec!["keen"], vec!["keen", "warm"]]);
}

#[test]
fn a_better_forge_burns_off_a_flaw_only_once_it_is_known() {
    let mut run = scene("@").start();
    run.furnish(&[("forge", 2)]);
    run.add_raw(Some(1), &["keen", "brittle"], 2);
    let counts = [(); 2].map(|()| {
        run.craft("shiv");
        run.state.pack.worn(Gear::Weapon).unwrap().composition.traits.len()
    });
    assert_eq!(counts, [2, 1]);
}

/// The recipes that are advised, each with its reason. They must come first in the list.
fn advice(run: &Run) -> Vec<(String, String)> {
    let Ok(Answer::Recipes { recipes }) = run.read(&Query::Recipes) else { panic!() };
    assert!(recipes.is_sorted_by_key(|one| one.reason.is_none()));
    assert!(recipes.iter().all(|one| one.reason.is_none() || one.craft.is_some()));
    recipes.into_iter().filter_map(|one| Some((one.id, one.reason?))).collect()
}

#[test]
fn a_weapon_is_advised_only_for_want_of_one_or_as_a_better_one() {
    let shiv_for = |reason: &str| vec![("shiv".to_owned(), reason.to_owned())];
    let holding = |items| scene("@").carrying(&["flint"]).carrying(items).start();
    assert_eq!(advice(&holding(&[])), shiv_for("You have no weapon."));
    assert_eq!(advice(&holding(&["worn_knife"])), shiv_for("It is better than yours."));
    assert_eq!(advice(&holding(&["worn_knife", "iron_sword"])), []);

    let mut run = holding(&["iron_sword"]);
    run.wear_to_its_last_use(Gear::Weapon);
    assert_eq!(advice(&run), shiv_for("Yours is about to break."));
}

#[test]
fn no_weapon_is_advised_to_a_player_whose_fists_are_better() {
    let run = scene("@").carrying(&["flint"]).artifacts(&["pugilists_wrap"]).start();
    assert_eq!(advice(&run), []);
}

#[test]
fn of_the_many_things_that_can_be_made_four_are_advised() {
    let plenty = ["flint", "root", "sinew", "pelt", "tallow", "stringy_meat"].repeat(5);
    let run = scene("@").carrying(&plenty).start();
    let reasons: Vec<_> = advice(&run).into_iter().map(|(_, reason)| reason).collect();
    assert_eq!(reasons.len(), 4);
    for reason in ["You have no weapon.", "Cooked food heals more than raw."] {
        assert!(reasons.iter().any(|one| one == reason), "{reasons:?}");
    }
}

#[test]
fn a_weapon_is_suggested_in_the_rock_that_is_known_to_be_good_and_a_mattock_in_the_hardest() {
    let mut run = scene("@").carrying(&["root"]).start();
    run.add_raw(Some(4), &["brittle"], 1);
    run.add_raw(Some(1), &["keen"], 1);
    understand_the_materials(&mut run);
    assert_eq!(["shiv", "mattock"].map(|id| run.recipe(id).parts[0].chosen), [Some(2), Some(1)]);
}

#[test]
fn a_preview_leaves_out_what_is_unconfirmed_and_is_exact_afterwards() {
    let mut run = scene("@").start();
    run.add_raw(Some(1), &["keen", "brittle"], 2);
    let guess = run.recipe("shiv").result;
    assert_eq!((guess.damage, guess.wear.unwrap().uses), (Some(3), 15));
    assert!(guess.properties.iter().all(|one| one.cue.is_some() && one.meaning.is_none()));

    let events = run.craft("shiv");
    assert!(
        said(&events)
            .contains(&"“Nicks the thumb that tests it” means keen: here it deals 1 more, and also hits the one behind its target.")
    );
    let made = run.snapshot().player.weapon.unwrap();
    assert_eq!((made.damage, made.wear.unwrap().uses), (Some(4), 15 / 2));
    assert_eq!(run.recipe("shiv").result, ItemView { choices: vec![], ..made });
}

#[test]
fn a_dish_keeps_its_secret_until_it_is_tasted() {
    let mut run = scene("@").carrying(&["tallow"; 2]).start();
    run.add_raw(None, &["nourishing", "toxic"], 4);
    run.craft("grilled_fish");
    run.craft("grilled_fish");
    run.state.player.body.health = 10;
    assert_eq!(run.snapshot().pack.items[0].heals, Some(3));

    assert!(
        said(&run.use_item("grilled_fish")).contains(&"You eat the grilled dorel, and heal 5.")
    );
    assert!(run.has("poisoned"));
    assert_eq!(run.snapshot().pack.items[0].heals, Some(5));
}

#[test]
fn a_missing_part_is_named_and_nothing_is_taken() {
    let mut run = scene("@").carrying(&["flint", "root"]).start();
    let craft = |recipe: &str, slots: &[usize]| Action::Craft {
        recipe: recipe.into(),
        slots: slots.to_vec(),
    };

    assert_eq!(
        run.recipe("rod").obstacle.unwrap(),
        "It needs cord ×1. One lies in every cave, and spiders drop them."
    );
    for (action, code) in [
        (craft("flint_spear", &[0, 1]), "lacking"),
        (craft("mattock", &[1, 0]), "lacking"),
        (craft("mattock", &[0]), "lacking"),
        (craft("mattock", &[0, usize::MAX]), "lacking"),
        (craft("torch", &[1, 1]), "lacking"),
        (craft("mattock", &[0, 1, 1]), "no_such_choice"),
        (craft("miners_pie", &[]), "no_such_recipe"),
    ] {
        assert_eq!(run.refused(action).code, code);
    }
}

#[test]
fn the_suggestion_keeps_back_what_another_part_needs() {
    let mut run = scene("@").carrying(&["root", "long_bone"]).start();
    run.craft("torch");
    assert!(run.snapshot().pack.items.is_empty());
}

#[test]
fn another_material_can_be_chosen_for_a_part() {
    let mut run = scene("@").carrying(&["flint", "root"]).start();
    run.add_raw(Some(3), &["tough"], 1);
    assert_eq!(
        (run.recipe("mattock").parts[0].chosen, &run.recipe("mattock").parts[0].options[..]),
        (Some(2), &[0, 2][..])
    );

    let Ok(Answer::Recipe { recipe }) =
        run.read(&Query::Recipe { id: "mattock".into(), slots: vec![0, 1] })
    else {
        panic!()
    };
    run.act(recipe.craft.unwrap().action);
    assert_eq!((run.count_of("mineral"), run.count_of("flint")), (1, 0));
}

#[test]
fn nothing_is_made_while_hunted() {
    let run = duel("@.m", "cave_rat").carrying(&["flint"]).start();
    assert_eq!(run.recipe("shiv").obstacle.unwrap(), "Not while you are hunted.");
}

#[test]
fn every_recipe_can_be_made_and_its_result_found() {
    let content = Content::builtin();
    assert!(content.recipes.len() >= 40 && content.items.len() >= 70);
    for id in content.recipes.keys() {
        let plenty = ["root", "sinew", "pelt", "tallow", "stringy_meat", "pale_cap", "bitter_moss"]
            .repeat(3);
        let mut run = scene("@").carrying(&plenty).start();
        run.add_raw(Some(1), &["warm"], 8);
        run.add_raw(None, &["bracing"], 6);
        run.craft(id);
        let view = run.snapshot();
        assert!(view.player.worn().chain(&view.pack.items).any(|item| *item.id == **id), "{id}");
    }
}

#[test]
fn a_recipe_can_be_typed_by_the_name_that_its_list_gives() {
    let mut run = scene("@").carrying(&["root"]).start();
    run.add_raw(Some(3), &["tough"], 3);
    let name = run.recipe("mattock").result.name;
    assert_eq!(name, "karsite mattock");
    let reply = crate::text::command(&mut run, &format!("craft {name}")).unwrap();
    assert!(reply.text.contains(&name), "{}", reply.text);
}
