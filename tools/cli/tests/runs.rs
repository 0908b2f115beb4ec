//! `hollowpack sim` and `hollowpack registry`, run as a user runs them.
//!
//! Nothing here asks how well a bot does, because any tuning changes that. `tools/bench balance`
//! measures it.

use std::process::Command;
use std::sync::LazyLock;

use hollowpack::content::Content;
use serde_json::Value;

fn json(args: &str) -> Value {
    let output =
        Command::new(env!("CARGO_BIN_EXE_hollowpack")).args(args.split(' ')).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn deaths(totals: &Value) -> u64 {
    totals["deaths_by_depth"]
        .as_object()
        .unwrap()
        .values()
        .map(|count| count.as_u64().unwrap())
        .sum()
}

/// Whole runs are slow, so the tests of the careful bot share these.
static CAREFUL: LazyLock<Value> = LazyLock::new(|| json("sim --bot careful --seeds 1..8 --json"));

/// Plays two seeds from depth 10.
fn late_runs(how: &str) -> Value {
    json(&format!("sim {how} --seeds 1..2 --depth 10 --json"))
}

/// The other ways of playing are compared with these.
static CAREFUL_LATE: LazyLock<Value> = LazyLock::new(|| late_runs("--bot careful"));

fn number(totals: &Value, field: &str) -> u64 {
    totals[field].as_u64().unwrap()
}

/// A bot whose action is refused counts as stuck, so this also shows that none was.
#[track_caller]
fn assert_all_ended(totals: &Value, runs: u64) {
    let ended = number(totals, "wins") + deaths(totals);
    assert_eq!((number(totals, "stuck"), ended), (0, runs), "{totals}");
}

#[test]
fn the_careful_bot_ends_every_run_and_is_never_stuck() {
    assert_all_ended(&CAREFUL, 8);
}

#[test]
fn the_careful_bot_uses_every_part_of_the_game() {
    let gathering = ["crafted", "tool_wear", "gems", "secrets"];
    let artifacts = ["artifacts_kept", "artifacts_broken", "curses"];
    let others = ["structures", "gear_broken", "hired", "barters", "camps_cleared"];
    for field in [&gathering[..], &artifacts, &others].concat() {
        assert!(number(&CAREFUL, field) > 0, "{field}: {}", *CAREFUL);
    }
}

#[test]
fn the_careful_bot_sees_to_its_house_and_its_fishing() {
    for action in ["pick", "grow_pack", "build", "upgrade", "move_structure", "reel"] {
        assert!(CAREFUL["taps_by_action"][action].is_u64(), "{action}: {}", *CAREFUL);
    }
}

#[test]
fn each_way_of_choosing_changes_the_play_and_still_ends_the_run() {
    for how in ["--bot keeper", "--bot breaker", "--bot hardest", "--theme footwork"] {
        let totals = late_runs(how);
        assert_all_ended(&totals, 2);
        assert_ne!(totals["turns"], CAREFUL_LATE["turns"], "{how}");
    }
}

#[test]
fn the_careful_bot_solves_chambers_from_the_snapshot_alone() {
    let (solved, unaided) = (number(&CAREFUL, "chambers"), number(&CAREFUL, "chambers_unaided"));
    let finished_caves = number(&CAREFUL, "sections") - number(&CAREFUL, "runs");
    assert!(solved >= finished_caves, "{}", *CAREFUL);
    // Creatures may spoil a rare chamber so often that the bot asks to be shown.
    assert!(unaided + 1 >= solved, "{}", *CAREFUL);
}

#[test]
fn a_bot_plays_the_same_run_twice() {
    let trace = || json("sim --bot careful --seed 1 --depth 13 --trace");
    assert!(trace() == trace());
}

#[test]
fn the_other_bots_end_their_runs() {
    for bot in ["stander", "casual --gentle", "stepper", "reader", "blind"] {
        assert_all_ended(&json(&format!("sim --bot {bot} --seed 1 --short --json")), 1);
    }
}

#[test]
fn the_careful_bot_takes_the_way_to_a_network_that_is_named() {
    let trace = json("sim --seed 1 --depth 9 --network engine --trace");
    assert!(trace["actions"].as_array().unwrap().iter().any(|one| one["type"] == "take_way"));
}

#[test]
fn the_careful_bot_ends_a_run_with_every_origin() {
    for origin in Content::builtin().origins.keys() {
        assert_all_ended(&json(&format!("sim --origin {origin} --seed 2 --short --json")), 1);
    }
}

#[test]
fn a_seeds_geology_is_a_list_with_the_promised_fields() {
    let table = json("geology --seed Moss --json");
    let rows = table.as_array().unwrap();
    let of = |source: &str| rows.iter().filter(|row| row["source"] == source).count();
    assert_eq!((of("outcrop"), of("pool"), rows.len()), (18, 10, 28));
    for row in rows {
        assert!(
            ["name", "terco", "flavor"]
                .iter()
                .all(|field| row[field].as_str().is_some_and(|text| !text.is_empty()))
        );
        assert!((1..=3).contains(&row["properties"].as_array().unwrap().len()), "{row}");
    }
    assert!(
        table == json("geology --seed moss --json") && table != json("geology --seed fern --json")
    );
}

#[test]
fn a_bot_ends_its_runs_through_commands_alone() {
    assert_all_ended(&json("sim --bot careful --text --seeds 7..8 --json"), 2);
}

#[test]
fn the_random_bot_dies() {
    let totals = json("sim --bot random --seeds 1..8 --json");
    assert_eq!((&totals["runs"], &totals["wins"]), (&8.into(), &0.into()));
    assert!(deaths(&totals) > 0, "{totals}");
}

#[test]
fn the_stored_registry_is_up_to_date() {
    let stored: Value =
        serde_json::from_str(include_str!("../../../content/registry.json")).unwrap();
    assert!(stored == json("registry"), "run `hollowpack registry > content/registry.json`");
}

#[test]
fn the_reckless_bot_is_shown_through_puzzles_and_is_never_stuck() {
    let totals = json("sim --bot reckless --seeds 1..12 --json");
    assert_all_ended(&totals, 12);
    assert!(
        number(&totals, "chambers") > 0 && number(&totals, "chambers_unaided") == 0,
        "{totals}"
    );
}

#[test]
fn every_trick_and_sneaking_changes_the_play_and_still_ends_the_run() {
    let play = |how: &str| json(&format!("sim {how} --seed 1 --short --json"));
    let plain = play("--bot careful");
    let tricks = ["pillar", "doorway", "rest", "hide", "hush"];
    let tricks = tricks.map(|trick| format!("--bot careful --trick {trick}"));
    for how in tricks.iter().map(String::as_str).chain(["--bot sneak"]) {
        let totals = play(how);
        assert_eq!(number(&totals, "stuck"), 0, "{how}: {totals}");
        // Hiding takes taps but no turns, since the cave waits.
        assert_ne!(totals["taps_by_action"], plain["taps_by_action"], "{how}");
    }
}

#[test]
fn slipping_changes_the_play_and_still_ends_the_run() {
    // It takes several fights for one answer in eight to be a slip.
    let casual = late_runs("--bot casual");
    assert_eq!(number(&casual, "stuck"), 0, "{casual}");
    assert_ne!(casual["turns"], CAREFUL_LATE["turns"]);
}

#[test]
fn a_report_has_its_five_plots_and_a_trial_of_every_artifact() {
    let path = format!("{}/report.html", env!("CARGO_TARGET_TMPDIR"));
    let totals = json(&format!(
        "sim --bot reckless --seed 1 --depth 15 --vow glass --each-artifact --json --report {path}"
    ));
    assert_eq!(
        totals["each_artifact"].as_array().unwrap().len(),
        Content::builtin().artifacts.len()
    );
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("<svg").count(), 5);
}
