//! The descent of five caves.

use super::*;
use crate::profile::Records;
use crate::save::{load_run, save_run};

fn short() -> RunSetup {
    RunSetup { short: true, ..RunSetup::default() }
}

#[test]
fn it_is_five_caves_with_no_waystation_and_a_win_that_has_records_of_its_own() {
    let mut run = descent(1, short());
    let mut depths = vec![];
    while run.state.is_playing() {
        let view = run.snapshot();
        depths.push(view.depth);
        assert_eq!((view.place.section as usize, view.place.waystation), (depths.len(), None));
        assert_eq!(view.place.last, depths.len() == 5);
        assert_eq!(run.state.section.layout.ways.is_empty(), view.place.last);
        assert_eq!(
            run.state.route.caves.last().unwrap().has_guardian(run.content()),
            view.depth.is_multiple_of(3)
        );
        run.go_down(Action::Descend);
    }
    assert_eq!((run.snapshot().phase, &depths), (Phase::Won, &run.content().tuning.short.depths));
    assert_eq!(run.refused(Action::GoDeeper).code, "run_over");

    let mut profile = Profile::default();
    profile.add(run.report());
    let won = Records { runs: 1, wins: 1, deepest: depths[4], ..Records::default() };
    assert_eq!((profile.records, profile.short_records), (Records::default(), won));
    let past = PastRunView::of(run.content(), run.history_entry(Day::default()).unwrap());
    assert!(
        past.short && past.share.contains("Delver, short descent, Standard: Won, with"),
        "{}",
        past.share
    );
}

#[test]
fn each_stop_at_home_has_two_picks_from_different_offers() {
    let mut run = descent(1, short());
    run.skip_to_the_exit();
    run.act(Action::Descend);
    let first = run.snapshot().offer;

    run.act(Action::ChooseArtifact { index: Some(0) });
    let mut run = load_run(&save_run(&run)).unwrap();
    let second = run.snapshot().offer;
    assert!(second.len() == 3 && second.iter().all(|new| first.iter().all(|old| old.id != new.id)));
    assert_eq!(run.refused(Action::Descend).code, "must_choose");

    run.act(Action::ChooseArtifact { index: Some(0) });
    assert_eq!((run.snapshot().phase, run.snapshot().artifacts.len()), (Phase::Playing, 2));
}

#[test]
fn it_cannot_begin_deeper() {
    let error = Run::start(Seed::new("1").unwrap(), &RunSetup { depth: 3, ..short() }).unwrap_err();
    assert_eq!(error.message, "A short descent always starts at depth 1.");
}
