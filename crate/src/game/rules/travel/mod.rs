//! What a step, a tap on a far tile and Explore each come to. All three go only by what the player
//! remembers, and plan one step at a time.

mod backtracking;
mod costs;
mod destination;
mod explore;
mod puzzle_ways;

pub use backtracking::Backtracking;

use super::combat::MovePlanner;
use super::gathering::Gatherer;
use super::hazards::Hazards;
use super::house::HousePlanner;
use super::pack::PackPlanner;
use super::{
    Actors, Keyring, PlannedAction, PuzzlePlanner, Refusal, Rulebook, Section, State, TalkAction,
    ThingKind, Who, descent,
};
use crate::cave::Ledge;
use crate::content::Habit;
use crate::content::rule::Ability;
use crate::grid::Pos;
use crate::terrain::Terrain;

/// Plans the player's way about. Walking into something does the obvious thing to it, so this holds
/// the planner of each system that can be walked into.
#[derive(Clone, Copy)]
pub struct Navigator<'a> {
    actors: Actors<'a>,
    section: &'a Section,
    hazards: Hazards<'a>,
    keys: &'a Keyring,
    moves: MovePlanner<'a>,
    pack: PackPlanner<'a>,
    gatherer: Gatherer<'a>,
    house: HousePlanner<'a>,
    puzzles: PuzzlePlanner<'a>,
    rules: Rulebook<'a>,
    turn: u32,
}

impl State {
    pub(super) fn navigator(&self) -> Navigator<'_> {
        Navigator {
            actors: self.actors(),
            section: &self.section,
            hazards: self.hazards(),
            keys: &self.keys,
            moves: self.move_planner(),
            pack: self.pack_planner(),
            gatherer: self.gatherer(),
            house: self.house_planner(),
            puzzles: PuzzlePlanner { actors: self.actors() },
            rules: self.rulebook(),
            turn: self.turn,
        }
    }
}

impl Navigator<'_> {
    /// The obvious thing to do to a neighbouring tile: talk, strike, push, open, dig, mine,
    /// fish or step.
    pub fn plan_step(self, to: Pos) -> Result<PlannedAction, Refusal> {
        let Self { actors, section, .. } = self;
        if section.things_at(to).any(ThingKind::starts_a_talk) {
            return Ok(PlannedAction::Talk(TalkAction::Begin(to)));
        }
        if let Some(foe @ Who::Creature(index)) =
            actors.who_is_at(to).filter(|_| section.admits(to))
        {
            return if !actors.is_level_with_player(foe) {
                Err(if actors.is_airborne(foe) { Refusal::TooHigh } else { Refusal::TooLow })
            } else if actors.has_habit(foe, Habit::Seizable) {
                Ok(PlannedAction::Seize(index))
            } else {
                self.moves.plan_strike(to)
            };
        }
        if let Some(action) = self.house.plan_bump(to) {
            return Ok(PlannedAction::House(action));
        }
        if let Some(planned) = self.puzzles.plan_step(to) {
            return planned;
        }
        if section.is_secret_wall(to) {
            let mattock = self.gatherer.check_mattock(0);
            return mattock.map(|()| PlannedAction::Dig(to)).or(Err(Refusal::SoundsHollow));
        }
        if section.obstacle_at(to) == Some(&ThingKind::Ledge { top: actors.here() }) {
            return self.plan_drop(Ledge { at: to, top: actors.here() }.foot());
        }
        if let Some(gate) = section.obstacle_at(to) {
            let opens = self.keys.can_open(gate, actors.here());
            return opens
                .then_some(PlannedAction::Open(to))
                .ok_or_else(|| Refusal::Shut(gate.clone()));
        }
        if !actors.can_enter(Who::Player, to) {
            let Some(site) = section.memory.site_at(to) else { return self.plan_tunnel(to) };
            return self.gatherer.plan(site).map(PlannedAction::Gathering);
        }
        if actors.is_rooted(Who::Player) {
            Err(Refusal::Rooted)
        } else {
            Ok(PlannedAction::Step(to))
        }
    }

    /// Refuses a step into bad ground, unless it is a wall and the player can cut through walls.
    fn plan_tunnel(self, to: Pos) -> Result<PlannedAction, Refusal> {
        let terrain = self.section.layout.terrain_at(to);
        let is_in_a_cave = self.rules.is_in_a_cave() && !self.house.is_indoors();
        if terrain != Terrain::Rock || !is_in_a_cave || !self.rules.grants(Ability::Tunnel) {
            return Err(Refusal::Impassable(terrain));
        }
        if !self.section.can_tunnel(self.actors.here(), to) {
            return Err(Refusal::Bedrock);
        }
        self.gatherer.check_mattock(0).map(|()| PlannedAction::Tunnel(to))
    }

    fn plan_drop(self, foot: Pos) -> Result<PlannedAction, Refusal> {
        if self.actors.is_rooted(Who::Player) {
            return Err(Refusal::Rooted);
        }
        let is_taken = matches!(self.actors.who_is_at(foot), Some(Who::Creature(_)));
        let can_land = !is_taken && self.actors.can_enter(Who::Player, foot);
        can_land.then_some(PlannedAction::Drop(foot)).ok_or(Refusal::NoLanding)
    }

    /// A walk goes under a flyer and over a walker, so that what cannot be hit cannot bar the way.
    /// It steps over the unconscious too, so that sparing one is no trouble.
    fn can_pass(self, other: Who) -> bool {
        (!self.actors.is_level_with_player(other) || self.actors.is_unconscious(other))
            && self.actors.can_swap_with_player(other)
            && !self.actors.is_rooted(Who::Player)
    }

    fn plan_descend(self) -> Result<PlannedAction, Refusal> {
        descent::plan_descend(self.actors, self.house.is_indoors()).map(PlannedAction::Descent)
    }
}
