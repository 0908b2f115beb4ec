//! What each Artifact, curse and structure level does, as a table of small scenes.
//!
//! A row is `gifts | map | script | measure | without → with`. The scene is played twice: once with
//! its first gift left out, and once whole.

mod artifacts;
mod cards;
mod curses;
pub mod stage;
mod structures;
mod together;

use std::collections::BTreeSet;

use stage::measured;

fn rows(table: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    table
        .lines()
        .filter(|line| !line.trim().is_empty())
        .map(|line| line.split('|').map(str::trim).collect())
}

/// Returns the gifts that were tried.
fn check(table: &'static str) -> BTreeSet<String> {
    let mut faults = vec![];
    for row in rows(table) {
        let gifts: Vec<_> = row[0].split(' ').collect();
        let [without, with] =
            [&gifts[1..], &gifts].map(|gifts| measured(gifts, row[1], row[2], row[3]));
        if format!("{without} → {with}") != row[4] || without == with {
            faults.push(format!("{}: it was {without} → {with}", row.join(" | ")));
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
    rows(table).map(|row| row[0].split(' ').next().unwrap().to_owned()).collect()
}
