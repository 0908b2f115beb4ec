use super::*;
use crate::sheet::Piece;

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
    run.add_raw(Some(2), &["keen"], 2);
    run.craft("hand_axe");
    let axe = run.snapshot().player.weapon.unwrap();

    assert_eq!((axe.name.as_str(), &*axe.figure.tint), ("karsite axe", "#123456"));
    assert_eq!((axe.damage, axe.wear.unwrap().uses), (Some(2 + 2 + 1), 22 * 150 / 100 * 160 / 100));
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
            .contains(&"“Nicks the thumb that tests it” means keen: here it deals 1 more.")
    );
    let made = run.snapshot().player.weapon.unwrap();
    assert_eq!((made.damage, made.wear.unwrap().uses), (Some(4), 9));
    assert_eq!(run.recipe("shiv").result, ItemView { choices: vec![], ..made });
}

#[test]
fn a_dish_keeps_its_secret_until_it_is_tasted() {
    let mut run = scene("@").carrying(&["tallow"]).start();
    run.add_raw(None, &["nourishing", "toxic"], 2);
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
        "It needs line ×1. Sinew, or silk from a spider."
    );
    for (action, code) in [
        (craft("hand_axe", &[0, 1]), "lacking"),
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
fn walking_about_never_starts_a_second_stack_of_a_material() {
    let mut run = scene("@f").with('f', Piece::item("flint")).carrying(&["flint"; 4]).start();
    run.go(East);
    assert_eq!(run.count_of("flint"), 4);
    run.act(Action::Take);
    assert_eq!(run.count_of("flint"), 5);
}

#[test]
fn a_crowded_pack_takes_no_second_kind_of_haft() {
    let takes_the_bone = |knives: usize| {
        let mut run = scene("@b").with('b', Piece::item("long_bone")).carrying(&["root"]).start();
        run.add("worn_knife", knives as _);
        run.go(East);
        run.count_of("long_bone") == 1
    };
    assert_eq!([2, 10].map(takes_the_bone), [true, false]);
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
