//! Zones: rectangles on a floor that fire rules when they are crossed, or confine creatures.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::tiles::RIM;
use crate::content::rule::Trigger;
use crate::grid::{MAX_SIDE, Pos};

/// A rectangle between two corners, which are given in the sheet's coordinates.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct FloorZone {
    pub name: String,
    pub kind: ZoneKind,
    pub from: [i32; 2],
    pub to: [i32; 2],
    pub triggers: Vec<ZoneTrigger>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "snake_case")]
pub enum ZoneKind {
    #[default]
    Plain,
    /// No creature enters it, or hurts the player in it.
    Safe,
    /// A creature that starts in it never leaves.
    Home,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct ZoneTrigger {
    pub says: String,
    /// The rule to fire. If it is empty, `says` is said on entering.
    pub rule: String,
}

impl FloorZone {
    /// Whether the zone covers `at`, a tile of the cave. The corners may come in any order.
    pub fn holds(&self, at: Pos) -> bool {
        let Pos { x, y } = at - RIM;
        let between = |value, axis: usize| {
            let (from, to) = (self.from[axis], self.to[axis]);
            (from.min(to)..=from.max(to)).contains(&value)
        };
        between(x, 0) && between(y, 1)
    }

    /// The trigger that a move to `to` fires, if any. An arrival in the cave has no `from`.
    pub fn crossing(&self, from: Option<Pos>, to: Pos) -> Option<Trigger> {
        match (from.is_some_and(|from| self.holds(from)), self.holds(to)) {
            (false, true) => Some(Trigger::Enters),
            (true, false) => Some(Trigger::Leaves),
            _ => None,
        }
    }

    /// The tiles along the zone's edge: its own outermost with a `margin` of 0, and those just
    /// outside with 1. Some may lie beyond the cave.
    pub fn border(&self, margin: i32) -> Vec<Pos> {
        let span = |axis: usize, rim: i32| {
            let [from, to] = [self.from[axis], self.to[axis]].map(|one| one.clamp(-2, MAX_SIDE));
            (from.min(to) + rim - margin, from.max(to) + rim + margin)
        };
        let ((west, east), (north, south)) = (span(0, RIM.x), span(1, RIM.y));
        let across = (west..=east).flat_map(|x| [Pos::new(x, north), Pos::new(x, south)]);
        across.chain((north..=south).flat_map(|y| [Pos::new(west, y), Pos::new(east, y)])).collect()
    }
}
