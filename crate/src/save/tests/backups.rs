//! A profile is carried from one device to another.

use super::*;
use crate::profile::{DailyTry, Day};

/// A backup of a profile with one finished run, and another at turn 1.
fn backup() -> Backup {
    let (_, mut slot, mut run) = two_turns_in();
    run.step(&Action::Abandon).unwrap();
    slot.store(&mut run, 1).unwrap();
    let mut run = new_run(1);
    run.step(&Action::Wait).unwrap();
    slot.begin(&mut run).unwrap();
    Backup { run: Some(save_run(&run)), ..slot.backup().unwrap() }
}

#[test]
fn a_backup_becomes_a_new_profile_beside_the_others() {
    let (memory, ..) = two_turns_in();
    let (roster, backup) = (Roster::new(memory.clone(), "test"), backup());
    assert_eq!(roster.restore("delver", &backup).unwrap_err().code(), "name_taken");
    roster.restore("Ada", &backup).unwrap();
    roster.select("Ada").unwrap();

    let mut slot = roster.open();
    let run = Some(save_run(&slot.resume().unwrap().unwrap().run));
    assert_eq!(Backup { run, ..slot.backup().unwrap() }, backup);
    assert_eq!(resumed_turn(&memory), Some((2, false)));
}

#[test]
fn a_backup_with_one_bad_part_stores_nothing() {
    let (memory, good) = (Memory::default(), backup());
    let roster = Roster::new(memory.clone(), "test");
    let bad = [
        Backup { profile: good.profile.replacen(" 1 ", " 99 ", 1), ..good.clone() },
        Backup { history: good.history[..60].to_owned(), ..good.clone() },
        Backup { run: Some(good.profile.clone()), ..good.clone() },
    ];

    let refusals = bad.map(|backup| roster.restore("Ada", &backup).unwrap_err().code());
    assert_eq!(refusals, ["newer_save", "damaged_save", "damaged_save"]);
    assert!(memory.entries.borrow().is_empty());
}

#[test]
fn a_backup_takes_the_name_of_a_profile_that_was_never_used() {
    let memory = Memory::default();
    let roster = Roster::new(memory.clone(), "test");
    memory.slot().begin(&mut new_run(1)).unwrap();

    assert_eq!(roster.import("Delver", &backup(), false).unwrap(), "Delver");
    assert_eq!(roster.profiles(&roster.open()).unwrap().len(), 1);
    assert_eq!(roster.open().history().unwrap().len(), 1);
    assert_eq!(roster.import("Delver", &backup(), false).unwrap(), "Delver 2");
}

#[test]
fn with_eight_profiles_one_can_be_replaced_and_an_interruption_loses_neither() {
    for changes in 0.. {
        let (memory, ..) = two_turns_in();
        let roster = Roster::new(memory.clone(), "test");
        (1..8).for_each(|number| roster.add(&number.to_string()).unwrap());
        assert_eq!(roster.vacancy("delver").unwrap(), Vacancy { is_taken: true, name: None });
        assert_eq!(
            roster.import("Delver", &backup(), false).unwrap_err().code(),
            "too_many_profiles"
        );

        memory.changes_left.set(Some(changes));
        let is_whole = roster.import("Delver", &backup(), true).is_ok();
        let turn = roster.open().resume().unwrap().unwrap().run.snapshot().turn;
        assert_eq!(roster.profiles(&roster.open()).unwrap().len(), 8);
        assert!(turn == 1 || !is_whole);
        if is_whole {
            break;
        }
    }
}

#[test]
fn restoring_a_profile_gives_no_second_first_try() {
    let day = Day(20_812);
    for (is_under_way, replace) in [(false, true), (false, false), (true, true), (true, false)] {
        let roster = Roster::new(Memory::default(), "test");
        let (mut slot, mut run) =
            (roster.open(), Run::new(Seed::new(&day.seed()).unwrap(), 1).unwrap());
        slot.today = day;
        let mut backup = slot.backup().unwrap();
        slot.begin(&mut run).unwrap();
        if is_under_way {
            backup = Backup { run: Some(save_run(&run)), ..slot.backup().unwrap() };
        }
        run.step(&Action::Abandon).unwrap();
        slot.store(&mut run, 1).unwrap();

        roster.select(&roster.import("Delver", &backup, replace).unwrap()).unwrap();
        let mut restored = roster.open();
        restored.today = day;
        assert!(restored.has_tried_the_daily());
        assert_eq!(restored.profile().daily, is_under_way.then_some(DailyTry::Again));
    }
}

#[test]
fn a_daily_try_that_has_only_just_begun_is_something_to_lose() {
    let roster = Roster::new(Memory::default(), "test");
    let mut slot = roster.open();
    slot.begin(&mut Run::new(Seed::new(&slot.today.seed()).unwrap(), 1).unwrap()).unwrap();

    assert!(roster.vacancy("Delver").unwrap().is_taken);
}
