//! Several profiles on one device, their histories, and the daily seed.

use super::*;
use crate::game::tests::gate::everything_readable;
use crate::profile::{DailyTry, Day, Edit};

const CHRISTMAS: Day = Day(20_812);

fn finish(slot: &mut Slot<Memory>, seed: &str) {
    let mut run = Run::new(Seed::new(seed).unwrap(), 1).unwrap();
    slot.begin(&mut run).unwrap();
    run.step(&Action::Abandon).unwrap();
    slot.store(&mut run, 5).unwrap();
}

/// Gives the current profile a past, a run in progress, and writing of its own.
fn fill(roster: &Roster<Memory>, mark: u32) {
    let mut slot = roster.open();
    slot.today = CHRISTMAS;
    (0..mark % 3).for_each(|_| finish(&mut slot, &CHRISTMAS.seed()));
    let mut run = Run::new(Seed::new(&mark.to_string()).unwrap(), mark % 15 + 1).unwrap();
    slot.begin(&mut run).unwrap();
    for line in [
        format!("note {mark}"),
        format!("alias a{mark} look"),
        format!("prompt {mark}"),
        "explore!".into(),
        "explore!".into(),
    ] {
        crate::text::command(&mut run, &line).unwrap();
        slot.store(&mut run, mark).unwrap();
    }
}

#[test]
fn no_read_of_one_profile_depends_on_another() {
    for mark in 0..4 {
        let reads = [None, Some(10 + mark), Some(20 + mark)].map(|other| {
            let roster = Roster::new(Memory::default(), "test");
            for name in ["Ada", "Bo", "Ada", "Bo"] {
                roster.select(name).unwrap();
                if name == "Ada" {
                    fill(&roster, mark)
                } else {
                    other.into_iter().for_each(|other| fill(&roster, other))
                }
            }
            roster.select(" ada ").unwrap();
            let mut slot = roster.open();
            slot.today = CHRISTMAS;
            let mut run = slot.resume().unwrap().unwrap().run;
            let missing = run.write(Edit::RemoveNote { index: 2 }).unwrap_err();
            (
                everything_readable(&run),
                slot.history().unwrap(),
                slot.profile().clone(),
                slot.has_tried_the_daily(),
                missing,
            )
        });
        assert!(reads[0] == reads[1] && reads[0] == reads[2] && reads[0].2.notes.len() == 2);
    }
}

#[test]
fn profiles_are_named_renamed_and_removed_and_bad_names_are_refused() {
    let memory = Memory::default();
    let roster = Roster::new(memory.clone(), "test");
    let names = || {
        roster
            .profiles(&roster.open())
            .unwrap()
            .into_iter()
            .map(|one| (one.name, one.current))
            .collect::<Vec<_>>()
    };
    assert_eq!(names(), [("Delver".into(), true)]);
    roster.select("<b>Bo</b>").unwrap();
    fill(&roster, 1);
    let refusals = [
        roster.select(" "),
        roster.select(&"x".repeat(25)),
        roster.rename("delver", "<B>bo</B>"),
        roster.remove("<b>Bo</b>", &roster.open()),
        roster.remove("Cy", &roster.open()),
    ];
    assert_eq!(
        refusals.map(|refusal| refusal.unwrap_err().code()),
        ["bad_name", "bad_name", "name_taken", "profile_in_use", "no_such_entry"]
    );
    roster.rename("Delver", "Ada").unwrap();
    roster.select("Ada").unwrap();
    roster.remove("<b>Bo</b>", &roster.open()).unwrap();
    assert_eq!((names(), memory.entries.borrow().len()), (vec![("Ada".into(), true)], 1));
}

#[test]
fn a_damaged_list_of_profiles_loses_none_of_them() {
    let memory = Memory::default();
    let roster = Roster::new(memory.clone(), "test");
    roster.select("Bo").unwrap();
    fill(&roster, 1);
    memory.change("test:roster", |text| text.replace("Bo", "B"));
    roster.select("Delver 1").unwrap();
    assert_eq!(roster.open().profile().notes, ["1"]);
}

#[test]
fn the_first_try_at_a_days_seed_is_the_one_that_counts() {
    let mut slot = Memory::default().slot();
    assert_eq!(CHRISTMAS.seed(), "daily-2026-12-25");
    for (day, seed) in [(0, CHRISTMAS), (0, CHRISTMAS), (1, CHRISTMAS), (1, Day(CHRISTMAS.0 + 1))] {
        slot.today = Day(CHRISTMAS.0 + day);
        finish(&mut slot, &seed.seed());
    }
    let history = slot.history().unwrap();
    assert_eq!(
        history.iter().map(|past| past.daily).collect::<Vec<_>>(),
        [Some(DailyTry::First), None, Some(DailyTry::Again), Some(DailyTry::First)]
    );
    assert_eq!(
        history[3].share,
        concat!(
            "Hollowpack ",
            env!("CARGO_PKG_VERSION"),
            ", daily-2026-12-25, Miner, Standard, first try: Depth 1. ",
            "You gave up the descent. 0 kills in 0 turns. Route: The Drip Halls."
        )
    );
}

#[test]
fn the_latest_thirty_runs_keep_their_story_and_map_and_each_is_entered_once() {
    let mut slot = Memory::default().slot();
    (0..32).for_each(|number| finish(&mut slot, &number.to_string()));
    for depth in [1, 5] {
        let mut run = new_run(depth);
        slot.begin(&mut run).unwrap();
        run.step(&Action::Abandon).unwrap();
        (0..3).for_each(|_| slot.store(&mut run, 0).unwrap());
    }
    let history = slot.history().unwrap();
    assert_eq!(
        (
            history.len(),
            history.iter().take_while(|past| past.keepsake.is_some()).count(),
            &*history[32].seed
        ),
        (33, 30, "0")
    );
    let latest = history[0].keepsake.as_ref().unwrap();
    assert!(
        latest.story == ["Depth 1: You reach The Drip Halls."] && latest.map.terrain.contains(&2)
    );
}

fn listed(roster: &Roster<Memory>, playing: &Slot<Memory>) -> Vec<(String, bool)> {
    roster.profiles(playing).unwrap().into_iter().map(|one| (one.name, one.current)).collect()
}

#[test]
fn a_tab_stays_with_its_profile_when_another_tab_switches() {
    let roster = Roster::new(Memory::default(), "test");
    roster.select("Bea").unwrap();
    let first_tab = roster.open();
    roster.select("Delver").unwrap();

    assert_eq!(listed(&roster, &first_tab), [("Delver".into(), false), ("Bea".into(), true)]);
    assert_eq!(roster.remove("Bea", &first_tab).unwrap_err().code(), "profile_in_use");
    roster.remove("Delver", &first_tab).unwrap();
    assert_eq!(roster.open().name(), first_tab.name());
}

#[test]
fn a_name_that_looks_like_a_taken_one_is_refused() {
    let roster = Roster::new(Memory::default(), "test");
    roster.add("Zoé’s").unwrap();
    for name in ["Zoé’s", "zoe\u{301}'s", "ZOÉ'S\u{200b}", "delver"] {
        assert_eq!(roster.add(name).unwrap_err().code(), "name_taken");
    }
    assert_eq!(roster.rename("Delver", "Zoe\u{301}’s").unwrap_err().code(), "name_taken");
    assert_eq!(roster.add("\u{200b}").unwrap_err().code(), "bad_name");
    assert_eq!(listed(&roster, &roster.open()), [("Delver".into(), true), ("Zoé’s".into(), false)]);
}

#[test]
fn two_stored_names_that_look_alike_can_each_be_played() {
    let memory = Memory::default();
    let names = [(0, "Zoé"), (1, "Zoe\u{301}")];
    let listing = serde_json::json!({ "names": names, "current": 0, "made": 1 });
    memory.set("test:roster", &super::format::ROSTER.encode(&listing)).unwrap();
    let roster = Roster::new(memory, "test");
    for ((_, name), keys) in names.into_iter().zip(["test", "test:1"]) {
        roster.select(name).unwrap();
        assert_eq!(roster.open().name(), keys);
    }
}

#[test]
fn a_run_that_is_not_stored_still_keeps_what_is_written_in_it() {
    let (memory, mut tutorial) = (Memory::default(), new_run(1));
    let mut slot = memory.slot();
    tutorial.write(Edit::AddNote { text: "first".into() }).unwrap();
    memory.fault.replace(Some(StorageError::Full));
    assert_eq!(slot.share_profile(&mut tutorial).unwrap_err().code(), "storage_full");
    memory.fault.replace(None);
    tutorial.write(Edit::AddNote { text: "second".into() }).unwrap();
    slot.share_profile(&mut tutorial).unwrap();

    let mut later = memory.slot();
    assert_eq!(later.profile().notes, ["first", "second"]);
    assert!(later.resume().unwrap().is_none() && later.profile().records.runs == 0);
}
