//! Vows make a run harder, and only a winner is told of them.

use super::*;
use crate::content::rule::Quantity;
use crate::save::{load_run, save_run};

fn under(vows: &[&str]) -> Run {
    let vows: Vec<Id> = vows.iter().map(|&id| id.into()).collect();
    Run::under_vows(Seed::new("7").unwrap(), 1, &vows).unwrap()
}

fn listed(run: &Run) -> Vec<(String, bool)> {
    let Ok(Answer::Vows { vows }) = run.read(&Query::Vows) else { panic!() };
    vows.into_iter().map(|vow| (vow.id, vow.sworn)).collect()
}

#[test]
fn each_vow_costs_what_it_says_and_outlasts_a_save() {
    type Measure = fn(&State) -> i32;
    let costs: [(&str, Measure, i32, i32); 8] = [
        ("bells", |state| state.own(Quantity::NoticeRange, 5), 5, 7),
        ("breath", |state| state.player.body.stamina, 8, 5),
        ("dusk", |state| state.sight(), 7, 4),
        ("glass", |state| state.damage_to(Who::Player, 3, None), 3, 4),
        ("lean", |state| state.healing(10), 10, 6),
        ("omen", |state| state.terms(&state.content.artifacts.keys()[0], 0).risk / 100, 0, 1),
        ("plainness", |state| state.artifact_places() as i32, 4, 2),
        ("poverty", |state| state.own(Quantity::PackSlots, 12), 12, 8),
    ];
    assert_eq!(costs.len(), Content::builtin().vows.len());
    for (id, measure, without, with) in costs {
        let sworn = load_run(&save_run(&under(&[id]))).unwrap();
        assert_eq!((measure(&under(&[]).state), measure(&sworn.state)), (without, with), "{id}");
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
    assert_eq!(listed(&run).len(), 8);
    let request = crate::text::command(&mut run, "Vows Glass, lean").unwrap().request;
    assert_eq!(
        request,
        Some(crate::text::Request::NewRun {
            seed: None,
            vows: vec!["glass".into(), "lean".into()]
        })
    );
}

#[test]
fn an_unknown_vow_is_refused() {
    let error = Run::under_vows(Seed::new("7").unwrap(), 1, &["silence".into()]).unwrap_err();
    assert_eq!(error.message, "There is no vow called “silence”.");
}
