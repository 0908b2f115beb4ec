//! Who is in the air, and coming down where one could have walked.

use crate::game::rules::Aim;
use crate::grid::Grid;
use pathfinding::prelude::bfs_reach;

use crate::content::Habit;
use crate::game::rules::{Cloud, Doing, Gait, Mind, State, What, Who};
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

    pub fn free_ground_near(&self, origin: Pos) -> Pos {
        self.nearest_ground(origin, |at| self.who_is_at(at).is_none())
    }

    /// Whether a blow that marks the ground is on its way there, and if so in how many turns.
    pub fn marked_in(&self, at: Pos) -> Option<i32> {
        let windups = self.living_creatures().filter_map(|(_, one)| one.windup());
        windups
            .filter(|windup| matches!(&windup.aim, Aim::Tiles(tiles) if tiles.contains(&at)))
            .map(|windup| windup.turns)
            .min()
    }

    /// To the tile in sight that is furthest from every creature, and under no mark.
    pub fn spring_clear(&mut self, range: i32) {
        let (you, on_foot) = (Who::Player, self.on_foot());
        let spots = self.section.sight_from(self.here(), range).into_iter();
        let clear = spots.filter(|&at| {
            on_foot[at]
                && self.section.known.sees(at)
                && self.is_free_for(you, at)
                && !self.is_harmful(you, at)
        });
        let room = |at: Pos| self.foes().map(|(_, foe)| foe.distance_squared(at)).min();
        if let Some(to) = clear.max_by_key(|at| (self.marked_in(*at).is_none(), room(*at), *at)) {
            self.relocate(you, to, Gait::Leap);
        }
    }

    /// The tiles that can be walked to from the start.
    pub fn on_foot(&self) -> Grid<bool> {
        let section = &self.section;
        let mut walkable = section.layout.terrain.map(|terrain| terrain.is_walkable());
        for thing in section.things.iter().filter(|thing| thing.what.is_shut()) {
            walkable[thing.at] = false;
        }
        let mut on_foot = walkable.filled_like(false);
        let mut edge = vec![section.layout.start];
        while let Some(at) = edge.pop() {
            if walkable.get(at) == Some(true) && !std::mem::replace(&mut on_foot[at], true) {
                edge.extend(at.neighbours());
            }
        }
        on_foot
    }

    /// It can be walked to from the start, and the player can go there and back unharmed, so nothing
    /// is ever stranded there.
    fn nearest_ground(&self, origin: Pos, suits: impl Fn(Pos) -> bool) -> Pos {
        let (section, on_foot) = (&self.section, self.on_foot());
        let onward = |at: &Pos| at.neighbours().into_iter().filter(|&next| section.admits(next));
        let (here, edges) = (self.here(), self.harmful_edges());
        // A trap counts even while the player is flying, since the flight will end.
        let is_hazard = |what: &What| {
            matches!(what, What::Trap { armed: true, .. })
                || self.hazard_of(what, Who::Player).is_some()
        };
        let is_safe = |&at: &Pos| {
            on_foot[at]
                && !section.things_at(at).any(is_hazard)
                && self.harmful_cloud(at, Who::Player).is_none_or(|one| one.turns != Cloud::LASTING)
                && !edges.iter().any(|edge| edge.is_crossed(here, at) || edge.is_crossed(at, here))
                && suits(at)
        };
        bfs_reach(origin, onward).find(is_safe).unwrap_or(section.layout.start)
    }
}
