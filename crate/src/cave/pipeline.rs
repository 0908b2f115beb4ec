//! Generates a cave, by running the steps in order.

use super::model::Cave;
use super::puzzles_and_places;
use super::request::CaveRequest;
use super::retry::{GenerationReport, first_solvable, keep_if_solvable};
use super::steps::{branches, camps, dig, encounters, plan, populate, scenery, sites, vault};

/// The cave for `request`. Equal requests give equal caves.
pub fn generate(request: &CaveRequest) -> Cave {
    generate_with_report(request).cave
}

/// The cave for `request`, and how many attempts it took.
pub fn generate_with_report(request: &CaveRequest) -> GenerationReport {
    let spec = puzzles_and_places::roll(request);
    // A step that finds no room returns `None`, and the next attempt starts again with other dice.
    let mut report = first_solvable(&spec, |spec| {
        let mut plan = plan::main_route(spec)?;
        branches::add(&mut plan, spec)?;
        let mut dug = dig::dig(&plan, spec)?;
        let mut population = encounters::stage_all(&mut dug, spec)?;
        population.sites = sites::place_all(&mut dug, spec)?;
        scenery::place(&mut dug, &mut population, spec)?;
        Some(populate::populate(dug, population, spec))
    });
    // These come after the retries, so that forcing a camp cannot change which attempt is kept.
    // Both always run, and each returns whether it changed the cave.
    keep_if_solvable(&mut report.cave, |cave| vault::add(cave, &spec) | camps::add(cave, &spec));
    report
}
