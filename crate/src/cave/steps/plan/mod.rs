//! Plans the main route: grows a maze, locks it, and lays it out as discs joined by lines.
//!
//! A plan is cheap, so several can be compared before any rock is dug.

mod chamber;
pub mod maze;
pub mod maze_lock;
mod placement;
mod rooms;
mod shortcuts;
mod two_doors;

pub use self::chamber::{Chamber, Purpose};
use self::maze::{Index, Maze};
use self::maze_lock::Locking;
use crate::cave::geometry::{self, Segment};
use crate::cave::model::Region;
use crate::cave::spec::Spec;
use crate::dice::Dice;
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// The least gap, in tiles, between a chamber and anything that is not joined to it.
const CLEARANCE: i32 = 3;
/// A plan with more chambers than this is not kept compact.
const MOST_COMPACT_CHAMBERS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passage {
    Open,
    /// The tunnel is barred by the lock of the chamber that it leads to.
    Gated,
    /// The long way's door, beside the `Gated` tunnel of the same lock.
    SecondDoor,
    /// The step from a porch into its room.
    Doorway,
    Shortcut,
    Ledge,
    BranchMouth,
}

/// A tunnel between two chambers. `from` is the one that a player reaches first.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub passage: Passage,
    /// Where its line begins, as an offset from the centre of `from`. It is zero unless the tunnel
    /// must leave by a certain door.
    pub start: Pos,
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
    /// For each lock in order, its kind, unless `dig` is free to choose.
    pub lock_kinds: Vec<Option<LockKind>>,
    /// The chamber that holds a flood lock's valve.
    pub valve_room: Option<usize>,
    /// For each key of the maze, the wide lock that it belongs to, if any.
    wide_locks: Vec<Option<LockKind>>,
    /// For each of `Spec::rooms`, the node of the maze before which it lies.
    room_nodes: Vec<Index>,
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
        let keys = spec.locks - spec.rooms.iter().filter(|room| room.is_puzzle()).count() as i32;
        let maze = Maze::grow(keys + 1, spec.halls, rules.three_way_percent, dice);
        let locking = maze_lock::generate(&maze, rules.far_door_percent, dice).ok()?;
        let mut plan = Self {
            chamber_of: vec![0; maze.nodes().len()],
            wide_locks: assign_wide_locks(&locking, spec, dice)?,
            room_nodes: rooms::choose_nodes(&locking, spec, dice),
            maze,
            locking,
            chambers: vec![],
            links: vec![],
            lock_kinds: vec![],
            valve_room: None,
            retraced_steps: 0,
        };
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

    /// The region behind the last gate planned so far.
    fn region(&self) -> Region {
        self.lock_kinds.len().checked_sub(1).map_or(Region::Start, |lock| Region::Lock(lock as u8))
    }

    fn link(&mut self, from: usize, to: usize, passage: Passage, start: Pos) {
        let steps = self.chambers[from].centre.steps_to(self.chambers[to].centre);
        self.links.push(Link { from, to, passage, start, steps });
    }

    pub(super) fn attach(
        &mut self,
        parent: usize,
        chamber: Chamber,
        passage: Passage,
        spec: &Spec,
    ) -> usize {
        let index = self.chambers.len();
        self.chambers.push(chamber);
        self.link(parent, index, passage, self.way_out(parent, spec).unwrap_or_default());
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
        let Chamber { centre, radius, purpose, region, .. } = self.chambers[parent];
        let hub = centre + self.way_out(parent, spec).unwrap_or_default();
        let is_to_a_door = chamber.purpose == Purpose::Porch;
        let tunnel =
            if is_to_a_door { spec.style.tunnel.low } else { dice.roll(spec.style.tunnel) };
        let mut distance = radius + chamber.radius + tunnel;
        // The water that a flood lock drains needs a few tiles of narrow tunnel.
        if chamber.region != region && self.lock_kinds.last() == Some(&Some(LockKind::Flood)) {
            distance += spec.caves.locks.flood.low;
        }
        if !purpose.is_natural() {
            distance -= rooms::DOORSTEP;
        }
        let mut line = geometry::random_vector(distance, dice);
        if let Purpose::Room { heading, .. } = purpose
            && geometry::dot(line, heading.offset()) < 0
        {
            line = line * -1;
        }
        let placed = Chamber { centre: hub + line, ..chamber };
        let fits =
            self.has_space_for(&placed) && self.has_room_for(parent, Segment(hub, hub + line));
        fits.then_some(placed)
    }

    fn has_space_for(&self, chamber: &Chamber) -> bool {
        self.chambers.iter().all(|other| other.is_apart_from(chamber))
            && !self.segments().any(|tunnel| chamber.is_in_the_way_of(tunnel))
    }

    /// Whether a tunnel that leaves the chamber `from` meets nothing before its end.
    fn has_room_for(&self, from: usize, tunnel: Segment) -> bool {
        let is_in_the_way = |(index, other): (usize, &Chamber)| {
            index != from && other.centre != tunnel.1 && other.is_in_the_way_of(tunnel)
        };
        !self.chambers.iter().enumerate().any(is_in_the_way)
            && !self.segments().any(|other| tunnel.crosses(other) || tunnel.crowds(other))
    }

    /// Whether two chambers can be joined by a tunnel of at most `longest` tiles.
    fn can_join(&self, from: usize, to: usize, longest: i32) -> bool {
        let (near, far) = (&self.chambers[from], &self.chambers[to]);
        geometry::length(near.centre - far.centre) - near.radius - far.radius <= longest
            && self.has_room_for(from, Segment(near.centre, far.centre))
    }

    fn segments(&self) -> impl Iterator<Item = Segment> {
        let centre = |chamber: usize| self.chambers[chamber].centre;
        self.links.iter().map(move |link| Segment(centre(link.from) + link.start, centre(link.to)))
    }
}

/// Gives each wide lock one of the maze's keys.
fn assign_wide_locks(
    locking: &Locking,
    spec: &Spec,
    dice: &mut Dice,
) -> Option<Vec<Option<LockKind>>> {
    let doors = &locking.legs[1..];
    let mut kinds = vec![None; doors.len()];
    for &kind in &spec.wide_locks {
        // The ways behind two doors pass only forwards, so all that is left must lie beyond them.
        let is_final =
            |key: usize| doors[key..].iter().all(|leg| leg.from.starts_with(&doors[key].from));
        let suits =
            |&key: &usize| kinds[key].is_none() && (kind != LockKind::TwoDoors || is_final(key));
        let key = dice.weighted(0..doors.len(), |key| suits(key).into())?;
        kinds[key] = Some(kind);
    }
    Some(kinds)
}
