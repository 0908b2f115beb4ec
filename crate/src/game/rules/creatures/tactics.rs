//! The choices that a creature makes. No dice are thrown, so the player can think ahead.

use super::{Awareness, Creature};
use crate::content::{Habit, Pace};
use crate::game::rules::combat::AttackPlanner;
use crate::game::rules::hazards::Hazards;
use crate::game::rules::movement::{FailedSearches, Pathfinder};
use crate::game::rules::{Actors, State, ThingKind, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

/// A creature that keeps away backs off from a player who is this near.
const TOO_CLOSE: i32 = 2;
/// How far away a scavenger smells a corpse.
const SCENT_RANGE: i32 = 6;
/// A creature looks no further out of its way than this for a way home.
const LONGEST_DETOUR: i32 = 24;

/// Decides what one creature wants to do. `turn.rs` carries it out.
#[derive(Clone, Copy)]
pub struct Tactics<'a> {
    index: usize,
    who: Who,
    creature: &'a Creature,
    actors: Actors<'a>,
    hazards: Hazards<'a>,
    attacks: AttackPlanner<'a>,
    paths: Pathfinder<'a>,
    turn: u32,
}

impl State {
    pub fn creature_tactics(&self, index: usize) -> Tactics<'_> {
        Tactics {
            index,
            who: Who::Creature(index),
            creature: &self.section.creatures[index],
            actors: self.actors(),
            hazards: self.hazards(),
            attacks: self.attack_planner(),
            paths: self.pathfinder(),
            turn: self.turn,
        }
    }
}

impl Tactics<'_> {
    /// A hunter flees when it is a coward and wounded, is routed by a status, or has stolen
    /// something.
    pub fn is_fleeing(self) -> bool {
        let Self { actors, who, creature, .. } = self;
        creature.is_hunting()
            && (actors.has_habit(who, Habit::Flees) && actors.is_wounded(who)
                || actors.has_status_that(who, |status| status.routs)
                || !creature.stolen.is_empty())
    }

    /// Whether this hunter has a blow on its way, could start one, or can come nearer. One that
    /// only glares across a chasm, or is rooted or plodding far off, is no threat.
    pub fn is_a_threat(self, failed: &mut FailedSearches) -> bool {
        let (at, here) = (self.creature.body.at, self.actors.here());
        let can_catch_up = match self.actors.monster(self.index).pace {
            Pace::Still => false,
            Pace::Slow => at.steps_to(here) <= TOO_CLOSE,
            Pace::Steady | Pace::Quick => true,
        };
        self.creature.is_hunting()
            && (self.creature.windup().is_some()
                || at.steps_to(here) == 1
                || self.attacks.could_attack_from(self.index, at)
                || can_catch_up && self.paths.hunting_step(self.who, here, failed).is_some())
    }

    /// Whether it fights from a distance, and has the player too close while it has no attack
    /// ready.
    pub(super) fn wants_distance(self) -> bool {
        self.creature.body.at.steps_to(self.actors.here()) <= TOO_CLOSE
            && self.actors.has_habit(self.who, Habit::KeepsAway)
            && !self.attacks.has_an_attack_ready(self.index)
    }

    /// Whether it is slow, and has stood still for one turn only because of that.
    pub fn has_paused_for_breath(self) -> bool {
        self.pace() == Pace::Slow && self.speed() > 0
    }

    /// A hunter that is far off goes one pace faster, so that a group arrives together.
    fn pace(self) -> Pace {
        let Self { actors, creature, .. } = self;
        let is_hurrying = creature.is_hunting()
            && creature.body.at.steps_to(actors.here())
                > actors.content.tuning.creatures.hurry_beyond
            && !self.is_fleeing();
        match actors.monster(self.index).pace {
            Pace::Slow if is_hurrying => Pace::Steady,
            Pace::Steady if is_hurrying => Pace::Quick,
            pace => pace,
        }
    }

    /// How many steps it can take this turn.
    pub(super) fn speed(self) -> u32 {
        match self.pace() {
            _ if self.actors.is_rooted(self.who) => 0,
            Pace::Still => 0,
            Pace::Slow => self.turn % 2,
            Pace::Steady => 1,
            Pace::Quick => 2,
        }
    }

    /// Its next step towards a tile from which it can attack, or `None` once it stands on one.
    pub(super) fn approach(self, quarry: Pos, failed: &mut FailedSearches) -> Option<Pos> {
        let Self { index, who, actors, attacks, .. } = self;
        let at = self.creature.body.at;
        if attacks.could_attack_from(index, at) || !actors.is_alive(who) || actors.is_rooted(who) {
            return None;
        }
        let lines_up = |&to: &Pos| {
            actors.is_free_for(who, to)
                && self.hazards.harmful_cloud(to, who).is_none()
                && attacks.could_attack_from(index, to)
        };
        let mut steps = at.neighbours();
        steps.stable_sort_by_key(|step| step.distance_squared(quarry));
        steps.into_iter().find(lines_up).or_else(|| self.paths.hunting_step(who, quarry, failed))
    }

    /// Its next step on a walk to `goal`. A hunter blunders into traps, but a walker keeps off
    /// them.
    pub(super) fn safe_step_to(self, goal: Pos) -> Option<Pos> {
        let longest = self.creature.body.at.steps_to(goal) + LONGEST_DETOUR;
        let is_safe =
            |at: Pos| at.steps_to(goal) <= longest && !self.hazards.is_harmful(self.who, at);
        self.paths.first_step(self.who, goal, is_safe)
    }

    /// A calm patrol stands still every other turn, so that it can be timed and overtaken.
    pub(super) fn pauses_on_patrol(self) -> bool {
        self.creature.patrol_end.is_some()
            && self.creature.awareness == Awareness::Unaware
            && self.turn.is_multiple_of(2)
    }

    /// The corpse that a scavenger would go for, unless the player is beside it or on the corpse.
    pub(super) fn corpse_to_eat(self) -> Option<Pos> {
        let (at, here) = (self.creature.body.at, self.actors.here());
        if !self.actors.has_habit(self.who, Habit::Scavenges) || at.steps_to(here) == 1 {
            return None;
        }
        let things = self.actors.section.things.iter();
        let corpses = things.filter(|thing| matches!(thing.kind, ThingKind::Corpse { .. }));
        let nearest = corpses.map(|thing| thing.at).min_by_key(|corpse| corpse.steps_to(at));
        nearest.filter(|&corpse| at.within(SCENT_RANGE, corpse) && corpse != here)
    }
}
