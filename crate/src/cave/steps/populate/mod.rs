//! Fills a finished layout with items, traps and creatures, and writes the signs that tell of them.

mod creatures;
mod items;
mod rooms;
mod strongboxes;
mod traps;

use crate::cave::model::{Cave, Layout, Population, Region, Site};
use crate::cave::neighbourhood;
use crate::cave::spec::Spec;
use crate::cave::steps::dig::Dug;
use crate::cave::steps::plan::Purpose;
use crate::dice::Dice;
use crate::grid::Pos;
use crate::terrain::Terrain;

/// What a side branch is meant to hold.
#[derive(Clone, Copy)]
struct BranchContents {
    /// The branch's innermost area.
    area: usize,
    treasure: bool,
    danger: bool,
}

/// A population that is being placed. Each file of this module adds one kind of thing.
struct Populator<'a> {
    spec: &'a Spec<'a>,
    layout: &'a Layout,
    /// What each area is for.
    purposes: &'a [Purpose],
    /// For each area, the chamber floor that nothing has taken yet.
    spots: Vec<Vec<Pos>>,
    /// The areas of the main route, but for those that are set apart.
    route: Vec<usize>,
    /// The side branches, but for a flood's.
    branches: Vec<BranchContents>,
    population: Population,
}

/// Creatures are placed last, so that adding one to content/ moves nothing else.
pub fn populate(Dug { layout, purposes, rooms }: Dug, sites: Vec<Site>, spec: &Spec) -> Cave {
    let is_on_route = |&index: &usize| {
        let area = &layout.areas[index];
        purposes[index].is_shared()
            && area.branch.is_none()
            && matches!(area.region, Region::Start | Region::Lock(_))
    };
    let mut populator = Populator {
        spec,
        layout: &layout,
        purposes: &purposes,
        spots: free_spots(&layout),
        route: (0..layout.areas.len()).filter(is_on_route).collect(),
        branches: roll_branch_contents(&layout, spec),
        population: Population { sites, ..Population::default() },
    };
    let set_piece_threat = populator.add_set_piece(&rooms);
    populator.add_strongboxes(&mut spec.dice("strongboxes"));
    populator.add_items(&mut spec.dice("items"));
    populator.add_forage(&mut spec.dice("forage"));
    populator.add_traps(&mut spec.dice("traps"));
    populator.add_creatures(set_piece_threat, &mut spec.dice("creatures"));
    let population = populator.population;
    let mut cave = Cave { layout, population };
    cave.write_signs(spec.content);
    cave
}

fn free_spots(layout: &Layout) -> Vec<Vec<Pos>> {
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
    for fixture in layout.fixtures().chain(flooded) {
        spots[usize::from(layout.area_at[fixture])].retain(|&at| at != fixture);
    }
    spots
}

fn roll_branch_contents(layout: &Layout, spec: &Spec) -> Vec<BranchContents> {
    let (rules, mut dice) = (&spec.caves.branches, spec.dice("promises"));
    let roll = |branch: usize| {
        let area = layout.areas.iter().rposition(|area| area.branch == Some(branch as u8))?;
        if spec.flood_branch() == Some(branch as u8) {
            return None;
        }
        let treasure = dice.percent(rules.treasure_percent);
        Some(BranchContents {
            area,
            treasure,
            danger: !treasure || dice.percent(rules.guarded_percent),
        })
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

    fn area_for(&self, purpose: Purpose) -> Option<usize> {
        self.purposes.iter().position(|&other| other == purpose)
    }

    fn is_seen_from_start(&self, at: Pos) -> bool {
        self.layout.start.within(self.spec.content.tuning.player.sight, at)
    }
}
