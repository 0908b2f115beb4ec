//! Who is in the air, and coming down where one could have walked.

use pathfinding::prelude::bfs_reach;

use crate::content::Habit;
use crate::game::rules::{Doing, Gait, Mind, State, What, Who};
use crate::grid::Pos;

impl State {
    pub fn can_fly(&self, who: Who) -> bool {
        self.has_habit(who, Habit::Flies) || self.suffers(who, |status| status.lifts)
    }

    pub fn is_airborne(&self, who: Who) -> bool {
        let is_down = self.creature(who).is_some_and(|creature| {
            let is_idle = matches!(creature.doing, Doing::Recovering(_))
                || matches!(creature.mind, Mind::Asleep { .. });
            (is_idle || self.is_stunned(who) || self.is_rooted(who))
                && self.section.layout.terrain_at(creature.body.at).is_walkable()
        });
        self.can_fly(who) && !is_down
    }

    /// Melee needs both sides at the same height.
    pub fn is_level_with(&self, foe: Who) -> bool {
        self.is_airborne(foe) == self.is_airborne(Who::Player)
    }

    pub fn land(&mut self) {
        let statuses = &self.content.statuses;
        self.player.body.afflictions.retain(|affliction| !statuses[&affliction.status].lifts);
        self.come_down();
    }

    /// Call when the player's flight has ended.
    pub fn come_down(&mut self) {
        let is_vacant = |at| self.who_is_at(at).is_none_or(|who| who == Who::Player);
        let ground = self.nearest_ground(self.here(), is_vacant);
        self.relocate(Who::Player, ground, Gait::Leap);
    }

    /// The nearest tile where a thing can be picked up unharmed.
    pub fn safe_ground_near(&self, origin: Pos) -> Pos {
        self.nearest_ground(origin, |_| true)
    }

    /// It has no trap, and can be walked to from the start, so nothing is ever stranded there.
    fn nearest_ground(&self, origin: Pos, suits: impl Fn(Pos) -> bool) -> Pos {
        let section = &self.section;
        let mut walkable = section.layout.terrain.map(|terrain| terrain.is_walkable());
        for thing in section.things.iter().filter(|thing| thing.what.is_shut()) {
            walkable[thing.at] = false;
        }
        let mut on_foot = walkable.like(false);
        let mut edge = vec![section.layout.start];
        while let Some(at) = edge.pop() {
            if walkable.get(at) == Some(true) && !std::mem::replace(&mut on_foot[at], true) {
                edge.extend(at.neighbours());
            }
        }
        let onward = |at: &Pos| at.neighbours().into_iter().filter(|&next| section.admits(next));
        let is_safe =
            |&at: &Pos| on_foot[at] && !section.things_at(at).any(What::is_hazard) && suits(at);
        bfs_reach(origin, onward).find(is_safe).unwrap_or(section.layout.start)
    }
}
