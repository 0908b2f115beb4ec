//! The Magic Backpack: growing it, climbing in, and its chest.

mod building;
mod gifts;
mod siege;
mod spots;

use super::*;
use crate::content::Content;
use crate::save::{load_run, save_run};
use crate::sheet::Piece;

/// Inside a pack grown `stages` times, with gems and materials to spare and no gift due.
fn at_home(stages: usize) -> Run {
    let mut run = scene("..@.>").start();
    *run.state.pack.gems_mut() = 99;
    (0..stages).for_each(|_| drop(run.act(Action::GrowPack)));
    run.state.house.as_mut().unwrap().gifts.clear();
    for (id, count) in [
        ("flint", 8),
        ("long_bone", 8),
        ("sinew", 4),
        ("pelt", 4),
        ("tallow", 4),
        ("bitter_moss", 2),
    ] {
        run.add(id, count);
    }
    run.act(Action::ClimbIn);
    run
}

fn chest(run: &Run) -> Vec<String> {
    run.snapshot().pack.chest.into_iter().map(|item| item.id).collect()
}

fn build(plot: usize, structure: &str, facing: Dir) -> Action {
    Action::Build { plot, structure: structure.into(), facing }
}

#[test]
fn any_one_artifact_pays_for_a_nook_with_a_hearth() {
    for id in Content::builtin().artifacts.keys() {
        let mut run = scene("@").start();
        assert_eq!(run.refused(Action::GrowPack).message, "You lack 2 gems.");
        assert_eq!(run.refused(Action::ClimbIn).code, "no_house");
        run.state.artifacts.add(id.clone(), run.state.depth);
        run.act(Action::BreakArtifact { index: 0 });
        run.state.player.body.afflictions.clear();
        run.act(Action::GrowPack);
        run.act(Action::ClimbIn);
        assert_eq!(run.snapshot().house.unwrap().plots[0].structure.as_ref().unwrap().id, "hearth");
    }
}

#[test]
fn each_stage_has_more_floor_and_the_last_has_ten_plots() {
    let sizes = (1..=4).map(|stages| {
        let view = at_home(stages).snapshot();
        (
            view.map.terrain.iter().filter(|&&tile| tile == 2).count(),
            view.house.unwrap().plots.len(),
            view.pack.slots,
        )
    });
    let content = Content::builtin();
    let slots = |stage: usize| {
        (content.tuning.player.pack_slots + content.house.stages[stage].slots) as usize
    };
    assert_eq!(
        sizes.collect::<Vec<_>>(),
        [(26, 2, slots(0)), (82, 5, slots(1)), (115, 7, slots(2)), (157, 10, slots(3))]
    );
    assert_eq!(at_home(4).refused(Action::GrowPack).code, "fully_grown");
}

#[test]
fn you_come_out_where_you_went_in_and_the_cave_has_waited() {
    let mut run = scene("@.......m").with('m', Piece::asleep("cave_rat")).start();
    run.furnish(&[("hearth", 1), ("loom", 1)]);
    run.state.actors_mut().afflict(Who::Player, &"poisoned".into(), 5);
    run.wait(1);
    let before = run.state.clone();
    for _ in 0..3 {
        run.act(Action::ClimbIn);
        run.walk(&[North, North, South, South]);
        run.wait(9);
        run = load_run(&save_run(&run)).unwrap();
        assert!(said(&run.go(South)).contains(&"You climb out, and shoulder the pack."));
    }
    run.state.tally = before.tally.clone();
    assert!(run.state == before);
}

#[test]
fn there_is_no_climbing_in_while_hunted() {
    let mut run = duel("@..m", "cave_rat").start();
    run.furnish(&[("school", 1)]);
    for action in [Action::ClimbIn, Action::UseStructure { plot: 0, service: 0 }] {
        assert_eq!(run.refused(action).code, "hunted");
    }
}

#[test]
fn what_is_dropped_indoors_lies_outside() {
    let mut run = at_home(1);
    run.act(Action::Drop { slot: 0 });
    assert!(run.things(ThingKind::Item).is_empty());
    run.act(Action::ClimbOut);
    assert_eq!(run.things(ThingKind::Item)[0].name, "flint ×8");
}

#[test]
fn overflow_goes_to_the_chest_and_crafting_and_eating_draw_on_it() {
    let mut run = scene("@c").with('c', Piece::item("cave_cheese")).start();
    run.furnish(&[("chest", 1)]);
    run.fill_pack();
    assert_eq!(
        said(&run.go(East)),
        ["You take the cave cheese.", "The cave cheese goes in the chest."]
    );
    let past_the_knives = run.snapshot().pack.slots;
    assert_eq!(run.refused(Action::Transfer { slot: past_the_knives }).code, "pack_full");
    for material in ["root", "sinew"] {
        run.add(material, 1);
        run.act(Action::Transfer { slot: past_the_knives });
    }
    assert_eq!(chest(&run), ["cave_cheese", "root", "sinew"]);

    run.craft("rod");
    run.state.player.body.health = 12;
    run.act(Action::Use { slot: run.snapshot().pack.best_meal.unwrap() });
    assert_eq!(
        (chest(&run).len(), run.health(), run.uses(Gear::Rod).is_some()),
        (0, 12 + healing_of("cave_cheese"), true)
    );
}

#[test]
fn produce_goes_to_the_chest_only_if_it_would_take_a_slot() {
    let mut run = scene("@").start();
    run.furnish(&[("chest", 1)]);
    let rule = "when waits do stock 1 hardtack, stock 1 silk".to_owned().try_into().unwrap();
    let content = std::sync::Arc::make_mut(&mut run.state.content);
    content.structures.get_mut("chest").unwrap().levels[0].rules.push(rule);
    run.wait(1);
    assert_eq!((chest(&run), run.count_of("silk")), (vec!["hardtack".to_owned()], 1));
}

#[test]
fn a_service_works_once_a_section_even_if_its_structure_is_rebuilt() {
    let mut run = at_home(1);
    let lesson = Action::UseStructure { plot: 1, service: 0 };
    run.act(build(1, "school", South));
    run.act(lesson.clone());
    run.act(Action::TakeDown { plot: 1 });
    run.act(build(1, "school", South));
    assert_eq!(run.refused(lesson.clone()).code, "already_used");
    run.act(Action::ClimbOut);
    run.walk(&[East, East]);
    run.act(Action::Descend);
    run.act(Action::ChooseArtifact { index: None });
    run.act(lesson);
}

#[test]
fn a_tap_on_a_structure_walks_to_its_working_side() {
    let mut run = at_home(1);
    let hearth = run.snapshot().house.unwrap().plots.remove(0).structure.unwrap().shape;
    assert!(run.follow(travel(hearth.pieces[1].at)).contains(&GameEvent::Approached { plot: 0 }));
    assert_eq!(run.here(), hearth.side);
}

#[test]
fn a_draught_that_maps_the_section_does_so_from_indoors_too() {
    let mut run = scene("@#p").with('p', Piece::item("hardtack")).carrying(&["owl_drops"]).start();
    run.furnish(&[]);
    run.act(Action::ClimbIn);
    run.use_item("owl_drops");
    run.act(Action::ClimbOut);
    assert_eq!(run.things(ThingKind::Item).len(), 1);
}

#[test]
fn a_larger_house_brings_more_health_which_outlasts_a_save() {
    let mut run = scene("@").start();
    (*run.state.pack.gems_mut(), run.state.player.body.health) = (99, 15);
    let grown = [(); 4].map(|()| {
        run.act(Action::GrowPack);
        let player = load_run(&save_run(&run)).unwrap().snapshot().player;
        (player.health, player.max_health)
    });
    let bonuses = [0, 1, 2, 3].map(|stage| run.content().house.stages[stage].health);
    assert!(bonuses.is_sorted_by(|smaller, larger| smaller < larger));
    assert_eq!(grown, bonuses.map(|bonus| (15 + bonus, 20 + bonus)));
}
