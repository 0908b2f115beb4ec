//! `hollowpack sim` and `hollowpack registry`, run as a user runs them.

use std::process::Command;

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

#[test]
fn the_careful_bot_wins_some_runs_and_is_never_stuck() {
    let totals = json("sim --bot careful --seeds 1..10 --json");
    let wins = totals["wins"].as_u64().unwrap();

    assert!(wins > 0, "{totals}");
    assert_eq!((&totals["stuck"], wins + deaths(&totals)), (&0.into(), 10), "{totals}");
}

#[test]
fn stepping_and_striking_alone_costs_at_least_twice_the_health() {
    let [all, limited] =
        ["careful", "stepper"].map(|bot| json(&format!("sim --bot {bot} --seeds 21..26 --json")));
    let a_section = |totals: &Value| {
        totals["health_lost"].as_i64().unwrap() * 100 / totals["sections"].as_i64().unwrap()
    };

    assert!(a_section(&limited) >= 2 * a_section(&all), "{all} {limited}");
    assert!(all["moves"].as_object().unwrap().len() >= 10, "{all}");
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
