//! Fills a finished layout, in one pass.

mod creatures;
mod items;
mod traps;

use super::recipe::Recipe;
use super::{Layout, Population, Region, Site, footing};
use crate::dice::Dice;
use crate::grid::Pos;
use crate::terrain::Terrain;

/// What a side branch is meant to hold.
#[derive(Clone, Copy)]
struct Promise {
    /// The branch's innermost area.
    area: usize,
    treasure: bool,
    danger: bool,
}

struct Stocking<'a> {
    recipe: &'a Recipe<'a>,
    layout: &'a Layout,
    /// For each area, the chamber floor that nothing has taken yet.
    spots: Vec<Vec<Pos>>,
    /// The areas of the main route.
    route: Vec<usize>,
    promises: Vec<Promise>,
    population: Population,
}

/// Creatures come last, so that adding one to content/ moves nothing else.
pub fn populate(layout: &Layout, sites: Vec<Site>, recipe: &Recipe) -> Population {
    let is_on_route = |&area: &usize| {
        let area = &layout.areas[area];
        area.branch.is_none() && matches!(area.region, Region::Start | Region::Lock(_))
    };
    let mut stocking = Stocking {
        recipe,
        layout,
        spots: spots(layout),
        route: (0..layout.areas.len()).filter(is_on_route).collect(),
        promises: promises(layout, recipe),
        population: Population { sites, ..Population::default() },
    };
    stocking.lay_items(&mut recipe.dice("items"));
    stocking.lay_forage(&mut recipe.dice("forage"));
    stocking.set_traps(&mut recipe.dice("traps"));
    stocking.add_creatures(&mut recipe.dice("creatures"));
    stocking.population
}

fn spots(layout: &Layout) -> Vec<Vec<Pos>> {
    let mut spots = vec![vec![]; layout.areas.len()];
    let rows = layout.terrain.cells().chunks(layout.terrain.width() as usize);
    for (y, row) in (0..).zip(rows) {
        for (x, &terrain) in (0..).zip(row) {
            let at = Pos::new(x, y);
            if !terrain.is_walkable() || terrain == Terrain::Bridge {
                continue;
            }
            // The middle of a chamber always counts, so that even the smallest has some spots.
            if layout.area(at).centre.within(1, at)
                || footing::elbow_room(at, |next| layout.terrain[next] != Terrain::Rock)
                    >= footing::ROOMY
            {
                spots[usize::from(layout.area_at[at])].push(at);
            }
        }
    }
    for fixture in layout.fixtures() {
        spots[usize::from(layout.area_at[fixture])].retain(|&at| at != fixture);
    }
    spots
}

fn promises(layout: &Layout, recipe: &Recipe) -> Vec<Promise> {
    let (rules, mut dice) = (&recipe.caves.branches, recipe.dice("promises"));
    let promise = |branch: usize| {
        let area = layout.areas.iter().rposition(|area| area.branch == Some(branch as u8))?;
        let treasure = dice.percent(rules.treasure_percent);
        Some(Promise { area, treasure, danger: !treasure || dice.percent(rules.guarded_percent) })
    };
    (0..layout.branches.len()).filter_map(promise).collect()
}

impl Stocking<'_> {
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

    /// The main route's areas in a random order, round and round, to spread things evenly.
    fn rounds(&self, dice: &mut Dice) -> impl Iterator<Item = usize> + use<> {
        let mut areas = self.route.clone();
        areas.retain(|&area| !self.spots[area].is_empty());
        dice.shuffle(&mut areas);
        areas.into_iter().cycle()
    }

    fn is_seen_from_start(&self, at: Pos) -> bool {
        self.layout.start.within(self.recipe.content.tuning.player.sight, at)
    }
}
