//! Sets of Artifacts and structures that share a theme.

use super::*;
use crate::content::rule::Ability;
use crate::save::{load_run, save_run};

const SHOVING: [&str; 3] = ["wasp_in_amber", "cracked_bell", "thunder_jar"];

/// The set of Shoving is the only thing in these tests that grants this.
fn has_the_set(run: &Run) -> bool {
    run.state.rulebook().grants(Ability::PushHeavy)
}

fn progress(run: &Run) -> (String, usize, usize) {
    let fullest = run.snapshot().themes.remove(0);
    (fullest.id, fullest.count, fullest.needed)
}

#[test]
fn the_third_of_a_theme_completes_its_set_and_breaking_one_undoes_it() {
    let mut run = scene("@").artifacts(&SHOVING[..2]).start();
    assert_eq!((progress(&run), has_the_set(&run)), (("shoving".into(), 2, 3), false));

    run.state.phase = RunPhase::Choosing { offer: vec![SHOVING[2].into()] };
    let events = run.act(Action::Pick { index: Some(0) });
    assert!(said(&events).iter().any(|line| line.contains("Shoving")), "{events:?}");
    let mut run = load_run(&save_run(&run)).unwrap();
    assert_eq!((progress(&run), has_the_set(&run)), (("shoving".into(), 3, 3), true));

    run.act(Action::BreakArtifact { index: 0 });
    assert!(!has_the_set(&run));
}

#[test]
fn a_structure_counts_towards_a_set_from_the_level_that_has_the_theme() {
    let mut run = scene("@").artifacts(&SHOVING[..2]).start();
    run.furnish(&[("still", 1)]);
    *run.state.pack.gems_mut() = 99;
    run.act(Action::ClimbIn);
    assert!(!has_the_set(&run));

    run.act(Action::Upgrade { plot: 0 });
    assert!(has_the_set(&run));
    run.act(Action::TakeDown { plot: 0 });
    assert!(!has_the_set(&run));
}
