//! Tests of saving, against storage in memory that can be made to fail.

mod backups;
mod interruptions;
mod profiles;
mod replacing;
mod stored;

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use super::*;
use crate::dice::Seed;
use crate::game::{Action, GameError, Query, Run};

/// Lets a test compare an error by the code that callers of the API are promised.
trait PublicCode: Into<GameError> {
    fn code(self) -> &'static str {
        self.into().code
    }
}

impl<E: Into<GameError>> PublicCode for E {}

#[derive(Clone, Default)]
struct Memory {
    entries: Rc<RefCell<BTreeMap<String, String>>>,
    fault: Rc<RefCell<Option<StorageError>>>,
    /// After this many more changes every write fails, as if the program had been killed.
    changes_left: Rc<Cell<Option<u32>>>,
}

impl Storage for Memory {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        match *self.fault.borrow() {
            Some(StorageError::Blocked) => Err(StorageError::Blocked),
            _ => Ok(self.entries.borrow().get(key).cloned()),
        }
    }

    fn set(&self, key: &str, value: &str) -> Result<(), StorageError> {
        self.fault.borrow().map_or(Ok(()), Err)?;
        self.spend_change()?;
        self.entries.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        self.spend_change()?;
        self.entries.borrow_mut().remove(key);
        Ok(())
    }
}

impl Memory {
    fn spend_change(&self) -> Result<(), StorageError> {
        if let Some(left) = self.changes_left.get() {
            self.changes_left.set(Some(left.checked_sub(1).ok_or(StorageError::Blocked)?));
        }
        Ok(())
    }

    fn slot(&self) -> Slot<Self> {
        Slot::open(self.clone(), "test")
    }

    fn change(&self, key: &str, change: impl Fn(&str) -> String) -> String {
        let changed = change(&self.get(key).unwrap().unwrap());
        self.set(key, &changed).unwrap();
        changed
    }

    fn holds(&self, value: &str) -> bool {
        self.entries.borrow().values().any(|stored| stored == value)
    }
}

fn new_run(depth: u32) -> Run {
    Run::new(Seed::new("save").unwrap(), depth).unwrap()
}

/// Storage that holds a run at turn 2, with turn 1 as its previous save.
fn two_turns_in() -> (Memory, Slot<Memory>, Run) {
    let (memory, mut run) = (Memory::default(), new_run(1));
    let mut slot = memory.slot();
    slot.begin(&mut run).unwrap();
    for _ in 0..2 {
        run.step(&Action::Wait).unwrap();
        slot.store(&mut run, 1).unwrap();
    }
    (memory, slot, run)
}

fn resumed_turn(memory: &Memory) -> Option<(u32, bool)> {
    memory.slot().resume().unwrap().map(|resumed| (resumed.run.snapshot().turn, resumed.fell_back))
}

#[test]
fn a_run_resumes_on_the_same_turn() {
    assert_eq!(resumed_turn(&two_turns_in().0), Some((2, false)));
}

#[test]
fn a_half_written_save_falls_back_to_the_previous_one_and_is_kept() {
    let (memory, ..) = two_turns_in();
    let damaged = memory.change("test:run", |text| text[..500].to_owned());
    assert_eq!(resumed_turn(&memory), Some((1, true)));

    let mut slot = memory.slot();
    let mut run = slot.resume().unwrap().unwrap().run;
    slot.store(&mut run, 1).unwrap();
    assert!(memory.holds(&damaged));
    assert_eq!(resumed_turn(&memory), Some((1, false)));
}

#[test]
fn a_dead_run_is_gone_even_when_storage_is_full() {
    let (memory, mut slot, mut run) = two_turns_in();
    memory.fault.replace(Some(StorageError::Full));
    run.step(&Action::Abandon).unwrap();

    assert_eq!(slot.store(&mut run, 1).unwrap_err().code(), "storage_full");
    assert_eq!(resumed_turn(&memory), None);
}

#[test]
fn a_run_that_fell_back_stays_dead_even_with_no_room_for_the_damaged_save() {
    let (memory, ..) = two_turns_in();
    let damaged = memory.change("test:run", |text| text[..500].to_owned());
    let mut slot = memory.slot();
    let mut run = slot.resume().unwrap().unwrap().run;
    memory.fault.replace(Some(StorageError::Full));
    run.step(&Action::Abandon).unwrap();

    assert_eq!(slot.store(&mut run, 1).unwrap_err().code(), "storage_full");
    assert_eq!(memory.slot().resume().err().unwrap().code(), "damaged_save");
    assert!(memory.holds(&damaged));
}

#[test]
fn when_both_saves_are_damaged_a_new_run_keeps_both() {
    let (memory, ..) = two_turns_in();
    let damaged =
        ["test:run", "test:previous"].map(|key| memory.change(key, |text| text[..500].to_owned()));
    memory.slot().begin(&mut new_run(1)).unwrap();

    assert!(damaged.iter().all(|text| memory.holds(text)));
}

#[test]
fn a_damaged_profile_is_reported_and_does_not_cost_the_run() {
    let (memory, ..) = two_turns_in();
    memory.change("test:profile", |text| text[..50].to_owned());
    memory.fault.replace(Some(StorageError::Full));

    assert!(memory.slot().found_damage());
    assert_eq!(resumed_turn(&memory), Some((2, false)));
}

#[test]
fn records_count_real_runs_and_leave_out_practice() {
    let (memory, mut slot, mut run) = two_turns_in();
    run.step(&Action::Abandon).unwrap();
    slot.store(&mut run, 1).unwrap();
    slot.begin(&mut new_run(9)).unwrap();

    let records = memory.slot().profile().records;
    assert_eq!((records.runs, records.deaths, records.deepest, records.seconds), (1, 1, 1, 3));
}

#[test]
fn the_time_of_a_short_descent_goes_to_its_own_records() {
    let (memory, mut slot, _) = two_turns_in();
    let setup = crate::game::RunSetup { short: true, ..Default::default() };
    let mut run = Run::start(crate::dice::Seed::new("9").unwrap(), &setup).unwrap();
    slot.begin(&mut run).unwrap();
    run.step(&Action::Wait).unwrap();
    slot.store(&mut run, 40).unwrap();

    let profile = memory.slot().profile().clone();
    assert_eq!((profile.records.seconds, profile.short_records.seconds), (2, 40));
}

#[test]
fn the_older_of_two_tabs_may_not_save() {
    let (memory, mut older, mut run) = two_turns_in();
    let mut newer = memory.slot();
    let mut resumed = newer.resume().unwrap().unwrap().run;
    resumed.step(&Action::Wait).unwrap();
    newer.store(&mut resumed, 1).unwrap();

    assert_eq!(older.store(&mut run, 1).unwrap_err().code(), "stale_save");
    assert_eq!(resumed_turn(&memory), Some((3, false)));
}

#[test]
fn a_save_from_a_newer_version_is_left_as_it_is() {
    let (memory, ..) = two_turns_in();
    memory.change("test:run", |text| text.replacen(" 4 ", " 99 ", 1));
    let (mut slot, before) = (memory.slot(), memory.entries.borrow().clone());

    assert_eq!(slot.resume().err().unwrap().code(), "newer_save");
    assert_eq!(slot.begin(&mut new_run(1)).unwrap_err().code(), "newer_save");
    assert_eq!(*memory.entries.borrow(), before);
}

#[test]
fn a_history_of_a_version_that_no_release_wrote_is_set_aside() {
    let (memory, mut slot, mut run) = two_turns_in();
    run.step(&Action::Abandon).unwrap();
    slot.store(&mut run, 1).unwrap();
    let unknown = memory.change("test:history", |text| text.replacen(" 2 ", " 1 ", 1));
    let mut next = new_run(1);
    slot.begin(&mut next).unwrap();
    next.step(&Action::Abandon).unwrap();
    slot.store(&mut next, 1).unwrap();

    assert!(slot.found_damage() && memory.holds(&unknown));
    assert_ne!(memory.get("test:history").unwrap(), Some(unknown));
}

#[test]
fn a_setting_outlives_the_slot_and_holds_for_now_if_storage_is_blocked() {
    let memory = Memory::default();
    memory.slot().set_setting("mirror", "on").unwrap();
    let mut slot = memory.slot();
    memory.fault.replace(Some(StorageError::Blocked));

    assert_eq!(slot.set_setting("zoom", "2").unwrap_err().code(), "storage_blocked");
    assert_eq!(slot.profile().settings.len(), 2);
}

#[test]
fn one_changed_character_is_noticed_and_surrounding_space_is_not() {
    let save = save_run(&new_run(1));
    assert_eq!(
        load_run(&save.replacen("\"health\":20", "\"health\":29", 1)).unwrap_err().code(),
        "damaged_save"
    );
    assert_eq!(save_run(&load_run(&format!("\u{feff} {save}\r\n")).unwrap()), save);
    for junk in ["", "{}", "hollowpack-run", "hollowpack-run 1 00000000 ", "hollowpack-run 0 x y"] {
        assert_eq!(load_run(junk).unwrap_err().code(), "damaged_save");
    }
}

fn leaves(value: &Value, path: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, one)| leaves(one, format!("{path}/{key}"), found))
        }
        Value::Array(list) => {
            list.iter()
                .enumerate()
                .take(3)
                .for_each(|(index, one)| leaves(one, format!("{path}/{index}"), found));
        }
        _ => found.push(path),
    }
}

#[test]
fn a_forged_save_is_refused_or_plays_without_a_panic() {
    let mut run = new_run(8);
    for _ in 0..2_000 {
        match run.snapshot() {
            view if !view.marks.is_empty() => break,
            view => {
                run.step(if view.player.hunted { &Action::Wait } else { &Action::Explore }).unwrap()
            }
        };
    }
    assert!(!run.snapshot().marks.is_empty(), "no fight was found to forge");
    let honest = serde_json::to_value(&run).unwrap();
    let mut paths = vec![];
    leaves(&honest, String::new(), &mut paths);
    let lies = [
        0.into(),
        200.into(),
        (-1).into(),
        i32::MAX.into(),
        u32::MAX.into(),
        Value::from("nothing"),
    ];
    let mut refused = 0;
    for (path, lie) in paths.iter().flat_map(|path| lies.iter().map(move |lie| (path, lie))) {
        let mut forged = honest.clone();
        *forged.pointer_mut(path).unwrap() = lie.clone();
        let json = forged.to_string();
        let Ok(mut run) =
            load_run(&format!("hollowpack-run 4 {:08x} {json}", crc32fast::hash(json.as_bytes())))
        else {
            refused += 1;
            continue;
        };
        for action in [Action::Wait, Action::Explore, Action::Descend] {
            let _ = (run.step(&action), run.snapshot(), run.read(&Query::Journal));
        }
    }
    assert!(refused > paths.len(), "only {refused} forgeries were refused");
}
