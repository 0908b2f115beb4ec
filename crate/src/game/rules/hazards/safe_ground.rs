//! Finding a tile to put a thing or an actor on, such that nothing is ever stranded.

use pathfinding::prelude::bfs_reach;

use super::Hazards;
use crate::game::rules::{Cloud, ThingKind, Who};
use crate::grid::Pos;

impl Hazards<'_> {
    /// The nearest tile where a thing can be picked up unharmed.
    pub fn safe_ground_near(self, origin: Pos) -> Pos {
        self.nearest_ground(origin, |_| true)
    }

    /// The nearest safe tile that nobody stands on.
    pub fn free_ground_near(self, origin: Pos) -> Pos {
        self.nearest_ground(origin, |at| self.actors.who_is_at(at).is_none())
    }

    /// The tile that the player comes down on when their flight ends.
    pub fn landing_ground(self) -> Pos {
        let is_vacant = |at| self.actors.who_is_at(at).is_none_or(|who| who == Who::Player);
        self.nearest_ground(self.actors.here(), is_vacant)
    }

    /// The tile can be walked to from the start, and the player can go there and back unharmed.
    fn nearest_ground(self, origin: Pos, suits: impl Fn(Pos) -> bool) -> Pos {
        let section = self.actors.section;
        let reachable = section.reachable_on_foot();
        let onward = |at: &Pos| at.neighbours().into_iter().filter(|&next| section.admits(next));
        let (here, edges) = (self.actors.here(), self.harmful_edges());
        // A trap counts even while the player is flying, since the flight will end.
        let is_hazard = |thing: &ThingKind| {
            matches!(thing, ThingKind::Trap { armed: true, .. })
                || self.harm_from(thing, Who::Player).is_some()
        };
        let is_safe = |&at: &Pos| {
            reachable[at]
                && !section.things_at(at).any(is_hazard)
                && self.harmful_cloud(at, Who::Player).is_none_or(|one| one.turns != Cloud::LASTING)
                && !edges.iter().any(|edge| edge.is_crossed(here, at) || edge.is_crossed(at, here))
                && suits(at)
        };
        bfs_reach(origin, onward).find(is_safe).unwrap_or(section.layout.start)
    }
}
