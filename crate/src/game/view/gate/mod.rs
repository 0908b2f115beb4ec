//! The one way from a run's state to a player's eyes.

mod cave;
mod geology;
mod house;
mod inhabitants;
mod plans;
mod profile;

use super::Spoilers;
use crate::content::Need;
use crate::content::rule::BountyFact;
use crate::content::{Reply, Waystation};
use crate::game::rules::{Bill, House, Moment, Terms};
use crate::game::rules::{Bounty, Companion};
use crate::profile::{Edit, EditError};
pub(super) use geology::SeenResource;
use std::collections::BTreeMap;
use std::collections::BTreeSet;

use crate::cave::{Branch, Site};
use crate::content::rule::Trigger;
use crate::content::{Content, Emblem, Id, Move, Style};
use crate::game::rules::{
    Action, Aim, Cloud, Creature, Deed, Hooked, Item, Knowledge, Lore, Mind, Plan, Player, Refusal,
    Stage, State, Warning, What, Who, Wound,
};
use crate::geology::{Resource, Trait};
use crate::grid::Pos;
use crate::lock_kind::LockKind;
use crate::profile::{Profile, Records, RunReport};
use crate::terrain::Terrain;

/// What the owner of `profile` has found out about `state`, and what they have asked to be told.
pub(in crate::game) fn gate<'a>(
    state: &'a State,
    profile: &'a Profile,
    spoilers: Spoilers,
) -> Known<'a> {
    Known { state, profile, spoilers, content: &state.content }
}

/// The state is private to this folder. Each method hands out only what the player can know.
#[derive(Clone, Copy)]
pub(in crate::game) struct Known<'a> {
    state: &'a State,
    profile: &'a Profile,
    spoilers: Spoilers,
    pub(super) content: &'a Content,
}

pub(super) struct SeenCreature<'a> {
    pub id: u32,
    pub creature: &'a Creature,
    pub senses: i32,
    pub strike: i32,
    pub airborne: bool,
    pub fleeing: bool,
    /// Each attack of its present phase, with the damage that it would be shown with now.
    pub attacks: Vec<(&'a Id, i32)>,
}

pub(super) struct SeenBlow {
    pub by: Option<u32>,
    pub tiles: Vec<Pos>,
    pub damage: i32,
    pub turns: i32,
    pub follows: bool,
}

/// The run and the player.
impl<'a> Known<'a> {
    pub(super) fn seed(self) -> &'a str {
        self.state.seed.as_str()
    }

    pub(super) fn depth(self) -> u32 {
        self.state.depth
    }

    pub(super) fn turn(self) -> u32 {
        self.state.turn
    }

    pub(super) fn vows(self) -> &'a BTreeSet<Id> {
        &self.state.vows
    }

    pub(super) fn is_practice(self) -> bool {
        self.state.practice
    }

    pub(super) fn stage(self) -> &'a Stage {
        &self.state.stage
    }

    pub(super) fn mortal_wound(self) -> Option<Wound> {
        self.state.mortal_wound
    }

    pub(super) fn player(self) -> &'a Player {
        &self.state.player
    }

    pub(super) fn kills(self) -> u32 {
        self.state.count(Trigger::Kills)
    }

    pub(super) fn is_hunted(self) -> bool {
        self.state.is_hunted() && !self.state.player.asleep
    }

    pub(super) fn is_airborne(self) -> bool {
        self.state.is_airborne(Who::Player)
    }

    pub(super) fn burn(self) -> i32 {
        self.state.burn()
    }

    pub(super) fn has_won(self) -> bool {
        self.state.has_won
    }

    pub(super) fn knows_move(self, id: &Id) -> bool {
        self.state.knows_move(id)
    }

    /// The profile's, brought up to date with this run.
    pub(super) fn records(self) -> Records {
        let mut profile = self.profile.clone();
        profile.add(self.report());
        profile.records
    }

    pub(super) fn sight(self) -> i32 {
        self.state.sight()
    }

    pub(super) fn incoming(self) -> i32 {
        self.state.forecast(&Deed::Wait).1
    }

    pub(super) fn healing(self, base: i32) -> i32 {
        self.state.healing(base)
    }

    pub(super) fn is_nearly_broken(self, item: &Item) -> bool {
        self.state.is_nearly_broken(item)
    }

    pub(super) fn monsters_met(self) -> BTreeSet<&'a Id> {
        self.state.monsters_met.union(&self.profile.monsters_met).collect()
    }

    pub(super) fn artifacts_met(self) -> BTreeSet<&'a Id> {
        self.state.artifacts_met.union(&self.profile.artifacts_met).collect()
    }

    pub(in crate::game) fn report(self) -> RunReport {
        let state = self.state;
        let records = Records {
            runs: 1,
            wins: state.has_won.into(),
            seconds: 0,
            deaths: matches!(state.stage, Stage::Dead(_)).into(),
            kills: self.kills(),
            deepest: state.depth,
        };
        RunReport {
            monsters_met: state.monsters_met.clone(),
            artifacts_met: state.artifacts_met.clone(),
            cues_met: self.cues_seen().cloned().collect(),
            cues_understood: state.lore.confirmed.clone(),
            records: if state.practice { Records::default() } else { records },
        }
    }
}
