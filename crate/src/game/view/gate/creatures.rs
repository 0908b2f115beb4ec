//! The creatures that the player sees or remembers, and the camps whose signs they have seen.

use super::player::KnownPlayer;
use super::section::KnownSection;
use super::waystation::KnownWaystation;
use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::{Id, Style};
use crate::game::rules::{Awareness, Creature, State, Who, basic_move};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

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
        let strike = basic_move(&state.content, Style::Strike).1;
        let seen = state.section.creatures_in_sight().filter_map(|(index, creature)| {
            let who = Who::Creature(index);
            let attacks = state.actors().monster(index).attacks_in(creature.phase).iter();
            let is_oblivious =
                creature.awareness == Awareness::Returning || state.actors().is_stunned(who);
            Some(SeenCreature {
                id: creature.visible_id?,
                creature,
                senses: if is_oblivious { 0 } else { state.stealth().notice_range(index) },
                strike: state.move_planner().damage_of(strike, who),
                airborne: state.actors().is_airborne(who),
                fleeing: state.creature_tactics(index).is_fleeing(),
                attacks: attacks
                    .map(|id| (id, state.attack_planner().damage_of(index, id)))
                    .collect(),
            })
        });
        let mut seen: Vec<_> = seen.collect();
        seen.stable_sort_by_key(|one| one.id);
        seen
    }

    pub fn in_sight_at(self, at: Pos) -> Option<&'a Creature> {
        self.state.section.creature_in_sight_at(at)
    }

    pub fn lurkers(self) -> impl Iterator<Item = SeenLurker<'a>> {
        let (state, memory) = (self.state, &self.state.section.memory);
        let out_of_sight = memory.creatures.iter().filter(|lurker| !memory.sees(lurker.at));
        out_of_sight.map(|lurker| SeenLurker {
            monster: &lurker.monster,
            at: lurker.at,
            senses: state.player.noticed_from(&state.content, lurker.notice_range),
        })
    }

    /// Returns whether the player can tell that something out of sight is hunting them: either they
    /// have seen it before, or they are hunted while no hunter is in sight.
    pub fn has_unseen_hunter(self) -> bool {
        let state = self.state;
        let hunters = || state.section.living_creatures().filter(|(_, one)| one.is_hunting());
        let is_in_sight = |one: &Creature| state.section.memory.sees(one.body.at);
        KnownPlayer { state }.is_hunted()
            && (hunters().any(|(_, one)| one.visible_id.is_some() && !is_in_sight(one))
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
