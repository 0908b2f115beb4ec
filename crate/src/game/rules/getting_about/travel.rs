//! Going to a tapped tile, one step an action, and knowing when to stop.

use super::route::Going;
use crate::cave::Site;
use crate::content::Style;
use crate::game::rules::HouseDeed;
use crate::game::rules::{Action, Deed, Event, Halt, Plan, Refusal, State, What, Who};
use crate::grid::Pos;

impl State {
    pub fn plan_travel(&self, target: Pos) -> Result<Plan, Refusal> {
        if !self.section.known.terrain.contains(target) {
            return Err(Refusal::NoKnownWay);
        }
        if target == self.here() {
            return match self.plan_take().or_else(|_| self.plan_descend()) {
                Err(Refusal::NotOnExit) => Ok(Deed::Wait.into()),
                planned => planned.map(Plan::from),
            };
        }
        let (strike, _) = self.move_of(Style::Strike);
        if let Ok(deed) = self.plan_perform(strike, target) {
            return Ok(Plan { deed, path: vec![target] });
        }
        if let Some(site) =
            self.known_site(target).filter(|_| self.creature_in_sight_at(target).is_none())
        {
            return self.plan_visit(site);
        }
        if let Some((plot, side)) = self.structure_on(target) {
            return match Going::new(self).path_to(side).ok_or(Refusal::NoKnownWay)? {
                path if path.is_empty() => {
                    Ok(Plan { deed: Deed::House(HouseDeed::Approach(plot)), path: vec![target] })
                }
                path => self.plan_along([path, vec![target]].concat()),
            };
        }
        if target.steps_to(self.here()) == 1 {
            return Ok(Plan { deed: self.plan_move(target)?, path: vec![target] });
        }
        let going = Going::new(self);
        let path = self.way_to(&going, target).ok_or(Refusal::NoKnownWay)?;
        self.plan_along(path)
    }

    /// A site that cannot be worked is refused before the walk, not after it.
    fn plan_visit(&self, site: &Site) -> Result<Plan, Refusal> {
        let deed = self.plan_gather(site)?;
        let is_beside =
            |at: Pos| site.extent.iter().chain([&site.at]).any(|tile| tile.steps_to(at) == 1);
        let going = Going::new(self);
        let path = going.path_to_nearest(|at| is_beside(at) && !going.is_hazard(at));
        match path.ok_or(Refusal::NoKnownWay)? {
            path if path.is_empty() => Ok(Plan { deed, path: vec![site.at] }),
            path => self.plan_along([path, vec![site.at]].concat()),
        }
    }

    fn way_to(&self, going: &Going, target: Pos) -> Option<Vec<Pos>> {
        let shut = self.known_shut(target);
        let from_the_far_side = || {
            let &What::Shortcut { opens_from, .. } = shut? else { return None };
            let path = going.is_open(opens_from).then(|| going.path_to(opens_from))??;
            Some([path, vec![target]].concat())
        };
        let direct = || (going.is_open(target) || shut.is_some()).then(|| going.path_to(target))?;
        // A thumb is wider than a tunnel, so a near miss goes to the ground beside it.
        let beside = || {
            let near = |at: Pos| at.within(1, target) && !going.is_hazard(at);
            going.path_to_nearest(near).filter(|path| !path.is_empty())
        };
        // A sign that has been put on the map may lie beyond gates, and is followed up to the first.
        let up_to_a_gate = || {
            self.section
                .known
                .things_at(target)
                .find(|thing| matches!(thing.what, What::Sign { .. }))?;
            let way = self.way_through_gates(target, |at| self.section.known.terrain_at(at))?;
            going.path_to(way.into_iter().find(|&at| self.known_shut(at).is_some())?)
        };
        from_the_far_side().or_else(direct).or_else(beside).or_else(up_to_a_gate)
    }

    /// The first step of `path`, which is not empty. Only its last tile is ever attacked.
    pub(super) fn plan_along(&self, path: Vec<Pos>) -> Result<Plan, Refusal> {
        let deed = match self.who_is_at(path[0]) {
            Some(other) if path.len() > 1 && self.can_pass(other) => Deed::Step(path[0]),
            Some(Who::Creature(index)) if path.len() > 1 => {
                Deed::Halt(Halt::InTheWay(self.section.creatures[index].monster.clone()))
            }
            _ => self.plan_move(path[0])?,
        };
        Ok(Plan { deed, path })
    }

    /// Whether `action`, just played as `plan`, can be repeated without the player's say.
    pub fn should_go_on(&self, action: &Action, plan: &Plan) -> bool {
        let exploring = *action == Action::Explore;
        let has_further_to_go = match plan.deed {
            Deed::Step(_) => exploring || plan.path.len() > 1,
            Deed::Open(_) => exploring,
            _ => false,
        };
        let interrupts = |event: &Event| match event {
            Event::Sighted { .. }
            | Event::SightedTrap { .. }
            | Event::Noticed { .. }
            | Event::Learnt { .. }
            | Event::GaspReleased { .. }
            | Event::Crossed { .. }
            | Event::CampFound { .. } => true,
            Event::Opened { distant, .. } => *distant,
            Event::ReadSign { .. } | Event::NoRoom { .. } => exploring,
            Event::SightedSite { workable, .. } => exploring && *workable,
            Event::Hurt { who, .. } | Event::Afflicted { who, .. } => who.is_player(),
            _ => false,
        };
        has_further_to_go
            && self.is_playing()
            && !self.scratch.events.iter().any(interrupts)
            && !self.is_threatened()
            && !self.next_step_needs_a_say(action)
    }

    fn next_step_needs_a_say(&self, action: &Action) -> bool {
        // Planning again is costly, so it is skipped if no deed that the walk could do next is risky.
        let steps = self.here().neighbours().into_iter();
        let strike = match *action {
            Action::Travel { x, y } => {
                self.plan_perform(self.move_of(Style::Strike).0, Pos::new(x, y)).ok()
            }
            _ => None,
        };
        let mut deeds = steps.flat_map(|to| [Deed::Step(to), Deed::Open(to)]).chain(strike);
        deeds.any(|deed| self.could_cost(&deed))
            && self.plan(action).is_ok_and(|plan| self.forecast(&plan.deed).0.is_some())
    }
}
