//! The choices that a companion makes.

use super::{Companion, Order};
use crate::game::rules::hazards::Hazards;
use crate::game::rules::movement::Pathfinder;
use crate::game::rules::{Actors, Gait, Who};
use crate::grid::Pos;

/// A companion under a wide blow looks this many steps for a way out of it.
const LONGEST_ESCAPE: i32 = 3;

/// What a companion does with its turn.
pub(super) enum Decision {
    /// It steps out from under a mark or a cloud, which at the last moment costs stamina.
    Dodge {
        to: Pos,
        stamina: i32,
    },
    Strike {
        foe: Who,
        at: Pos,
    },
    Move {
        to: Pos,
        gait: Gait,
    },
}

/// Decides what one companion wants to do. `turn.rs` carries it out.
#[derive(Clone, Copy)]
pub(super) struct Tactics<'a> {
    who: Who,
    companion: &'a Companion,
    actors: Actors<'a>,
    hazards: Hazards<'a>,
    paths: Pathfinder<'a>,
}

impl<'a> Tactics<'a> {
    pub fn new(index: usize, hazards: Hazards<'a>, paths: Pathfinder<'a>) -> Self {
        let actors = hazards.actors;
        Self {
            who: Who::Companion(index),
            companion: &actors.company[index],
            actors,
            hazards,
            paths,
        }
    }

    pub fn choose(self) -> Option<Decision> {
        self.dodge().or_else(|| self.strike()).or_else(|| self.keep_up())
    }

    fn dodge(self) -> Option<Decision> {
        let Self { who, actors, hazards, .. } = self;
        let (section, body) = (actors.section, &self.companion.body);
        let stamina = match section.turns_until_hit(body.at) {
            Some(1) => actors.content.tuning.company.dodge,
            None if hazards.harmful_cloud(body.at, who).is_none() => return None,
            _ => 0,
        };
        let is_better = |&to: &Pos| {
            self.can_go_to(to) && section.turns_until_hit(to).is_none_or(|turns| turns > 1)
        };
        let steps_to_clear_ground = |from: Pos| {
            let mut walks = [(from, 0)].into_iter().chain(actors.short_walks(from, LONGEST_ESCAPE));
            walks
                .find(|&(at, _)| section.turns_until_hit(at).is_none())
                .map_or(i32::MAX, |(_, steps)| steps)
        };
        let to = (body.at.neighbours().into_iter().filter(is_better))
            .min_by_key(|&to| (steps_to_clear_ground(to), to.distance_squared(actors.here())))?;
        (body.stamina > stamina && !actors.is_rooted(who))
            .then_some(Decision::Dodge { to, stamina })
    }

    /// It picks the weakest hunter in its reach.
    fn strike(self) -> Option<Decision> {
        let actors = self.actors;
        let (from, range) = (self.companion.body.at, self.companion.entry(actors.content).range);
        let reaches = |&(foe, at): &(Who, Pos)| match range {
            1 => from.steps_to(at) == 1 && !actors.is_airborne(foe),
            _ => from.within(range, at) && actors.section.sight_from(from, range).contains(&at),
        };
        let (foe, at) = self
            .hunters()
            .filter(reaches)
            .min_by_key(|&(foe, at)| (actors.body(foe).health, at))?;
        (self.companion.order != Order::Follow).then_some(Decision::Strike { foe, at })
    }

    /// It closes with a hunter near the player, or else follows. Left too far behind, it runs up.
    fn keep_up(self) -> Option<Decision> {
        let Self { who, actors, hazards, companion, .. } = self;
        let (at, here, tuning) = (companion.body.at, actors.here(), &actors.content.tuning.company);
        let is_at_a_puzzle = actors.section.chamber_on(here).is_some();
        if companion.order == Order::Stay || actors.is_rooted(who) || is_at_a_puzzle {
            return None;
        } else if at.steps_to(here) > tuning.leash {
            return Some(Decision::Move { to: hazards.free_ground_near(here), gait: Gait::Dash });
        }
        let closes = companion.order == Order::Fight && companion.entry(actors.content).range == 1;
        let near_player = self.hunters().filter(|&(foe, there)| {
            closes && !actors.is_airborne(foe) && there.steps_to(here) <= 2 * tuning.heel
        });
        let quarry =
            near_player.map(|(_, there)| there).min_by_key(|there| (there.steps_to(at), *there));
        let goal = quarry.or((at.steps_to(here) > tuning.heel).then_some(here))?;
        let is_allowed = |tile: Pos| {
            tile == goal || tile.steps_to(here) <= tuning.leash && !hazards.is_harmful(who, tile)
        };
        let to = self.paths.first_step(who, goal, is_allowed)?;
        let is_safe = self.can_go_to(to) && actors.section.turns_until_hit(to).is_none();
        is_safe.then_some(Decision::Move { to, gait: Gait::Step })
    }

    /// A companion leaves alone whatever has not noticed the player, so that it never spoils a
    /// theft.
    fn hunters(self) -> impl Iterator<Item = (Who, Pos)> {
        self.actors.foes().filter(move |&(foe, _)| self.actors.is_hunter(foe))
    }

    fn can_go_to(self, at: Pos) -> bool {
        self.actors.is_free_for(self.who, at) && !self.hazards.is_harmful(self.who, at)
    }
}
