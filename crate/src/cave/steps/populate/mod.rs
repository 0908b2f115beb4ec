//! Fills a finished layout with items, traps and lone creatures, and writes the signs.

mod creatures;
mod items;
mod strongboxes;
mod traps;

use crate::cave::model::{Cave, EncounterPlace, Layout, Population, Region};
use crate::cave::neighbourhood;
use crate::cave::spec::Spec;
use crate::cave::steps::dig::Dug;
use crate::dice::Dice;
use crate::grid::Pos;
use crate::terrain::Terrain;

/// What a side branch is meant to hold.
#[derive(Clone, Copy)]
struct BranchContents {
    /// The branch's innermost area.
    area: usize,
    treasure: bool,
    is_guarded: bool,
}

/// A population that is being placed. Each file of this module adds one kind of thing.
struct Populator<'a> {
    spec: &'a Spec<'a>,
    dug: &'a Dug,
    layout: &'a Layout,
    /// For each area, the chamber floor that nothing has taken yet.
    spots: Vec<Vec<Pos>>,
    /// The areas of the main route, but for those that are set apart.
    route: Vec<usize>,
    /// The side branches, but for a flood's.
    branches: Vec<BranchContents>,
    population: Population,
}

/// Adds to the `population` that the encounters and sites have begun. Lone creatures come last, so
/// that adding a kind to content/ moves nothing else.
pub fn populate(dug: Dug, population: Population, spec: &Spec) -> Cave {
    let Dug { layout, purposes, .. } = &dug;
    let is_on_route = |&index: &usize| {
        let area = &layout.areas[index];
        purposes[index].is_shared()
            && area.branch.is_none()
            && matches!(area.region, Region::Start | Region::Lock(_))
    };
    let mut populator = Populator {
        spec,
        dug: &dug,
        layout,
        spots: free_spots(layout, &population),
        route: (0..layout.areas.len()).filter(is_on_route).collect(),
        branches: roll_branch_contents(layout, &population, spec),
        population,
    };
    populator.add_strongboxes(&mut spec.dice("strongboxes"));
    populator.add_items(&mut spec.dice("items"));
    populator.add_forage(&mut spec.dice("forage"));
    populator.add_traps(&mut spec.dice("traps"));
    populator.add_lone_creatures(&mut spec.dice("creatures"));
    let population = populator.population;
    let mut cave = Cave { layout: dug.layout, population };
    cave.write_signs(spec.content);
    cave
}

fn free_spots(layout: &Layout, population: &Population) -> Vec<Vec<Pos>> {
    let mut spots = vec![vec![]; layout.areas.len()];
    let rows = layout.terrain.cells().chunks(layout.terrain.width() as usize);
    for (y, row) in (0..).zip(rows) {
        for (x, &terrain) in (0..).zip(row) {
            let at = Pos::new(x, y);
            if !terrain.is_walkable() || terrain == Terrain::Bridge {
                continue;
            }
            // The centre of a chamber always counts, so that even the smallest has some spots.
            if layout.area(at).centre.within(1, at)
                || neighbourhood::open_neighbours(at, |next| layout.terrain[next] != Terrain::Rock)
                    >= neighbourhood::OPEN_GROUND
            {
                spots[usize::from(layout.area_at[at])].push(at);
            }
        }
    }
    let flooded = layout.puzzles.iter().flat_map(|puzzle| puzzle.flooded_tiles()).copied();
    let staged = (population.creatures.iter().map(|spawn| spawn.at))
        .chain(population.traps.iter().map(|trap| trap.at))
        .chain(population.extras.iter().map(|&(at, _)| at));
    for taken in layout.fixtures().chain(flooded).chain(staged) {
        spots[usize::from(layout.area_at[taken])].retain(|&at| at != taken);
    }
    spots
}

fn roll_branch_contents(
    layout: &Layout,
    population: &Population,
    spec: &Spec,
) -> Vec<BranchContents> {
    let (rules, mut dice) = (&spec.caves.branches, spec.dice("promises"));
    let roll = |branch: usize| {
        let area = layout.areas.iter().rposition(|area| area.branch == Some(branch as u8))?;
        if spec.flood_branch() == Some(branch as u8) {
            return None;
        }
        let is_guarded = population.encounters.iter().any(|one| {
            one.place == EncounterPlace::Branch && usize::from(layout.area_at[one.posts[0]]) == area
        });
        let treasure = dice.percent(rules.treasure_percent) || !is_guarded;
        Some(BranchContents { area, treasure, is_guarded })
    };
    (0..layout.branches.len()).filter_map(roll).collect()
}

impl Populator<'_> {
    /// Takes a random free spot that `suits`.
    fn take_spot(
        &mut self,
        area: usize,
        suits: impl Fn(&Self, Pos) -> bool,
        dice: &mut Dice,
    ) -> Option<Pos> {
        let count = self.spots[area].len();
        let first = dice.index(count);
        let found =
            (first..count).chain(0..first).find(|&spot| suits(self, self.spots[area][spot]))?;
        Some(self.spots[area].swap_remove(found))
    }

    /// Cycles for ever through the main route's areas, in a random order, to spread things evenly.
    fn route_areas_in_turn(&self, dice: &mut Dice) -> impl Iterator<Item = usize> + use<> {
        let mut areas = self.route.clone();
        areas.retain(|&area| !self.spots[area].is_empty());
        dice.shuffle(&mut areas);
        areas.into_iter().cycle()
    }
}
