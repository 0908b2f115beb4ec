//! Cuts a plan into the rock.
//!
//! One rule keeps every gate sound: a tile is never opened beside a tile of another area, even
//! corner to corner, except at the throat of a tunnel.

mod alcoves;
mod chambers;
mod features;
mod fittings;
mod locks;
mod noise;
mod tunnels;

use super::footing;
use super::plan::{Chamber, Plan};
use super::recipe::Recipe;
use super::{Area, Layout, Region};
use crate::grid::{Grid, MAX_SIDE, Pos};
use crate::terrain::Terrain;

/// Rock round the outermost chambers: an alcove's two tiles, and the rim.
const MARGIN: i32 = 3;

/// A chamber as it was cut.
struct Hollow {
    plan: Chamber,
    area: u8,
    /// Its tiles, outwards from the centre.
    floor: Vec<Pos>,
    /// The tiles where tunnels and alcoves meet it, which are kept clear.
    doorsteps: Vec<Pos>,
}

struct Dig<'a> {
    recipe: &'a Recipe<'a>,
    layout: Layout,
    hollows: Vec<Hollow>,
}

/// Chamber n of the plan becomes area n + 1. Fails if something finds no room in the rock.
pub fn dig(plan: &Plan, recipe: &Recipe) -> Option<Layout> {
    let mut dig = Dig::begin(plan, recipe)?;
    let walls = &mut recipe.dice("walls");
    for chamber in 0..dig.hollows.len() {
        dig.hollow_out(chamber, walls);
    }
    let tunnels: Vec<_> =
        plan.links.iter().map(|&link| dig.bore(link, walls)).collect::<Option<_>>()?;
    dig.widen(&tunnels, walls);
    dig.cut_alcoves(&mut recipe.dice("alcoves"));
    dig.add_features(&tunnels, &mut recipe.dice("features"));
    dig.fit_out(&tunnels)?;
    dig.has_kept_room(plan).then_some(dig.layout)
}

impl<'a> Dig<'a> {
    fn begin(plan: &Plan, recipe: &'a Recipe<'a>) -> Option<Self> {
        let extent = |axis: fn(Pos) -> i32| {
            let reach = |sign: i32| {
                let edge = |chamber: &Chamber| sign * axis(chamber.centre) + chamber.radius;
                plan.chambers.iter().map(edge).max().unwrap_or(0) + MARGIN
            };
            (reach(-1), reach(-1) + 1 + reach(1))
        };
        let ((west, width), (north, height)) = (extent(|at| at.x), extent(|at| at.y));
        if width.max(height) > MAX_SIDE || plan.chambers.len() + alcoves::PAIR > u8::MAX.into() {
            return None;
        }
        let mut areas = vec![Area { region: Region::Sealed, branch: None, centre: Pos::default() }];
        let mut hollows = vec![];
        for chamber in &plan.chambers {
            let plan = Chamber {
                centre: chamber.centre + Pos::new(west, north),
                radius: chamber.hollow.unwrap_or(chamber.radius),
                ..*chamber
            };
            hollows.push(Hollow {
                plan,
                area: areas.len() as u8,
                floor: vec![],
                doorsteps: vec![],
            });
            areas.push(Area { region: plan.region, branch: plan.branch, centre: plan.centre });
        }
        let layout = Layout {
            network: recipe.network.clone(),
            terrain: Grid::new(width, height, Terrain::Rock),
            area_at: Grid::new(width, height, 0),
            areas,
            start: Pos::default(),
            exit: Pos::default(),
            locks: vec![],
            shortcuts: vec![],
            branches: vec![],
            alcoves: vec![],
        };
        Some(Self { recipe, layout, hollows })
    }

    /// Whether no tunnel or alcove has strayed into the rock that was kept for a camp.
    fn has_kept_room(&self, plan: &Plan) -> bool {
        let mut kept =
            plan.chambers.iter().zip(&self.hollows).filter(|(chamber, _)| chamber.hollow.is_some());
        kept.all(|(chamber, hollow)| {
            hollow.plan.centre.disc(chamber.radius).all(|at| self.may_open(at, hollow.area))
        })
    }

    fn open(&mut self, at: Pos, area: u8) {
        self.layout.terrain[at] = Terrain::Floor;
        self.layout.area_at[at] = area;
    }

    /// Turns the one-tile dead ends among `tiles` back into rock: they only invite a wasted step.
    fn fill_nubs(&mut self, tiles: &mut Vec<Pos>) {
        for &at in tiles.iter().rev() {
            if self.open_sides(at) <= 1 {
                self.layout.terrain[at] = Terrain::Rock;
                self.layout.area_at[at] = 0;
            }
        }
        tiles.retain(|&at| self.is_walkable(at));
    }

    fn open_sides(&self, at: Pos) -> usize {
        at.neighbours().into_iter().filter(|&next| self.is_walkable(next)).count()
    }

    /// Whether `at` is inside the rim, and touches nothing but rock and `area`.
    fn may_open(&self, at: Pos, area: u8) -> bool {
        let owners = &self.layout.area_at;
        let is_ours = |at: Pos| owners[at] == 0 || owners[at] == area;
        (1..owners.width() - 1).contains(&at.x)
            && (1..owners.height() - 1).contains(&at.y)
            && is_ours(at)
            && footing::ring(at).into_iter().all(is_ours)
    }

    fn is_walkable(&self, at: Pos) -> bool {
        self.layout.terrain[at].is_walkable()
    }

    /// The chambers that are no part of a side branch.
    fn main_hollows(&self) -> &[Hollow] {
        &self.hollows[..self.hollows.partition_point(|hollow| hollow.plan.branch.is_none())]
    }
}
