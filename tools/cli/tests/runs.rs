//! `hollowpack sim` and `hollowpack registry`, run as a user runs them.

use std::process::Command;
use std::sync::LazyLock;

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

fn number(totals: &Value, field: &str) -> u64 {
    totals[field].as_u64().unwrap()
}

#[test]
fn the_careful_bot_wins_some_runs_and_is_never_stuck() {
    let (totals, wins) = (&*CAREFUL, number(&CAREFUL, "wins"));
    assert!(wins > 0, "{totals}");
    assert_eq!((number(totals, "stuck"), wins + deaths(totals)), (0, 8), "{totals}");
}

#[test]
fn the_careful_bot_gathers_crafts_keeps_breaks_and_builds_about_half_a_house() {
    let totals = &*CAREFUL;
    for (field, least) in [
        ("crafted", 80),
        ("tool_wear", 80),
        ("artifacts_kept", 16),
        ("artifacts_broken", 32),
        ("curses", 4),
    ] {
        assert!(number(totals, field) >= least, "{field}: {totals}");
    }
    let a_whole_run = number(totals, "gems") * 15 / number(totals, "sections");
    assert!(
        (35..=65).contains(&(a_whole_run * 100 / number(totals, "whole_house_gems"))),
        "{totals}"
    );
    assert!(totals["houses"].as_object().unwrap().len() >= 6, "most houses differ: {totals}");
}

#[test]
fn the_careful_bot_hires_trades_and_clears_camps() {
    for (field, least) in [("hired", 8), ("barters", 4), ("camps_cleared", 16)] {
        assert!(number(&CAREFUL, field) >= least, "{field}: {}", *CAREFUL);
    }
}

#[test]
fn stepping_and_striking_alone_costs_at_least_twice_the_health() {
    let (all, limited) = (&*CAREFUL, &json("sim --bot stepper --seeds 1..8 --json"));
    // Depth for depth, since only the careful bot lives to meet the hardest blows.
    let in_two_networks = |totals: &Value| -> u64 {
        let depths = (1..=6).map(|depth| &totals["by_depth"][depth.to_string()]);
        depths.map(|all| number(all, "health_lost") * 100 / number(all, "runs")).sum()
    };
    assert!(in_two_networks(limited) >= 2 * in_two_networks(all), "{all} {limited}");
    assert!(all["moves"].as_object().unwrap().len() >= 10, "{all}");
}

#[test]
fn reading_sites_gets_half_as_much_again_of_a_wanted_property_for_its_wear() {
    let [reader, blind] = ["reader", "blind"]
        .map(|bot| json(&format!("sim --bot {bot} --want tough --seeds 1..4 --json")));
    let for_a_thousand_uses = |totals: &Value| {
        totals["gathered"]["tough"].as_u64().unwrap() * 1000 / totals["tool_wear"].as_u64().unwrap()
    };
    assert!(
        for_a_thousand_uses(&reader) * 2 >= for_a_thousand_uses(&blind) * 3,
        "{reader} {blind}"
    );
}

#[test]
fn a_seeds_geology_is_a_list_with_the_promised_fields() {
    let table = json("geology --seed Moss --json");
    let rows = table.as_array().unwrap();
    let of = |source: &str| rows.iter().filter(|row| row["source"] == source).count();
    assert_eq!((of("outcrop"), of("pool"), rows.len()), (12, 10, 22));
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
fn a_bot_wins_a_run_through_commands_alone() {
    let totals = json("sim --bot careful --text --seeds 7..8 --json");
    assert!(number(&totals, "wins") > 0 && number(&totals, "stuck") == 0, "{totals}");
}

#[test]
fn the_careful_bot_leaves_a_summoner_whose_creatures_its_companion_keeps_killing() {
    let totals = json("sim --bot careful --seed 171 --json");
    assert_eq!(number(&totals, "stuck"), 0, "{totals}");
}

#[test]
fn a_bot_that_dodges_out_of_a_rooted_guardians_sight_rests_and_returns() {
    for run in ["--bot breaker --seed 10133", "--bot idler --seed 10059"] {
        let totals = json(&format!("sim {run} --json"));
        assert_eq!(number(&totals, "stuck"), 0, "{totals}");
    }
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
fn the_careful_bot_gets_past_a_summoner_whose_brood_keeps_fouling_the_way() {
    let totals = json("sim --bot careful --seed 30102 --json");
    assert_eq!(number(&totals, "stuck"), 0, "{totals}");
}

#[test]
fn the_reckless_bot_dies_early_and_is_never_stuck() {
    let totals = json("sim --bot reckless --seeds 1..12 --json");
    assert_eq!(deaths(&totals), 12, "{totals}");
    let died_at = |depth: u32| totals["deaths_by_depth"][depth.to_string()].as_u64().unwrap_or(0);
    assert!((2..=6).map(died_at).sum::<u64>() > 6, "{totals}");
}

#[test]
fn every_trick_and_gait_changes_the_play_and_still_ends_the_run() {
    let last_caves = |how: &str| json(&format!("sim {how} --seed 1 --depth 13 --json"));
    let plain = last_caves("--bot careful");
    let tricks = ["pillar", "doorway", "rest", "hide", "hush"];
    let tricks = tricks.map(|trick| format!("--bot careful --trick {trick}"));
    for how in tricks.iter().map(String::as_str).chain(["--bot sneak"]) {
        let totals = last_caves(how);
        assert_eq!(number(&totals, "stuck"), 0, "{how}: {totals}");
        assert_ne!(totals["turns"], plain["turns"], "{how}");
    }
}

#[test]
fn a_report_has_its_five_plots_and_a_trial_of_every_artifact() {
    let path = format!("{}/report.html", env!("CARGO_TARGET_TMPDIR"));
    let totals = json(&format!(
        "sim --bot reckless --seed 1 --depth 15 --vow glass --each-artifact --json --report {path}"
    ));
    assert_eq!(totals["each_artifact"].as_array().unwrap().len(), 60);
    assert_eq!(std::fs::read_to_string(path).unwrap().matches("<svg").count(), 5);
}
