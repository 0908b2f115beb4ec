use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::game::rules::{Item, Placement, ThingKind};
use crate::game::tests::random_play::seeded;

/// Sets what one level costs, counted from 1, for a test that is about paying and not about prices.
fn set_price(run: &mut Run, kind: &str, level: usize, gems: u32, parts: &[(&str, u16)]) {
    let content = std::sync::Arc::make_mut(&mut run.state.content);
    let level = &mut content.structures.get_mut(kind).unwrap().levels[level - 1];
    let need = |&(part, count): &(&str, u16)| crate::content::Need {
        part: part.into(),
        count: count.try_into().unwrap(),
    };
    (level.gems, level.materials) = (gems, parts.iter().map(need).collect());
}

#[test]
fn building_takes_payment_once_and_its_pieces_are_solid() {
    let mut run = at_home(1);
    set_price(&mut run, "forge", 1, 1, &[("head", 2)]);
    let (gems, flint) = (run.state.pack.gems(), run.stock_of("flint"));
    let Ok(Answer::Blueprints { blueprints }) = run.read(&Query::Blueprints { plot: 1 }) else {
        panic!()
    };
    let forge = blueprints.into_iter().find(|one| one.id == "forge").unwrap();
    assert_eq!(forge.cost.terms, "You would pay with 1 gem and flint ×2.");
    let active: Vec<_> = forge.bonuses.iter().filter(|bonus| bonus.active).collect();
    assert!(active.len() == 1 && active[0].text.contains("hearth"), "{active:?}");
    run.act(forge.ghosts[0].place.action.clone());
    for action in [Action::ClimbOut, Action::ClimbIn, Action::Turn { plot: 1, facing: West }] {
        run = load_run(&save_run(&run)).unwrap();
        run.act(action);
    }
    assert_eq!((run.state.pack.gems(), run.stock_of("flint")), (gems - 1, flint - 2));
    assert!(
        Placement::of(run.content(), 1, &"forge".into(), West)
            .pieces
            .iter()
            .all(|&(at, _)| !run.state.section.admits(at))
    );
    assert_eq!(run.refused(build(1, "bed", South)).code, "plot_taken");
}

#[test]
fn a_payment_from_two_stacks_is_told_once() {
    let mut run = at_home(1);
    set_price(&mut run, "forge", 1, 1, &[("head", 2)]);
    let flint = Item { left: 1.try_into().unwrap(), ..Item::new(run.content(), &"flint".into()) };
    *run.state.pack.items_mut() = vec![flint.clone(), flint];

    let events = run.act(build(1, "forge", South));

    let payments: Vec<_> = said(&events).into_iter().filter(|line| line.contains("hand")).collect();
    assert_eq!(payments, ["You hand over flint ×2."]);
}

#[test]
fn a_payment_in_two_materials_is_one_sentence() {
    let mut run = at_home(1);
    set_price(&mut run, "grindstone", 1, 1, &[("head", 1), ("haft", 1)]);
    let stock = ["flint", "long_bone"].map(|kind| Item::new(run.content(), &kind.into()));
    *run.state.pack.items_mut() = stock.to_vec();

    let events = run.act(build(1, "grindstone", South));

    assert!(said(&events).contains(&"You hand over flint and bone haft."));
}

#[test]
fn a_purchase_that_cannot_be_paid_for_names_what_is_missing() {
    let mut run = at_home(1);
    set_price(&mut run, "fish_tank", 1, 1, &[("fish", 1)]);
    *run.state.pack.gems_mut() = 0;
    assert_eq!(
        run.refused(build(1, "fish_tank", South)).message,
        "You lack 1 gem and raw fish ×1."
    );
}

#[test]
fn a_placement_that_does_not_fit_is_refused_with_the_reason() {
    let mut run = at_home(1);
    assert_eq!(run.refused(build(1, "still", South)).message, "It would run into the wall.");

    let content = std::sync::Arc::make_mut(&mut run.state.content);
    for (kind, rows) in [
        ("bed", "aaaX / ...@"),
        ("bunk", "..X / ..@ / a.."),
        ("chest", "....X / a...@"),
        ("loom", "..a / .X@ / ..a"),
    ] {
        let kind = content.structures.get_mut(kind).unwrap();
        kind.rows = rows.split(" / ").map(str::to_owned).collect();
        kind.pieces.insert('a', kind.figure.clone());
    }
    for (kind, reason) in [
        ("bed", "It would overlap the hearth."),
        ("bunk", "It would block the way out."),
        ("chest", "Nobody could reach the working side of the hearth."),
        ("loom", "Nobody could reach the working side of the loom."),
    ] {
        assert_eq!(run.refused(build(1, kind, South)).message, reason);
    }
}

#[test]
fn every_kind_fits_on_every_plot_as_soon_as_it_opens() {
    let content = Content::builtin();
    for stages in 1..=4 {
        let mut house = at_home(stages).state.house.unwrap();
        house.structures.clear();
        for (plot, kind) in house
            .plots(&content)
            .flat_map(|plot| content.structures.keys().map(move |kind| (plot, kind)))
        {
            assert!(
                Dir::ALL
                    .iter()
                    .any(|&facing| house.check_fit(&content, plot, kind, facing).is_ok()),
                "{kind} on {plot}"
            );
        }
    }
}

#[test]
fn four_quarter_turns_restore_any_structure_with_its_level_and_contents() {
    for kind in Content::builtin().structures.keys() {
        let mut run = at_home(4);
        run.act(Action::TakeDown { plot: 0 });
        run.add("raw_fish", 1);
        run.act(build(2, kind, South));
        run.act(Action::Upgrade { plot: 2 });
        run.step(&Action::Transfer { slot: 0 }).ok();
        let (before, mut shapes) = (run.state.clone(), vec![]);
        for facing in [West, North, East, South] {
            run.act(Action::Turn { plot: 2, facing });
            shapes
                .push(run.snapshot().house.unwrap().plots.remove(2).structure.unwrap().shape.side);
        }
        shapes.sort();
        shapes.dedup();
        assert!(run.state == before && shapes.len() == 4, "{kind}");
    }
}

#[test]
fn taking_down_returns_half_of_the_cost_and_all_that_was_stored() {
    let mut run = at_home(1);
    set_price(&mut run, "chest", 1, 1, &[("haft", 1)]);
    set_price(&mut run, "chest", 2, 2, &[("haft", 1)]);
    run.act(build(1, "chest", South));
    run.act(Action::Upgrade { plot: 1 });
    run.act(Action::Transfer { slot: 0 });
    run.fill_pack();
    run.add("worn_knife", 2);
    let (gems, bones) = (run.state.pack.gems(), run.stock_of("long_bone"));
    let warning = run.warning(Action::TakeDown { plot: 1 }).unwrap();
    assert!(warning.contains("You would get back 1 gem and bone haft."), "{warning}");

    let before = wealth(&run);
    run.act(Action::TakeDown { plot: 1 });
    assert_eq!((run.state.pack.gems(), run.stock_of("long_bone")), (gems + 1, bones + 1));
    assert_eq!(
        (wealth(&run)["worn_knife"], wealth(&run)["flint"]),
        (before["worn_knife"], before["flint"])
    );
}

#[test]
fn a_reliquary_in_use_cannot_be_taken_down() {
    let mut run = at_home(1);
    run.act(build(1, "reliquary", South));
    ["thorn_ring", "eggshell", "slow_sand", "moss_heart", "eel_skin"]
        .into_iter()
        .for_each(|id| run.state.artifacts.add(id.into(), run.state.depth));
    assert_eq!(run.refused(Action::TakeDown { plot: 1 }).code, "holds_artifacts");
}

/// Gems, and the portions of each item that are carried, stored or left outside.
fn wealth(run: &Run) -> BTreeMap<String, i32> {
    let state = &run.state;
    let lying = state.cave().things.iter().filter_map(|thing| {
        if let ThingKind::Item { item, .. } = &thing.kind { Some(item) } else { None }
    });
    let mut wealth = BTreeMap::from([("gems".to_owned(), state.pack.gems() as i32)]);
    for item in state.pack.stored().chain(state.pack.all_worn().values()).chain(lying) {
        *wealth.entry(item.kind.to_string()).or_default() += portions(item);
    }
    wealth
}

fn portions(item: &Item) -> i32 {
    item.role(&Content::builtin()).stack().map_or(1, |_| item.left.get().into())
}

/// The gems and the portions that `action` is stated to cost. A refund is less than nothing.
fn stated_cost(run: &Run, action: &Action) -> (i32, i32) {
    let content = run.content();
    let built = |plot| &run.state.house.as_ref().unwrap().structures[plot];
    let is_a_gift = |kind: &str| run.state.house.as_ref().unwrap().is_a_gift(&kind.into());
    let cost = |level: &crate::content::Level| {
        (level.gems as i32, level.materials.iter().map(|need| i32::from(need.count.get())).sum())
    };
    match action {
        Action::GrowPack => (
            content.house.stages[rules::House::next_stage(run.state.house.as_ref())].gems as i32,
            0,
        ),
        Action::Build { structure, .. } if is_a_gift(structure) => (0, 0),
        Action::Build { structure, .. } => cost(&content.structures[structure.as_str()].levels[0]),
        Action::Upgrade { plot } => {
            cost(&content.structures[&built(plot).kind].levels[built(plot).level])
        }
        Action::TakeDown { plot } => {
            // The first level of a gift, or of what comes with the nook, was never paid for.
            let levels =
                content.structures[&built(plot).kind].levels[..built(plot).level].iter().map(cost);
            let is_gift = built(plot).gems < levels.clone().map(|(gems, _)| gems as u32).sum();
            let (gems, portions) =
                levels.skip(is_gift.into()).fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
            (-(gems / 2), -(portions / 2))
        }
        _ => (0, 0),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_order_of_works_gains_or_loses_anything_beyond_its_stated_cost(seed: u32) {
        let mut run = at_home(1);
        let mut dice = crate::dice::Seed::new(&seed.to_string()).unwrap().dice("works", 0);
        let kinds: Vec<String> = run.content().structures.keys().map(|id| id.to_string()).chain(vec!["chest".into(); 6]).collect();
        let mut done = 0;
        for _ in 0..120 {
            let (plot, facing) = (dice.index(4), Dir::ALL[dice.index(4)]);
            let action = match dice.index(12) {
                0..=3 => build(plot, dice.pick(&kinds).unwrap(), facing),
                4 => Action::Upgrade { plot },
                5 => Action::Turn { plot, facing },
                6 => Action::TakeDown { plot },
                7 => Action::GrowPack,
                8 => Action::Transfer { slot: dice.index(12) },
                9 => Action::ClimbOut,
                _ => Action::ClimbIn,
            };
            let before = run.clone();
            if run.step(&action).is_err() {
                prop_assert!(run == before);
                continue;
            }
            run = load_run(&save_run(&run)).unwrap();
            let (old, new, (gems, portions)) = (wealth(&before), wealth(&run), stated_cost(&before, &action));
            prop_assert_eq!(old["gems"] - new["gems"], gems, "{:?}", action);
            prop_assert_eq!(old.values().sum::<i32>() - new.values().sum::<i32>(), gems + portions, "{:?}", action);
            prop_assert!(portions != 0 || gems != 0 || old == new);
            done += 1;
        }
        prop_assert!(done >= 10);
    }
}
