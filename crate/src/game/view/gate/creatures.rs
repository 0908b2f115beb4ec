//! The creatures that the player sees or remembers, and the camps whose signs they have seen.

use super::player::KnownPlayer;
use super::section::KnownSection;
use super::waystation::KnownWaystation;
use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::{Id, Style};
use crate::game::rules::{Creature, Mind, State, Who};
use crate::grid::Pos;
use crate::order::Order as _;

/// A creature in sight, with the numbers that depend on the rest of the run.
pub struct SeenCreature<'a> {
    /// The visible id, which was given at first sight.
    pub id: u32,
    pub creature: &'a Creature,
    /// How many tiles away it would notice the player, or 0 if it would not.
    pub senses: i32,
    /// The damage that the player's strike would deal to it.
    pub strike: i32,
    pub airborne: bool,
    pub fleeing: bool,
    /// Each attack of its present phase, with the damage that the attack would deal now.
    pub attacks: Vec<(&'a Id, i32)>,
}

/// A creature that had not noticed the player when it went out of sight.
pub struct SeenLurker<'a> {
    pub monster: &'a Id,
    pub at: Pos,
    /// How many tiles away it would notice the player at their present power.
    pub senses: i32,
}

/// A camp, as its sign tells of it.
pub struct SeenCamp<'a> {
    pub kind: &'a Id,
    pub state: CampState,
    pub has_bounty: bool,
}

#[derive(Clone, Copy)]
pub struct KnownCreatures<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownCreatures<'a> {
    /// Returns the creatures in sight, in the order of their visible ids.
    pub fn in_sight(self) -> Vec<SeenCreature<'a>> {
        let state = self.state;
        let strike = state.move_of(Style::Strike).1;
        let seen = state.creatures_in_sight().filter_map(|(index, creature)| {
            let who = Who::Creature(index);
            let attacks = state.monster(index).attacks_in(creature.phase).iter();
            let is_oblivious = creature.mind == Mind::Returning || state.is_stunned(who);
            Some(SeenCreature {
                id: creature.seen_as?,
                creature,
                senses: if is_oblivious { 0 } else { state.senses(index) },
                strike: state.damage_of(strike, who),
                airborne: state.is_airborne(who),
                fleeing: state.is_fleeing(index),
                attacks: attacks.map(|id| (id, state.force_of(index, id))).collect(),
            })
        });
        let mut seen: Vec<_> = seen.collect();
        seen.order_by_key(|one| one.id);
        seen
    }

    pub fn in_sight_at(self, at: Pos) -> Option<&'a Creature> {
        self.state.creature_in_sight_at(at)
    }

    pub fn lurkers(self) -> impl Iterator<Item = SeenLurker<'a>> {
        let (state, memory) = (self.state, &self.state.section.known);
        let out_of_sight = memory.lurkers.iter().filter(|lurker| !memory.sees(lurker.at));
        out_of_sight.map(|lurker| SeenLurker {
            monster: &lurker.monster,
            at: lurker.at,
            senses: state.sensed_from(lurker.senses),
        })
    }

    /// Returns whether the player can tell that something out of sight is hunting them: either they
    /// have seen it before, or they are hunted while no hunter is in sight.
    pub fn has_unseen_hunter(self) -> bool {
        let state = self.state;
        let hunters = || state.living_creatures().filter(|(_, one)| one.is_hunting());
        let is_in_sight = |one: &Creature| state.section.known.sees(one.body.at);
        KnownPlayer { state }.is_hunted()
            && (hunters().any(|(_, one)| one.seen_as.is_some() && !is_in_sight(one))
                || !hunters().any(|(_, one)| is_in_sight(one)))
    }

    /// Returns the camp in a side branch. `branch` must come from a sign that has been seen.
    pub fn camp(self, branch: u8) -> Option<SeenCamp<'a>> {
        let state = self.state;
        let camp = KnownSection { state }.branch(branch).camp.as_ref()?;
        let has_bounty = branch == FORCED_BRANCH && KnownWaystation { state }.is_bounty_here();
        Some(SeenCamp { kind: &camp.kind, state: camp.state, has_bounty })
    }
}
