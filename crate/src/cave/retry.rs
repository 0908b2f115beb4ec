//! Lets only caves that the solver passes reach the player.

use super::model::Cave;
use super::solver;
use super::spec::Spec;
use super::steps::dig::Dug;
use super::steps::{encounters, populate, sites};
use crate::sheet::Sheet;

/// A generated cave, and what it took to make it.
pub struct GenerationReport {
    pub cave: Cave,
    /// How many attempts failed.
    pub retries: u32,
    /// Whether every attempt failed, so that the cave is the fallback map.
    pub fell_back: bool,
}

/// Calls `make` with one attempt after another until the solver passes its cave. The attempts are
/// bounded, and after the last the fallback map is used.
pub fn first_solvable(spec: &Spec, make: impl Fn(&Spec) -> Option<Cave>) -> GenerationReport {
    let attempts = spec.caves.fallback.after_attempts;
    for attempt in 0..attempts {
        let cave = make(&spec.for_attempt(attempt));
        if let Some(cave) = cave.filter(|cave| solver::solve(cave).is_ok()) {
            return GenerationReport { cave, retries: attempt, fell_back: false };
        }
    }
    let cave = fallback(&spec.for_attempt(attempts));
    GenerationReport { cave, retries: attempts, fell_back: true }
}

/// Tries `change` on a copy of a solvable cave, and keeps the copy if the solver passes it too.
/// `change` returns whether it did anything, and must leave the puzzle chambers alone.
pub fn keep_if_solvable(cave: &mut Cave, change: impl FnOnce(&mut Cave) -> bool) {
    let mut copy = cave.clone();
    if change(&mut copy) && solver::solve_all_but_boards(&copy).is_ok() {
        *cave = copy;
    }
}

/// The map drawn in content/caves.toml, populated like any other.
fn fallback(spec: &Spec) -> Cave {
    let sheet = Sheet::draw(&spec.caves.fallback.rows, &[]).expect("the tests solve the fallback");
    let mut dug = Dug::plain(Cave::from_sheet(spec.content, &sheet, spec.network).layout);
    let mut population = encounters::stage_what_fits(&mut dug, spec);
    population.sites = sites::place_what_fits(&mut dug, spec);
    populate::populate(dug, population, spec)
}
