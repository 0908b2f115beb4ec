//! Where Explore goes next. It never strikes, descends, spends the bone key or works a puzzle.

use super::Navigator;
use super::costs::TravelCosts;
use crate::cave::Region;
use crate::game::rules::pack::Inventory;
use crate::game::rules::{
    Cloud, Creature, Plan, PlannedAction, Refusal, StopReason, Thing, ThingKind, Who,
};
use crate::grid::Pos;

/// Explore gives way to a keeper on one turn in this many, since the keeper may be standing still.
const GIVING_WAY_TURNS: u32 = 3;

impl Navigator<'_> {
    pub fn plan_explore(self) -> Result<Plan, Refusal> {
        let stop = |reason| Ok(PlannedAction::Stop(reason).into());
        if self.actors.is_rooted(Who::Player) {
            return Ok(PlannedAction::Wait.into());
        }
        if let Some(index) = self.section.chamber_on(self.actors.here()) {
            return stop(StopReason::Puzzle(self.section.chambers[index].lock));
        }
        let costs = TravelCosts::new(self.hazards).off_the_boards(self.section);
        let inventory = self.pack.inventory();
        let next_path = |costs| Explorer { navigator: self, inventory, costs }.next_path();
        // It leads over a hazard only when there is nowhere else to go.
        let path = costs.with_hazards_closed().and_then(next_path).or_else(|| next_path(costs));
        match path {
            Some(path) => self.plan_explore_along(path),
            None => self.plan_to_a_puzzle().unwrap_or(stop(StopReason::NothingLeft)),
        }
    }

    /// The first step of `path`, or the reason to stop short of it.
    pub(super) fn plan_explore_along(self, path: Vec<Pos>) -> Result<Plan, Refusal> {
        let stop = |reason| Ok(PlannedAction::Stop(reason).into());
        let Some(&next) = path.first() else {
            // With no step to take, the player is on the exit or at a keeper's post. A guardian or a
            // keeper that is out of sight will come there.
            let is_in_sight = |one: &Creature| self.section.memory.sees(one.body.at);
            return match self.plan_descend() {
                Ok(_) => stop(StopReason::AtExit),
                Err(Refusal::Guarded(guardian))
                    if self.actors.barring_guardian().is_some_and(is_in_sight) =>
                {
                    stop(StopReason::GuardianBars(guardian))
                }
                Err(_) => Ok(PlannedAction::Wait.into()),
            };
        };
        if let Some(who @ Who::Creature(index)) = self.actors.who_is_at(next) {
            let creature = &self.section.creatures[index];
            // Passing the creature that it came for would only turn the walk about, for ever.
            if self.can_pass(who) && !(path.len() == 1 && self.is_sought(creature)) {
                return Ok(Plan { action: PlannedAction::Step(next), path });
            }
            let is_overhead =
                self.actors.is_airborne(who) && !self.actors.is_level_with_player(who);
            let reason = match creature.key {
                Some(_) if is_overhead => StopReason::KeeperFlies,
                Some(_) => StopReason::KeeperHasKey,
                None => StopReason::InTheWay,
            };
            return stop(reason(creature.monster.clone()));
        }
        if self.should_give_way(&path) {
            return Ok(PlannedAction::Wait.into());
        }
        if self.should_let_it_fade(next) {
            return Ok(Plan { action: PlannedAction::Wait, path });
        }
        self.plan_along(path)
    }

    /// With no other way on, Explore waits for a fire or a gas to fade rather than walk through it.
    fn should_let_it_fade(self, next: Pos) -> bool {
        let cloud_on = |at| self.hazards.harmful_cloud(at, Who::Player);
        cloud_on(next).is_some_and(|cloud| cloud.turns != Cloud::LASTING)
            && cloud_on(self.actors.here()).is_none()
            && !self.section.has_hunter()
    }

    /// Explore goes to a keeper, and in a siege to any intruder.
    fn is_sought(self, creature: &Creature) -> bool {
        creature.key.is_some() || self.house.is_besieged()
    }

    /// A keeper that is walking home sidesteps the player, and following each sidestep never ends.
    fn should_give_way(self, path: &[Pos]) -> bool {
        let &[_, goal] = path else { return false };
        let is_passing = |(_, one): (usize, &Creature)| {
            one.body.at == goal && one.key.is_some() && !one.is_hunting() && one.home != goal
        };
        goal.within(1, self.actors.here())
            && self.turn.is_multiple_of(GIVING_WAY_TURNS)
            && self.section.creatures_in_sight().any(is_passing)
    }
}

/// Whether Explore will go to a place where a creature would notice the player.
#[derive(Clone, Copy, PartialEq)]
enum Caution {
    Quiet,
    Bold,
}

/// Finds the path to the next place that is worth going to.
struct Explorer<'a> {
    navigator: Navigator<'a>,
    inventory: Inventory<'a>,
    costs: TravelCosts,
}

impl Explorer<'_> {
    /// A side branch is searched only if the player has walked into it.
    fn next_path(&self) -> Option<Vec<Pos>> {
        let branch = self.navigator.section.layout.area(self.navigator.actors.here()).branch;
        (branch.and_then(|_| self.search(branch, Caution::Bold)))
            .or_else(|| self.search(None, Caution::Quiet))
            .or_else(|| self.path_to_gate())
            .or_else(|| self.path_to_exit())
            .or_else(|| self.search(None, Caution::Bold))
            .or_else(|| self.path_to_keeper())
    }

    /// The path to the nearest unseen place or useful thing in `branch`, or with `None` on the main
    /// route.
    fn search(&self, branch: Option<u8>, caution: Caution) -> Option<Vec<Pos>> {
        let (section, here, costs) =
            (self.navigator.section, self.navigator.actors.here(), &self.costs);
        let in_scope =
            |at: Pos| section.layout.area(at).branch == branch && section.is_unlocked(at);
        let acceptable = |at: Pos| match caution {
            Caution::Quiet => costs.is_quiet(at),
            Caution::Bold => costs.is_open(at) && !costs.is_hazard(at),
        };
        let borders_the_unseen = |at: Pos| {
            at.neighbours().iter().any(|&near| section.memory.terrain.get(near) == Some(None))
        };

        let mut goals = section.memory.terrain.filled_like(false);
        let mut has_goal = false;
        let mut aim_at = |at: Pos| (goals[at], has_goal) = (true, true);
        for at in costs.open_tiles() {
            if acceptable(at) && borders_the_unseen(at) && in_scope(at) {
                aim_at(at);
            }
        }
        let mut shortcut_at_hand = None;
        for Thing { at, kind, .. } in &section.memory.things {
            match *kind {
                ThingKind::Key { .. } | ThingKind::Opener { worked: false, .. }
                    if in_scope(*at) =>
                {
                    aim_at(*at)
                }
                // A keeper can die in a side branch, and leave its key there.
                ThingKind::Key { .. } if branch.is_none() && section.is_unlocked(*at) => {
                    aim_at(*at)
                }
                ThingKind::Shortcut { opens_from, open: false } if costs.is_open(opens_from) => {
                    if opens_from == here {
                        shortcut_at_hand = Some(vec![*at]);
                    } else if in_scope(opens_from) && acceptable(opens_from) {
                        aim_at(opens_from);
                    }
                }
                _ if self.is_worth_a_visit(kind)
                    && !self.is_too_far_back(kind, *at)
                    && in_scope(*at)
                    && acceptable(*at) =>
                {
                    aim_at(*at)
                }
                _ => {}
            }
        }
        let nearest = || costs.path_to_nearest(|at| goals[at] && at != here);
        shortcut_at_hand.or_else(|| has_goal.then(nearest)?)
    }

    fn is_worth_a_visit(&self, thing: &ThingKind) -> bool {
        let wanted =
            |item| self.inventory.has_room_for(item) && !self.inventory.has_plenty_of(item);
        match thing {
            ThingKind::Item { item, left: false, .. } => wanted(item),
            ThingKind::Strongbox { opened: false, .. } => true,
            ThingKind::Corpse { holds, .. } | ThingKind::Strongbox { holds, .. } => {
                holds.iter().any(wanted)
            }
            ThingKind::BoneKey | ThingKind::Sign { read: false, .. } => true,
            _ => false,
        }
    }

    /// A material is not worth the walk back from a new gate or the exit, nor a sign or a bone key from
    /// two gates. This must not depend on where the player stands, or a walk could turn about for ever.
    fn is_too_far_back(&self, thing: &ThingKind, at: Pos) -> bool {
        let Navigator { section, actors, .. } = self.navigator;
        let layout = &section.layout;
        let knows_the_exit =
            || section.is_unlocked(layout.exit) && section.memory.seen[layout.exit];
        let gates_back = match thing {
            ThingKind::Item { item, .. } if item.role(actors.content).is_material() => {
                if knows_the_exit() && layout.area_at[at] != layout.area_at[layout.exit] {
                    return true;
                }
                1
            }
            ThingKind::Sign { .. } | ThingKind::BoneKey => 2,
            _ => return false,
        };
        let gates = section
            .opened
            .iter()
            .filter(|region| matches!(region, Region::Start | Region::Lock(_)));
        gates.rev().skip(gates_back).any(|&region| region == section.layout.area(at).region)
    }

    /// The tiles of the remembered things that pass `wanted`.
    fn remembered(&self, wanted: impl Fn(&ThingKind) -> bool) -> impl Iterator<Item = Pos> {
        let things = self.navigator.section.memory.things.iter();
        things.filter(move |thing| wanted(&thing.kind)).map(|thing| thing.at)
    }

    fn path_to_gate(&self) -> Option<Vec<Pos>> {
        let Navigator { keys, actors, .. } = self.navigator;
        let opens = |thing: &ThingKind| {
            matches!(thing, ThingKind::Gate { .. }) && keys.can_open(thing, actors.here())
        };
        self.remembered(opens).find_map(|gate| self.costs.path_to(gate))
    }

    fn path_to_exit(&self) -> Option<Vec<Pos>> {
        let first_way = self.navigator.section.layout.exit;
        let exit = self.remembered(ThingKind::is_an_exit).find(|&at| at == first_way)?;
        self.navigator.section.is_unlocked(exit).then(|| self.costs.path_to(exit))?
    }

    /// The path to a keeper or an intruder in sight, to where a keeper was last seen, or to the
    /// post that it walks back to. The way to one can lead out of its sight, and must not then turn
    /// back.
    fn path_to_keeper(&self) -> Option<Vec<Pos>> {
        let section = self.navigator.section;
        let in_sight = (section.creatures_in_sight())
            .filter(|(_, creature)| self.navigator.is_sought(creature))
            .map(|(_, creature)| creature.body.at);
        let is_keeper = |id| {
            section.creatures.iter().any(|one| one.visible_id == Some(id) && one.key.is_some())
        };
        let last_seen =
            section.memory.creatures.iter().filter(|one| is_keeper(one.id)).map(|one| one.at);
        let posts = self.remembered(ThingKind::blocks_the_way).filter_map(|gate| {
            let &ThingKind::Gate { lock, .. } = section.memory.obstacle_at(gate)? else {
                return None;
            };
            section.layout.locks[usize::from(lock)].keeper_post()
        });
        (in_sight.chain(last_seen).chain(posts))
            .filter(|&at| self.costs.is_open(at))
            .find_map(|at| self.costs.path_to(at))
    }
}
