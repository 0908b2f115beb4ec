//! One place in a plan: a disc that will be dug, or a rectangle that will be stamped.

use super::CLEARANCE;
use crate::cave::geometry::Segment;
use crate::cave::model::Region;
use crate::cave::spec::Spec;
use crate::content::ChamberShape;
use crate::dice::Dice;
use crate::grid::{Dir, Pos};

/// A chamber that is planned, and not yet dug. It takes up the ground within `radius` of the
/// rectangle `corners`, which is a single tile unless it is a stamped room.
#[derive(Clone, Copy, Debug)]
pub struct Chamber {
    pub centre: Pos,
    pub radius: i32,
    /// The north-west and south-east corners, as offsets from the centre.
    pub corners: [Pos; 2],
    /// Set if `radius` is reserved for a camp. Only this much of it is dug until a camp comes.
    pub dug_radius: Option<i32>,
    pub shape: ChamberShape,
    pub purpose: Purpose,
    pub region: Region,
    pub branch: Option<u8>,
}

/// What a chamber is for, which decides what later steps may put in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Plain,
    /// The one tile before a stamped room's door, which the tunnel to that room aims for.
    Porch,
    /// `Spec::rooms[index]`, which is walked through towards `heading`.
    Room {
        index: usize,
        heading: Dir,
    },
    /// The chambers behind two doors.
    ShortWay,
    LongWay,
    /// The side branch that a flood lock drowns.
    Flooded,
}

impl Purpose {
    /// Whether the chamber may have what any chamber has: more tunnels, sites and supplies.
    pub fn is_shared(self) -> bool {
        self == Self::Plain
    }

    /// Whether the chamber is dug in its network's style.
    pub fn is_natural(self) -> bool {
        !matches!(self, Self::Porch | Self::Room { .. })
    }
}

impl Chamber {
    /// A plain blob. It has no position yet.
    pub fn blob(region: Region, radius: i32) -> Self {
        Self {
            centre: Pos::default(),
            radius,
            corners: [Pos::default(); 2],
            dug_radius: None,
            shape: ChamberShape::Blob,
            purpose: Purpose::Plain,
            region,
            branch: None,
        }
    }

    /// Rolls a chamber in the network's style.
    pub fn roll(region: Region, spec: &Spec, dice: &mut Dice) -> Self {
        let shape = dice.pick(&spec.style.shapes).copied().unwrap_or(ChamberShape::Blob);
        let radius = dice.roll(spec.style.radius).max(shape.least_radius());
        Self { shape, ..Self::blob(region, radius) }
    }

    pub(super) fn is_apart_from(&self, other: &Self) -> bool {
        let reach = self.radius + other.radius + CLEARANCE;
        self.gap_squared(other.corners[0] + other.centre, other.corners[1] + other.centre)
            >= reach * reach
    }

    pub(super) fn is_in_the_way_of(&self, tunnel: Segment) -> bool {
        let size = self.corners[0].steps_to(self.corners[1]);
        let is_too_near = |at| self.gap_squared(at, at) < CLEARANCE * CLEARANCE;
        tunnel.passes_within(self.radius + size / 2 + CLEARANCE, self.centre)
            && (size == 0 || tunnel.0.line_to(tunnel.1).any(is_too_near))
    }

    /// The squared distance from its rectangle to the one with these corners.
    fn gap_squared(&self, north_west: Pos, south_east: Pos) -> i32 {
        let before = self.centre + self.corners[0] - south_east;
        let after = north_west - self.centre - self.corners[1];
        before.x.max(after.x).max(0).pow(2) + before.y.max(after.y).max(0).pow(2)
    }
}
