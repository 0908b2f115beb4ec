//! The free structure that comes with each growth of the pack.

use std::collections::BTreeSet;

use super::*;

/// Between caves, with a pack grown `stages` times and no gem left.
fn grown(stages: usize) -> Run {
    let mut run = scene("@").start();
    run.come_home();
    *run.state.pack.gems_mut() = 99;
    (0..stages).for_each(|_| drop(run.act(Action::GrowPack)));
    *run.state.pack.gems_mut() = 0;
    run
}

fn gifts(run: &Run) -> Vec<Vec<crate::content::Id>> {
    run.state.house.as_ref().unwrap().gifts.clone()
}

/// Builds `kind` facing a way that fits.
fn build_on(run: &Run, plot: usize, kind: &crate::content::Id) -> Action {
    let house = run.state.house.as_ref().unwrap();
    build(plot, kind, house.facing_that_fits(run.content(), plot, kind).unwrap())
}

#[test]
fn a_growth_brings_one_of_three_structures_for_nothing() {
    let mut run = load_run(&save_run(&grown(1))).unwrap();
    let choices = gifts(&run).remove(0);
    assert_eq!((choices.len(), run.snapshot().house.unwrap().gift.len()), (3, 3));
    let Ok(Answer::Blueprints { blueprints }) = run.read(&Query::Blueprints { plot: 1 }) else {
        panic!()
    };
    let affordable = blueprints.iter().filter(|one| one.cost.affordable).map(|one| &*one.id);
    assert_eq!(BTreeSet::from_iter(affordable), choices.iter().map(|id| &**id).collect());

    run.act(build_on(&run, 1, &choices[1]));
    assert!(run.snapshot().house.unwrap().gift.is_empty());
}

#[test]
fn a_gift_that_is_taken_down_returns_nothing_and_is_not_free_again() {
    let mut run = grown(1);
    let choices = gifts(&run).remove(0);
    run.act(build_on(&run, 1, &choices[0]));
    run.act(Action::TakeDown { plot: 1 });
    assert_eq!(run.state.pack.gems(), 0);
    for kind in &choices {
        assert_eq!(run.refused(build_on(&run, 1, kind)).code, "cannot_pay", "{kind}");
    }
}

#[test]
fn gifts_wait_until_they_are_built_and_never_offer_a_kind_twice() {
    let mut run = grown(4);
    let all = gifts(&run);
    let kinds: BTreeSet<&str> = all.iter().flatten().map(|id| &**id).collect();
    assert!(kinds.len() == 12 && !kinds.contains("hearth"));

    for (plot, choices) in (1..).zip(&all) {
        run.act(build_on(&run, plot, &choices[2]));
    }
    assert!(gifts(&run).is_empty());
}
