//! Travel to a tapped tile.

use super::Navigator;
use super::costs::TravelCosts;
use crate::cave::Site;
use crate::game::rules::{HouseAction, Plan, PlannedAction, Refusal, StopReason, ThingKind, Who};
use crate::grid::Pos;

impl Navigator<'_> {
    /// The next step towards `target`, or the obvious thing to do once the player is there.
    pub fn plan_travel(self, target: Pos) -> Result<Plan, Refusal> {
        let (section, here) = (self.section, self.actors.here());
        let on_target = |action| Plan { action, path: vec![target] };
        if !section.memory.terrain.contains(target) {
            return Err(Refusal::NoKnownWay);
        }
        if target == here {
            return self.plan_on_the_spot().map(Plan::from);
        }
        if let Ok(strike) = self.moves.plan_strike(target) {
            return Ok(on_target(strike));
        }
        let is_empty = section.creature_in_sight_at(target).is_none();
        if let Some(site) = section.memory.site_at(target).filter(|_| is_empty) {
            return self.plan_visit(site);
        }
        if let Some((plot, side)) = self.house.structure_on(target) {
            let path = TravelCosts::new(self.hazards).path_to(side).ok_or(Refusal::NoKnownWay)?;
            return self.walk_then(path, target, PlannedAction::House(HouseAction::Approach(plot)));
        }
        if target.steps_to(here) == 1 {
            return self.plan_step(target).map(on_target);
        }
        if let Some(planned) = self.plan_on_a_board(target).filter(|_| is_empty) {
            return planned;
        }
        self.plan_along(self.way_to(target).ok_or(Refusal::NoKnownWay)?)
    }

    /// The first step of `path`, which is not empty. Only its last tile is ever attacked.
    pub(super) fn plan_along(self, path: Vec<Pos>) -> Result<Plan, Refusal> {
        let here = self.actors.here();
        let action = match self.actors.who_is_at(path[0]).filter(|_| here.steps_to(path[0]) == 1) {
            Some(other) if path.len() > 1 && self.can_pass(other) => PlannedAction::Step(path[0]),
            Some(Who::Creature(index)) if path.len() > 1 => {
                let monster = self.section.creatures[index].monster.clone();
                PlannedAction::Stop(StopReason::InTheWay(monster))
            }
            // The first tile is two steps away if it lies below a ledge.
            _ => self.plan_step(here.step(here.facing(path[0])))?,
        };
        Ok(Plan { action, path })
    }

    /// A tap on the player pulls a lever, takes what is underfoot, goes down the exit, or else rests.
    fn plan_on_the_spot(self) -> Result<PlannedAction, Refusal> {
        if let Ok(pull) = self.puzzles.plan_pull() {
            return Ok(PlannedAction::Puzzle(pull));
        }
        if let Ok(take) = self.pack.plan_take_all() {
            return Ok(PlannedAction::Pack(take));
        }
        match self.plan_descend() {
            Err(Refusal::NotOnExit) => Ok(PlannedAction::Wait),
            planned => planned,
        }
    }

    /// A site that cannot be worked is refused before the walk to it, and not after.
    fn plan_visit(self, site: &Site) -> Result<Plan, Refusal> {
        let work = PlannedAction::Gathering(self.gatherer.plan(site)?);
        let is_beside =
            |at: Pos| site.extent.iter().chain([&site.at]).any(|tile| tile.steps_to(at) == 1);
        let costs = TravelCosts::new(self.hazards);
        let path = costs.path_to_nearest(|at| is_beside(at) && !costs.is_hazard(at));
        self.walk_then(path.ok_or(Refusal::NoKnownWay)?, site.at, work)
    }

    /// Walks `path`, and once none of it is left does `action` to `target`.
    fn walk_then(
        self,
        mut path: Vec<Pos>,
        target: Pos,
        action: PlannedAction,
    ) -> Result<Plan, Refusal> {
        path.push(target);
        if path.len() == 1 { Ok(Plan { action, path }) } else { self.plan_along(path) }
    }

    fn way_to(self, target: Pos) -> Option<Vec<Pos>> {
        let (memory, costs) = (&self.section.memory, TravelCosts::new(self.hazards));
        let obstacle = memory.obstacle_at(target);
        let to_a_shortcut = || {
            let (&ThingKind::Shortcut { opens_from, .. } | &ThingKind::Ledge { top: opens_from }) =
                obstacle?
            else {
                return None;
            };
            let path = costs.is_open(opens_from).then(|| costs.path_to(opens_from))??;
            Some([path, vec![target]].concat())
        };
        let direct =
            || (costs.is_open(target) || obstacle.is_some()).then(|| costs.path_to(target))?;
        // A thumb is wider than a tunnel, so a near miss goes to the ground beside it.
        let beside = || {
            let is_near = |at: Pos| at.within(1, target) && !costs.is_hazard(at);
            costs.path_to_nearest(is_near).filter(|path| !path.is_empty())
        };
        // A sign that has been put on the map may lie beyond gates, and is followed up to the
        // first.
        let up_to_a_gate = || {
            memory.things_at(target).find(|thing| matches!(thing.kind, ThingKind::Sign { .. }))?;
            let way = self
                .section
                .way_through_gates(self.actors.here(), target, |at| memory.terrain_at(at))?;
            let bars_the_way = |&at: &Pos| {
                memory.obstacle_at(at).is_some() || self.section.chamber_on(at).is_some()
            };
            costs.path_to(way.into_iter().find(bars_the_way)?).filter(|path| !path.is_empty())
        };
        to_a_shortcut().or_else(direct).or_else(beside).or_else(up_to_a_gate)
    }
}
