//! Noticing that a walk is going back and forth, as when a patrol closes each of two ways in turn.

use serde::{Deserialize, Serialize};

use crate::game::rules::Section;
use crate::grid::Pos;

/// After this many reversals a walk stops going round creatures. Fetching things from dead ends
/// reverses a walk too, but seldom so often.
const REVERSALS_TO_GO_STRAIGHT: u8 = 5;
/// A hunter follows each turn that the walk makes, so going round one is given up sooner.
const REVERSALS_WHILE_HUNTED: u8 = 2;
/// After this many, going straight has not helped either, and the player must decide.
const REVERSALS_TO_STOP: u8 = 2 * REVERSALS_TO_GO_STRAIGHT;

/// The walk that is under way, since it last came on new ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backtracking {
    /// The tile that was tapped, or `None` for Explore.
    target: Option<Pos>,
    #[serde(rename = "left")]
    previous_tile: Pos,
    /// The two tiles before that one, the later first.
    #[serde(default)]
    earlier_tiles: [Option<Pos>; 2],
    #[serde(rename = "turnabouts")]
    reversals: u8,
}

impl Backtracking {
    /// Whether a step goes straight back, or closes a square of four tiles.
    fn is_reversed_by(&self, from: Pos, to: Pos) -> bool {
        let [third_last, fourth_last] = self.earlier_tiles;
        self.previous_tile == to || fourth_last == Some(to) && third_last != Some(from)
    }
}

impl Section {
    pub(super) fn walk_should_go_straight(&self) -> bool {
        let most =
            if self.has_hunter() { REVERSALS_WHILE_HUNTED } else { REVERSALS_TO_GO_STRAIGHT };
        self.backtracking.as_ref().is_some_and(|walk| walk.reversals >= most)
    }

    /// Records one step of a walk, and returns whether it was one reversal too many.
    pub fn record_step(
        &mut self,
        target: Option<Pos>,
        from: Pos,
        to: Pos,
        found_ground: bool,
    ) -> bool {
        if found_ground || target == Some(to) {
            self.backtracking = None;
        } else if to != from {
            let walk = self.backtracking.take().filter(|walk| walk.target == target);
            let reversed = walk.as_ref().is_some_and(|walk| walk.is_reversed_by(from, to));
            let earlier_tiles = walk
                .as_ref()
                .map_or([None; 2], |walk| [Some(walk.previous_tile), walk.earlier_tiles[0]]);
            let reversals = walk.map_or(0, |walk| walk.reversals.saturating_add(reversed.into()));
            self.backtracking =
                Some(Backtracking { target, previous_tile: from, earlier_tiles, reversals });
            return reversed && reversals >= REVERSALS_TO_STOP;
        }
        false
    }
}
