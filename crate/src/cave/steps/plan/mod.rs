//! Plans the main route: grows a maze, locks it, and lays it out as discs joined by lines.
//!
//! A plan is cheap, so several can be compared before any rock is dug.

pub mod maze;
pub mod maze_lock;
mod placement;
mod shortcuts;

use self::maze::Maze;
use self::maze_lock::Locking;
use crate::cave::geometry::{self, Segment};
use crate::cave::model::Region;
use crate::cave::spec::Spec;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::Pos;

/// The least gap, in tiles, between a chamber and anything that is not joined to it.
const CLEARANCE: i32 = 3;
/// A plan with more chambers than this is not kept compact.
const MOST_COMPACT_CHAMBERS: usize = 32;

/// A chamber that is planned as a disc, and not yet dug.
#[derive(Clone, Copy, Debug)]
pub struct Chamber {
    pub centre: Pos,
    pub radius: i32,
    /// Set if `radius` is reserved for a camp. Only this much of it is dug until a camp comes.
    pub dug_radius: Option<i32>,
    pub shape: ChamberShape,
    pub region: Region,
    pub branch: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Open,
    /// The tunnel is barred by the lock of the chamber that it leads to.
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
    /// The distance from centre to centre.
    pub steps: i32,
}

/// A cave as a graph of chambers and tunnels, with a position for each chamber.
pub struct CavePlan {
    pub maze: Maze,
    pub locking: Locking,
    /// The main route's chambers in the order in which they are first reached, then the side
    /// branches'. The last chamber of each region holds the next key, or else the exit.
    pub chambers: Vec<Chamber>,
    /// The chamber of each node of the maze.
    pub chamber_of: Vec<usize>,
    pub links: Vec<Link>,
    /// An estimate of the steps that the route spends on ground already walked.
    retraced_steps: i32,
}

/// Returns the first plan with little enough walking back, or else the best of several.
pub fn main_route(spec: &Spec) -> Option<CavePlan> {
    let dice = &mut spec.dice("maze");
    let rules = &spec.caves.maze;
    let mut best: Option<CavePlan> = None;
    for _ in 0..rules.trees {
        let Some(plan) = CavePlan::lay_out_random_maze(spec, dice) else { continue };
        if plan.is_sprawling() || plan.retraced_percent() <= rules.retraced_percent {
            return Some(plan);
        }
        if best.as_ref().is_none_or(|best| plan.retraced_percent() < best.retraced_percent()) {
            best = Some(plan);
        }
    }
    best
}

impl CavePlan {
    fn lay_out_random_maze(spec: &Spec, dice: &mut Dice) -> Option<Self> {
        let rules = &spec.caves.maze;
        let maze = Maze::grow(spec.locks + 1, spec.halls, rules.three_way_percent, dice);
        let locking = maze_lock::generate(&maze, rules.far_door_percent, dice).ok()?;
        let chamber_of = vec![0; maze.nodes().len()];
        let mut plan =
            Self { maze, locking, chamber_of, chambers: vec![], links: vec![], retraced_steps: 0 };
        for leg in 0..plan.locking.legs.len() {
            plan.place_leg(leg, spec, dice)?;
        }
        Some(plan)
    }

    /// Whether the tree is so large that it would wall itself in if kept compact, and must spread
    /// out.
    fn is_sprawling(&self) -> bool {
        self.maze.nodes().len() > MOST_COMPACT_CHAMBERS
    }

    fn retraced_percent(&self) -> i32 {
        let fresh: i32 = self.links.iter().map(|link| link.steps).sum();
        100 * self.retraced_steps / (fresh + self.retraced_steps).max(1)
    }

    fn link(&mut self, from: usize, to: usize, passage: Passage) {
        let steps = self.chambers[from].centre.steps_to(self.chambers[to].centre);
        self.links.push(Link { from, to, passage, steps });
    }

    pub(super) fn attach(&mut self, parent: usize, chamber: Chamber, passage: Passage) -> usize {
        let index = self.chambers.len();
        self.chambers.push(chamber);
        self.link(parent, index, passage);
        index
    }

    /// Moves `chamber` to a random place beside `parent`, if there is room for it and its tunnel.
    pub(super) fn try_place_beside(
        &self,
        parent: usize,
        chamber: Chamber,
        spec: &Spec,
        dice: &mut Dice,
    ) -> Option<Chamber> {
        let Chamber { centre: hub, radius, .. } = self.chambers[parent];
        let distance = radius + chamber.radius + dice.roll(spec.style.tunnel);
        let centre = hub + geometry::random_vector(distance, dice);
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
    /// Rolls a chamber in the network's style. It has no position yet.
    pub(super) fn roll(region: Region, spec: &Spec, dice: &mut Dice) -> Self {
        let shape = dice.pick(&spec.style.shapes).copied().unwrap_or(ChamberShape::Blob);
        let radius = dice.roll(spec.style.radius).max(shape.least_radius());
        Self { centre: Pos::default(), radius, dug_radius: None, shape, region, branch: None }
    }
}
