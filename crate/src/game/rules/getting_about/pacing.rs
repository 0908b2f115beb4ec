//! Noticing that a walk is going back and forth. A creature on its rounds can close each way in turn.

use serde::{Deserialize, Serialize};

use crate::game::rules::{Action, State};
use crate::grid::Pos;

/// Fetching things from dead ends turns a walk about too, but seldom this often.
const MOST_TURNABOUTS: u8 = 5;
/// By now going straight past creatures has not helped, and the player must decide.
const TURNABOUTS_TO_STOP: u8 = 2 * MOST_TURNABOUTS;

/// The walk under way, since it last showed new ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pacing {
    /// Explore has none.
    target: Option<Pos>,
    left: Pos,
    turnabouts: u8,
}

impl State {
    /// From here on the walk stops going round creatures.
    pub(super) fn is_pacing(&self) -> bool {
        self.section.pacing.as_ref().is_some_and(|walk| walk.turnabouts >= MOST_TURNABOUTS)
    }

    /// Returns whether the step from `from` was one turnabout too many.
    pub fn note_pace(&mut self, action: &Action, from: Pos, found_ground: bool) -> bool {
        let target = match *action {
            Action::Travel { x, y } => Some(Pos::new(x, y)),
            _ => None,
        };
        let here = self.here();
        if found_ground || target == Some(here) {
            self.section.pacing = None;
        } else if here != from {
            let walk = self.section.pacing.take().filter(|walk| walk.target == target);
            let turned = walk.as_ref().is_some_and(|walk| walk.left == here);
            let turnabouts = walk.map_or(0, |walk| walk.turnabouts.saturating_add(turned.into()));
            self.section.pacing = Some(Pacing { target, left: from, turnabouts });
            return turned && turnabouts >= TURNABOUTS_TO_STOP;
        }
        false
    }
}
