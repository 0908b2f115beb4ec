//! A profile is carried from one device to another.

use super::*;

/// Of a profile with one finished run, and another at turn 1.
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
    assert_eq!(roster.restore("delver", &backup).unwrap_err().code, "name_taken");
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

    let refusals = bad.map(|backup| roster.restore("Ada", &backup).unwrap_err().code);
    assert_eq!(refusals, ["newer_save", "damaged_save", "damaged_save"]);
    assert!(memory.entries.borrow().is_empty());
}
