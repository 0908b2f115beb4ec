//! Generate, verify, retry a bounded number of times, then fall back on a drawn map.

use super::{ForcedCamp, camps};
use std::sync::Arc;

use super::plan::Plan;
use super::recipe::Recipe;
use super::{Cave, Layout, dig, populate, sites, solver};
use crate::content::Content;
use crate::dice::Seed;
use crate::geology::Geology;
use crate::sheet::Sheet;

/// A cave, and what it took to make it.
pub struct Report {
    pub cave: Cave,
    /// How many attempts failed.
    pub retries: u32,
    pub fell_back: bool,
}

/// The section at `depth`, which is 1 or more.
pub fn generate(content: &Content, seed: &Seed, depth: u32) -> Cave {
    generate_with_report(content, seed, depth).cave
}

/// The same, in a run that keeps its own geology, and with a camp perhaps forced.
pub fn generate_in(
    content: &Content,
    geology: &Arc<Geology>,
    seed: &Seed,
    depth: u32,
    forced: &ForcedCamp,
) -> Cave {
    inhabited(Recipe::in_geology(content, geology.clone(), seed, depth), forced).cave
}

pub fn generate_with_report(content: &Content, seed: &Seed, depth: u32) -> Report {
    inhabited(Recipe::new(content, seed, depth), &ForcedCamp::default())
}

/// Camps are pitched in a cave that is already sound, so a forced one cannot change which attempt that is.
fn inhabited(recipe: Recipe, forced: &ForcedCamp) -> Report {
    let mut report = first_sound(recipe.clone(), attempt);
    if let Some(cave) =
        camps::pitched(&report.cave, &recipe, forced).filter(|cave| solver::solve(cave).is_ok())
    {
        report.cave = cave;
    }
    report
}

pub(super) fn first_sound(
    mut recipe: Recipe,
    mut make: impl FnMut(&Recipe) -> Option<Cave>,
) -> Report {
    while recipe.attempt < recipe.caves.fallback.after_attempts {
        if let Some(cave) = make(&recipe).filter(|cave| solver::solve(cave).is_ok()) {
            return Report { cave, retries: recipe.attempt, fell_back: false };
        }
        recipe.attempt += 1;
    }
    Report { cave: fallback(&recipe), retries: recipe.attempt, fell_back: true }
}

fn attempt(recipe: &Recipe) -> Option<Cave> {
    let mut plan = Plan::choose(recipe, &mut recipe.dice("maze"))?;
    plan.add_branches(recipe, &mut recipe.dice("branches"))?;
    Some(stock(dig::dig(&plan, recipe)?, recipe)).filter(|cave| shows_every_resource(cave, recipe))
}

/// A small cave may have had no room for one of them.
fn shows_every_resource(cave: &Cave, recipe: &Recipe) -> bool {
    let mut local = recipe.geology.at_depth(recipe.likeness);
    local.all(|(index, _)| cave.population.sites.iter().any(|site| site.resource == index))
}

fn stock(mut layout: Layout, recipe: &Recipe) -> Cave {
    let sites = sites::set(&mut layout, recipe);
    let population = populate::populate(&layout, sites, recipe);
    layout.write_signs(recipe.content, &population);
    Cave { layout, population }
}

fn fallback(recipe: &Recipe) -> Cave {
    let sheet =
        Sheet::draw(&recipe.caves.fallback.rows, &[]).expect("the tests solve the fallback");
    stock(Cave::from_sheet(recipe.content, &sheet, recipe.likeness).layout, recipe)
}
