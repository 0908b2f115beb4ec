//! One run takes the place of another, or of a copy of itself.

use super::*;
use crate::profile::{DailyTry, Day};

const TODAY: Day = Day(20_812);

/// A slot with the day's first try in it, three turns in.
fn daily_under_way() -> (Memory, Slot<Memory>, Run) {
    let (memory, mut run) = (Memory::default(), daily());
    let mut slot = memory.slot();
    slot.today = TODAY;
    slot.begin(&mut run).unwrap();
    play(&mut slot, &mut run, &[Action::Wait, Action::Wait, Action::Wait]);
    (memory, slot, run)
}

fn daily() -> Run {
    Run::new(Seed::new(&TODAY.seed()).unwrap(), 1).unwrap()
}

fn play(slot: &mut Slot<Memory>, run: &mut Run, actions: &[Action]) {
    for action in actions {
        run.step(action).unwrap();
        slot.store(run, 1).unwrap();
    }
}

fn import(slot: &mut Slot<Memory>, save: &str) -> Run {
    let mut run = load_run(save).unwrap();
    slot.start(&run, Origin::Loaded).unwrap();
    slot.store(&mut run, 0).unwrap();
    run
}

/// The number of runs in the records, and which try each past run was, the latest first.
fn record(slot: &Slot<Memory>) -> (u32, Vec<Option<DailyTry>>) {
    (slot.profile().records.runs, slot.history().unwrap().iter().map(|past| past.daily).collect())
}

#[test]
fn a_replaced_run_goes_into_the_history_and_is_no_death() {
    let (_, mut slot, _) = daily_under_way();
    slot.begin(&mut new_run(1)).unwrap();

    assert_eq!(
        slot.history().unwrap()[0].share,
        concat!(
            "Hollowpack ",
            env!("CARGO_PKG_VERSION"),
            ", daily-2026-12-25, Miner, Standard, first try: Depth 1. ",
            "You left it for another run. 0 kills in 3 turns. Route: The Drip Halls."
        )
    );
    assert_eq!(
        (record(&slot), slot.profile().records.deaths),
        ((2, vec![Some(DailyTry::First)]), 0)
    );
}

#[test]
fn a_new_run_on_the_same_seed_is_another_try() {
    let (_, mut slot, _) = daily_under_way();
    let mut again = daily();
    slot.begin(&mut again).unwrap();
    play(&mut slot, &mut again, &[Action::Abandon]);

    assert_eq!(record(&slot), (2, vec![Some(DailyTry::Again), Some(DailyTry::First)]));
}

#[test]
fn your_own_run_comes_back_as_the_same_try_and_counts_once() {
    let (_, mut slot, mut run) = daily_under_way();
    let export = save_run(&run);
    play(&mut slot, &mut run, &[Action::Explore]);
    let mut back = import(&mut slot, &export);
    play(&mut slot, &mut back, &[Action::Abandon]);

    assert_eq!(record(&slot), (1, vec![Some(DailyTry::First)]));
}

#[test]
fn a_run_that_was_replaced_takes_its_entry_back_even_on_a_later_day() {
    let (_, mut slot, run) = daily_under_way();
    slot.begin(&mut new_run(1)).unwrap();
    slot.today = Day(TODAY.0 + 1);
    let mut back = import(&mut slot, &save_run(&run));
    assert_eq!(record(&slot), (2, vec![None]));
    play(&mut slot, &mut back, &[Action::Abandon]);

    assert_eq!(record(&slot), (2, vec![Some(DailyTry::First), None]));
}

#[test]
fn an_export_of_a_run_that_has_since_died_is_a_later_try() {
    let (_, mut slot, mut run) = daily_under_way();
    let export = save_run(&run);
    play(&mut slot, &mut run, &[Action::Abandon]);
    let mut back = import(&mut slot, &export);
    play(&mut slot, &mut back, &[Action::Abandon]);

    assert_eq!(record(&slot), (2, vec![Some(DailyTry::Again), Some(DailyTry::First)]));
}

#[test]
fn a_win_counts_once_however_often_it_is_imported() {
    let won = include_str!("../../../../tests/saves/run-1-won.txt");
    let mut slot = Memory::default().slot();
    import(&mut slot, won);
    import(&mut slot, won);
    slot.begin(&mut new_run(9)).unwrap();
    let mut run = import(&mut slot, won);
    play(&mut slot, &mut run, &[Action::GoDeeper]);
    slot.begin(&mut new_run(9)).unwrap();

    let history = slot.history().unwrap();
    assert_eq!((record(&slot), slot.profile().records.wins), ((1, vec![None]), 1));
    assert!(history[0].won && history[0].depth == run.snapshot().depth);
}

#[test]
fn a_replacement_that_storage_refuses_for_a_while_enters_each_run_once() {
    for changes in 0.. {
        let (memory, mut slot, _) = daily_under_way();
        let mut next = new_run(1);
        memory.changes_left.set(Some(changes));
        let is_started = slot.start(&next, Origin::New).is_ok();
        let is_whole = is_started && slot.store(&mut next, 0).is_ok();
        memory.changes_left.set(None);
        if !is_started {
            slot.start(&next, Origin::New).unwrap();
        }
        play(&mut slot, &mut next, &[Action::Abandon]);

        assert_eq!(record(&slot), (2, vec![None, Some(DailyTry::First)]), "after {changes}");
        if is_whole {
            break;
        }
    }
}
