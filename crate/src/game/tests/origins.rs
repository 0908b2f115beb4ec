//! The starts that a run can have, and what opens them.

use std::collections::BTreeSet;

use super::*;
use crate::game::rules::origin_of_seed;
use crate::save::{load_run, save_run};

fn as_a(origin: &str) -> RunSetup {
    RunSetup { origin: Some(origin.into()), ..RunSetup::default() }
}

pub fn open_origins(run: &Run) -> Vec<String> {
    let Ok(Answer::Origins { origins }) = run.read(&Query::Origins) else { panic!() };
    origins.into_iter().filter(|one| one.needs.is_none()).map(|one| one.id).collect()
}

#[test]
fn each_has_its_own_figure_kit_and_first_structure() {
    let content = Content::builtin();
    let (mut figures, mut structures) = (BTreeSet::new(), BTreeSet::new());
    for (id, origin) in &content.origins {
        let mut run = load_run(&save_run(&descent(1, as_a(id)))).unwrap();
        let view = run.snapshot();
        assert_eq!((&*view.origin, &view.player.figure), (&**id, &origin.figure));
        let owned = view.player.worn().chain(&view.pack.items);
        let mut kit: Vec<_> = owned.flat_map(|item| vec![&*item.id; item.count as usize]).collect();
        let mut promised: Vec<_> = origin.items.iter().map(|id| &**id).collect();
        kit.sort();
        promised.sort();
        assert_eq!(kit, promised);

        *run.state.pack.gems_mut() = 99;
        run.act(Action::GrowPack);
        let house = run.state.house.as_ref().unwrap();
        let first = &house.structures[&0];
        assert_eq!((&first.kind, house.structures.len()), (&origin.structure, 1));
        assert_eq!(house.check_fit(&content, 0, &first.kind, first.facing), Ok(()), "{id}");
        assert!(
            figures.insert(&origin.figure.icon) && structures.insert(&origin.structure),
            "{id}"
        );
    }
    assert!(figures.len() >= 5);
}

#[test]
fn an_unknown_origin_is_refused_with_those_that_there_are() {
    let error = Run::start(Seed::new("1").unwrap(), &as_a("baker")).unwrap_err();
    assert_eq!(
        (error.code, &*error.message),
        (
            "bad_origin",
            "There is no origin called “baker”, only angler, delver, miner, pilgrim and thief."
        )
    );
}

#[test]
fn a_daily_seed_sets_the_origin_and_any_other_seed_has_the_first() {
    let content = Content::builtin();
    let daily = |day| Seed::new(&Day(day).seed()).unwrap();
    let of_days: BTreeSet<_> =
        (20_800..20_860).map(|day| origin_of_seed(&content, &daily(day))).collect();
    assert_eq!(of_days, content.origins.keys().collect());
    for seed in (0..20).map(|number| Seed::new(&number.to_string()).unwrap()) {
        assert_eq!(&**origin_of_seed(&content, &seed), "delver");
    }

    let as_seeded = Run::new(daily(20_812), 1).unwrap();
    let by_choice = Run::start(daily(20_812), &as_a("thief")).unwrap();
    assert_eq!((&*as_seeded.snapshot().origin, as_seeded.is_as_seeded()), ("miner", true));
    assert_eq!((&*by_choice.snapshot().origin, by_choice.is_as_seeded()), ("thief", false));
}

#[test]
fn a_new_player_has_only_the_first_and_each_other_is_opened_by_its_own_feat() {
    let content = Content::builtin();
    assert_eq!(open_origins(&scene("@").start()), ["delver"]);
    for (id, origin) in content.origins.iter().filter(|(id, _)| &***id != "delver") {
        let mut run = scene("@").start();
        run.state.feats.insert(origin.opened_by.clone().unwrap());
        assert_eq!(open_origins(&run), ["delver", id]);
    }
}
