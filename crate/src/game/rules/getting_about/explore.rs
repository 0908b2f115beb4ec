//! Where Explore goes next. It never strikes, descends or spends the bone key.

use super::route::Going;
use crate::game::rules::{Creature, Deed, Halt, Plan, Refusal, State, Thing, What, Who};
use crate::grid::Pos;

/// Not every turn, since the keeper may be standing still.
const GIVING_WAY_TURNS: u32 = 3;

impl State {
    pub fn plan_explore(&self) -> Result<Plan, Refusal> {
        if self.is_rooted(Who::Player) {
            return Ok(Deed::Wait.into());
        }
        let going = Going::new(self);
        let next_path = |going| Explorer { state: self, going }.next_path();
        // It leads over a hazard only when there is nowhere else to go.
        let path = going.with_hazards_closed().and_then(next_path).or_else(|| next_path(going));
        let Some(path) = path else { return Ok(Deed::Halt(Halt::NothingLeft).into()) };
        let Some(&next) = path.first() else {
            // With no step to take, the player is on the exit or at the post of an absent keeper.
            return Ok(Plan::from(match self.plan_descend() {
                Ok(_) => Deed::Halt(Halt::AtExit),
                Err(Refusal::Guarded(guardian)) => Deed::Halt(Halt::GuardianBars(guardian)),
                Err(_) => Deed::Wait,
            }));
        };
        if let Some(Who::Creature(index)) = self.who_is_at(next) {
            let (who, creature) = (Who::Creature(index), &self.section.creatures[index]);
            // To pass the creature that it came for would only turn the walk about, for ever.
            let is_sought = path.len() == 1 && (creature.key.is_some() || self.is_besieged());
            if self.can_pass(who) && !is_sought {
                return Ok(Plan { deed: Deed::Step(next), path });
            }
            let halt = match creature.key {
                Some(_) if self.is_airborne(who) && !self.is_level_with(who) => Halt::KeeperFlies,
                Some(_) => Halt::KeeperHasKey,
                None => Halt::InTheWay,
            };
            return Ok(Deed::Halt(halt(creature.monster.clone())).into());
        }
        if self.should_give_way(&path) {
            return Ok(Deed::Wait.into());
        }
        self.plan_along(path)
    }

    /// A keeper that is walking home sidesteps the player, and following each sidestep never ends.
    fn should_give_way(&self, path: &[Pos]) -> bool {
        let &[_, goal] = path else { return false };
        let is_passing = |(_, one): (usize, &Creature)| {
            one.body.at == goal && one.key.is_some() && !one.is_hunting() && one.home != goal
        };
        goal.within(1, self.here())
            && self.turn.is_multiple_of(GIVING_WAY_TURNS)
            && self.creatures_in_sight().any(is_passing)
    }
}

/// Whether a place is worth going to although a creature would notice.
#[derive(Clone, Copy, PartialEq)]
enum Caution {
    Quiet,
    Bold,
}

struct Explorer<'a> {
    state: &'a State,
    going: Going,
}

impl Explorer<'_> {
    fn next_path(&self) -> Option<Vec<Pos>> {
        let branch = self.state.section.layout.area(self.state.here()).branch;
        (branch.and_then(|_| self.search(branch, Caution::Bold)))
            .or_else(|| self.search(None, Caution::Quiet))
            .or_else(|| self.to_gate())
            .or_else(|| self.to_exit())
            .or_else(|| self.search(None, Caution::Bold))
            .or_else(|| self.to_keeper())
    }

    /// To the nearest unseen place or useful thing in one side branch, or on the main route.
    fn search(&self, branch: Option<u8>, caution: Caution) -> Option<Vec<Pos>> {
        let (state, going) = (self.state, &self.going);
        let section = &state.section;
        let in_scope =
            |at: Pos| section.layout.area(at).branch == branch && section.is_unlocked(at);
        let acceptable = |at: Pos| match caution {
            Caution::Quiet => going.is_quiet(at),
            Caution::Bold => going.is_open(at) && !going.is_hazard(at),
        };
        let borders_the_unseen = |at: Pos| {
            at.neighbours().iter().any(|&near| section.known.terrain.get(near) == Some(None))
        };

        let mut goals = section.known.terrain.filled_like(false);
        let mut any = false;
        let mut aim_at = |at: Pos| (goals[at], any) = (true, true);
        for at in going.open_tiles() {
            if acceptable(at) && borders_the_unseen(at) && in_scope(at) {
                aim_at(at);
            }
        }
        let mut unbarring = None;
        for Thing { at, what, .. } in &section.known.things {
            match *what {
                What::Key { .. } | What::Opener { worked: false, .. } if in_scope(*at) => {
                    aim_at(*at)
                }
                // A keeper can die in a side branch.
                What::Key { .. } if branch.is_none() && section.is_unlocked(*at) => aim_at(*at),
                What::Shortcut { opens_from, open: false } if going.is_open(opens_from) => {
                    if opens_from == state.here() {
                        unbarring = Some(vec![*at]);
                    } else if in_scope(opens_from) && acceptable(opens_from) {
                        aim_at(opens_from);
                    }
                }
                _ if self.is_worth_a_visit(what) && in_scope(*at) && acceptable(*at) => aim_at(*at),
                _ => {}
            }
        }
        let nearest = || going.path_to_nearest(|at| goals[at] && at != state.here());
        unbarring.or_else(|| any.then(nearest)?)
    }

    fn is_worth_a_visit(&self, what: &What) -> bool {
        let wanted = |item| self.state.has_room_for(item) && !self.state.has_plenty_of(item);
        match what {
            What::Item { item, left: false, .. } => wanted(item),
            What::Strongbox { opened: false, .. } => true,
            What::Corpse { holds, .. } | What::Strongbox { holds, .. } => holds.iter().any(wanted),
            What::BoneKey | What::Sign { read: false, .. } => true,
            _ => false,
        }
    }

    fn known(&self, wanted: impl Fn(&What) -> bool) -> impl Iterator<Item = Pos> {
        let things = self.state.section.known.things.iter();
        things.filter(move |thing| wanted(&thing.what)).map(|thing| thing.at)
    }

    fn to_gate(&self) -> Option<Vec<Pos>> {
        let here = self.state.here();
        self.known(|what| matches!(what, What::Gate { .. }) && self.state.can_open(what, here))
            .find_map(|gate| self.going.path_to(gate))
    }

    fn to_exit(&self) -> Option<Vec<Pos>> {
        let exit = self.known(|what| *what == What::Exit).next()?;
        self.state.section.is_unlocked(exit).then(|| self.going.path_to(exit))?
    }

    /// To a keeper or an intruder in sight, to where a keeper was last seen, or to the post that it
    /// walks back to. The way to one can lead out of its sight, and must not then turn back.
    fn to_keeper(&self) -> Option<Vec<Pos>> {
        let section = &self.state.section;
        let in_sight = (self.state.creatures_in_sight())
            .filter(|(_, creature)| creature.key.is_some() || self.state.is_besieged())
            .map(|(_, creature)| creature.body.at);
        let is_keeper =
            |id| section.creatures.iter().any(|one| one.seen_as == Some(id) && one.key.is_some());
        let last_seen =
            section.known.lurkers.iter().filter(|one| is_keeper(one.id)).map(|one| one.at);
        let posts = self.known(What::is_shut).filter_map(|gate| {
            let &What::Gate { lock, .. } = self.state.known_shut(gate)? else { return None };
            section.layout.locks[usize::from(lock)].keeper_post()
        });
        in_sight
            .chain(last_seen)
            .chain(posts)
            .filter(|&at| self.going.is_open(at))
            .find_map(|at| self.going.path_to(at))
    }
}
