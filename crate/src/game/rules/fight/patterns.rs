//! Where each kind of weapon reaches, and whom else its strike catches.

use crate::content::{Pattern, Role};
use crate::game::rules::{Gear, State, Who};
use crate::grid::Pos;

impl State {
    fn pattern(&self) -> Pattern {
        match self.held(Gear::Weapon).map(|weapon| weapon.role(&self.content)) {
            Some(Role::Weapon { pattern, .. }) => pattern,
            _ => Pattern::Plain,
        }
    }

    pub(super) fn weapon_reaches(&self, at: Pos) -> bool {
        let here = self.here();
        let halfway = here.step(here.facing(at));
        match (here.distance_squared(at), self.pattern()) {
            (1, _) | (2, Pattern::Diagonal) => true,
            (4, Pattern::Reach) => {
                self.section.admits(halfway) && self.who_is_at(halfway).is_none()
            }
            _ => false,
        }
    }

    /// The target's tile comes first.
    pub(super) fn tiles_struck(&self, at: Pos) -> Vec<Pos> {
        let dir = self.here().facing(at);
        let others = match self.pattern() {
            Pattern::Cleave => vec![at.step(dir.clockwise()), at.step(dir.clockwise().opposite())],
            Pattern::Pierce => vec![at.step(dir)],
            Pattern::Plain | Pattern::Reach | Pattern::Diagonal => vec![],
        };
        [at].into_iter()
            .chain(others.into_iter().filter(|&tile| self.section.admits(tile)))
            .collect()
    }

    pub(super) fn struck(&self, at: Pos) -> Vec<Who> {
        let foe_at = |tile| self.foes().find(|&(foe, at)| at == tile && self.is_level_with(foe));
        self.tiles_struck(at).into_iter().filter_map(foe_at).map(|(foe, _)| foe).collect()
    }
}
