//! Vows make a run harder, and only a winner is told of them.

use super::*;
use crate::content::Id;
use crate::save::{load_run, save_run};

fn under(vows: &[&str]) -> Run {
    let vows: Vec<Id> = vows.iter().map(|&id| id.into()).collect();
    Run::start(Seed::new("7").unwrap(), &RunSetup { vows, ..RunSetup::default() }).unwrap()
}

fn listed(run: &Run) -> Vec<(String, bool)> {
    let Ok(Answer::Vows { vows }) = run.read(&Query::Vows) else { panic!() };
    vows.into_iter().map(|vow| (vow.id, vow.sworn)).collect()
}

#[test]
fn every_vow_outlasts_a_save() {
    for id in Content::builtin().vows.keys() {
        let run = under(&[id]);
        let loaded = load_run(&save_run(&run)).unwrap();
        assert_eq!(listed(&loaded), [(id.to_string(), true)]);
        assert_eq!(loaded.snapshot(), run.snapshot(), "{id}");
    }
}

#[test]
fn the_rest_are_listed_and_can_be_sworn_only_after_a_win() {
    let mut run = under(&["dusk"]);
    run.act(Action::Abandon);
    assert_eq!(listed(&run), [("dusk".into(), true)]);
    let refusal = crate::text::command(&mut run, "vows glass").unwrap_err();
    assert_eq!(refusal.message, "A win opens the vows.");

    let mut winner = Profile::default();
    winner.records.wins = 1;
    run.set_profile(winner);
    assert_eq!(listed(&run).len(), Content::builtin().vows.len());
    let request = crate::text::command(&mut run, "Vows Glass, lean").unwrap().request;
    assert_eq!(
        request,
        Some(crate::text::Request::NewRun {
            origin: None,
            short: false,
            gentle: false,
            seed: None,
            vows: vec!["glass".into(), "lean".into()]
        })
    );
}

#[test]
fn an_unknown_vow_is_refused() {
    let setup = RunSetup { vows: vec!["silence".into()], ..RunSetup::default() };
    let error = Run::start(Seed::new("7").unwrap(), &setup).unwrap_err();
    assert_eq!(error.message, "There is no vow called “silence”.");
}

#[test]
fn a_gentle_run_has_more_health_and_food_and_its_result_says_so() {
    let start = |gentle| {
        Run::start(Seed::new("7").unwrap(), &RunSetup { gentle, ..RunSetup::default() }).unwrap()
    };
    let (standard, mut gentle) = (start(false), start(true));
    assert_eq!((standard.health(), standard.count_of("hardtack")), (20, 2));
    assert_eq!((gentle.health(), gentle.count_of("hardtack")), (35, 4));
    assert!(!gentle.is_same_descent(&standard));

    gentle = crate::save::load_run(&crate::save::save_run(&gentle)).unwrap();
    assert_eq!(gentle.snapshot().player.max_health, 35);
    gentle.act(Action::Abandon);
    let entry = gentle.history_entry(crate::profile::Day::of_unix_time(0)).unwrap();
    let share = PastRunView::of(gentle.content(), entry).share;
    assert!(share.contains(", seed 7, Delver, Gentle: "), "{share}");
}
