//! Lays a locked maze out as discs joined by lines. That is cheap, so several mazes can be
//! compared before any rock is cut.

mod branches;
mod placement;
mod shortcuts;

use super::Region;
use super::geometry::{self, Segment};
use super::maze::Maze;
use super::maze_lock::{self, Locking};
use super::recipe::Recipe;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;

/// The tiles between the rim of a disc and anything that is not joined to it.
const CLEARANCE: i32 = 3;
/// In chambers.
const MOST_COMPACT: usize = 32;

#[derive(Clone, Copy, Debug)]
pub struct Chamber {
    pub centre: Pos,
    pub radius: i32,
    /// Where `radius` is room that is kept for a camp, the radius that is dug to begin with.
    pub hollow: Option<i32>,
    pub shape: ChamberShape,
    pub region: Region,
    pub branch: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Open,
    /// Barred by the lock of the chamber that it leads to.
    Gated,
    Shortcut,
    BranchMouth,
}

/// A tunnel between two chambers. `from` is the one that a player reaches first.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub passage: Passage,
    /// From centre to centre.
    pub steps: i32,
}

pub struct Plan {
    pub maze: Maze,
    pub locking: Locking,
    /// The main route's chambers in the order in which they are first reached, then the side
    /// branches'. The last chamber of each region holds the next key, or else the exit.
    pub chambers: Vec<Chamber>,
    /// The chamber of each node of the maze.
    pub chamber_of: Vec<usize>,
    pub links: Vec<Link>,
    /// An estimate of the steps that the route spends on ground already walked.
    steps_back: i32,
}

impl Plan {
    /// The first plan with little enough walking back, or else the best of several.
    pub fn choose(recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        let rules = &recipe.caves.maze;
        let mut best: Option<Self> = None;
        for _ in 0..rules.trees {
            let Some(plan) = Self::draft(recipe, dice) else { continue };
            if plan.sprawls() || plan.retraced_percent() <= rules.retraced_percent {
                return Some(plan);
            }
            if best.as_ref().is_none_or(|best| plan.retraced_percent() < best.retraced_percent()) {
                best = Some(plan);
            }
        }
        best
    }

    fn draft(recipe: &Recipe, dice: &mut Dice) -> Option<Self> {
        let rules = &recipe.caves.maze;
        let maze = Maze::grow(recipe.locks + 1, recipe.halls, rules.three_way_percent, dice);
        let locking = maze_lock::generate(&maze, rules.far_door_percent, dice).ok()?;
        let chamber_of = vec![0; maze.nodes().len()];
        let mut plan =
            Self { maze, locking, chamber_of, chambers: vec![], links: vec![], steps_back: 0 };
        for descent in 0..plan.locking.descents.len() {
            plan.place_descent(descent, recipe, dice)?;
        }
        Some(plan)
    }

    /// A tree this large walls itself in if it is kept compact, so it spreads out instead.
    fn sprawls(&self) -> bool {
        self.maze.nodes().len() > MOST_COMPACT
    }

    fn retraced_percent(&self) -> i32 {
        let fresh: i32 = self.links.iter().map(|link| link.steps).sum();
        100 * self.steps_back / (fresh + self.steps_back).max(1)
    }

    fn link(&mut self, from: usize, to: usize, passage: Passage) {
        let steps = self.chambers[from].centre.steps_to(self.chambers[to].centre);
        self.links.push(Link { from, to, passage, steps });
    }

    fn attach(&mut self, parent: usize, chamber: Chamber, passage: Passage) -> usize {
        let index = self.chambers.len();
        self.chambers.push(chamber);
        self.link(parent, index, passage);
        index
    }

    /// Moves `chamber` to a random place beside `parent`, if there is room for it and its tunnel.
    fn try_beside(
        &self,
        parent: usize,
        chamber: Chamber,
        recipe: &Recipe,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        let Chamber { centre: hub, radius, .. } = self.chambers[parent];
        let distance = radius + chamber.radius + dice.roll(recipe.style.tunnel);
        let centre = hub + geometry::bearing(distance, dice);
        let reach = chamber.radius + CLEARANCE;
        let is_apart = |other: &Chamber| {
            other.centre.distance_squared(centre) >= (other.radius + reach).pow(2)
        };
        let fits = self.chambers.iter().all(is_apart)
            && !self.segments().any(|tunnel| tunnel.passes_within(reach, centre))
            && self.has_room_for(Segment(hub, centre));
        fits.then_some(Chamber { centre, ..chamber })
    }

    fn has_room_for(&self, tunnel: Segment) -> bool {
        let is_in_the_way = |other: &Chamber| {
            ![tunnel.0, tunnel.1].contains(&other.centre)
                && tunnel.passes_within(other.radius + CLEARANCE, other.centre)
        };
        !self.chambers.iter().any(is_in_the_way)
            && !self.segments().any(|other| tunnel.crosses(other) || tunnel.crowds(other))
    }

    fn segments(&self) -> impl Iterator<Item = Segment> {
        let centre = |chamber: usize| self.chambers[chamber].centre;
        self.links.iter().map(move |link| Segment(centre(link.from), centre(link.to)))
    }
}

impl Chamber {
    /// One of the network's chambers, not yet placed.
    fn roll(region: Region, recipe: &Recipe, dice: &mut Dice) -> Self {
        let shape = dice.pick(&recipe.style.shapes).copied().unwrap_or(ChamberShape::Blob);
        let radius = dice.roll(recipe.style.radius).max(shape.least_radius());
        Self { centre: Pos::default(), radius, hollow: None, shape, region, branch: None }
    }
}
