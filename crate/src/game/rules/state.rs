//! Everything that a run remembers, held system by system.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::climate::Glow;
use super::house::Outside;
use super::rulebook::Tally;
use super::section::Sightings;
use super::{
    Artifacts, Bounty, Cause, Company, Dungeon, Event, HookedFish, House, Keyring, Pack, Player,
    ResourceKnowledge, Route, Section, Talk,
};
use crate::cave::Cave;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;
use crate::grid::Pos;

/// The whole of a run. `step.rs` plays an action on it, and a save is this as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State {
    #[serde(skip, default = "Content::builtin")]
    pub content: Arc<Content>,
    pub seed: Seed,
    pub geology: Arc<Geology>,
    pub depth: u32,
    pub turn: u32,
    pub practice: bool,
    #[serde(default)]
    pub vows: BTreeSet<Id>,
    #[serde(default = "first_origin")]
    pub origin: Id,
    #[serde(default)]
    pub route: Route,
    /// The feats that this run has done.
    #[serde(default)]
    pub feats: BTreeSet<Id>,
    pub phase: RunPhase,
    /// This stays true when the player goes on into the endless depths.
    pub has_won: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mortal_wound: Option<Wound>,

    pub player: Player,
    pub pack: Pack,
    pub keys: Keyring,
    pub artifacts: Artifacts,
    pub company: Company,
    pub resources: ResourceKnowledge,
    pub hooked: Option<HookedFish>,
    pub house: Option<House>,

    /// The map that the player is on: a cave, a waystation or the inside of the house.
    pub section: Section,
    /// The cave, kept as it was left, while `section` is the inside of the house.
    pub outside: Option<Box<Outside>>,
    /// The drawn floors of this run. Without them, each cave is generated.
    #[serde(default)]
    pub dungeon: Option<Dungeon>,
    pub sightings: Sightings,
    pub glow: Glow,

    pub bounty: Option<Bounty>,
    pub talk: Option<Talk>,
    /// The flags that content rules set with `note` and test with `noted`, such as what a person
    /// remembers being told.
    pub notes: BTreeSet<Id>,
    pub tally: Tally,

    /// What has happened so far in the action that is being performed.
    #[serde(skip)]
    pub events: Vec<Event>,
    #[serde(skip)]
    pub(super) scratch: Scratch,
}

fn first_origin() -> Id {
    Content::builtin().tuning.player.origin.clone()
}

/// Working values that last only while one action is performed.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Scratch {
    /// How many content rules are in the middle of setting each other off.
    pub rule_depth: u8,
    /// The block or parry with which the player meets this turn's blows.
    pub guard: Option<Id>,
    /// The player has spent stamina, and so recovers none this turn.
    pub exerted: bool,
    /// Curses and their lengths. They take hold after the turn, so that no forecast gives them away.
    pub pending_curses: Vec<(Id, i32)>,
    /// A rule has made the player's action cost no turn.
    pub quickened: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunPhase {
    Playing,
    /// The player is between caves, and may pick one of these Artifacts or supper. The offer is
    /// empty once they have.
    Choosing {
        offer: Vec<Id>,
    },
    Dead(Cause),
    Won,
}

/// The damage of one blow, and the health that its victim had before it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub damage: i32,
    pub health: i32,
}

impl State {
    /// A run that begins in `cave` with an empty pack. Equip the player, then call `arrive`.
    pub fn in_cave(
        content: Arc<Content>,
        seed: Seed,
        geology: Arc<Geology>,
        depth: u32,
        cave: Cave,
    ) -> Self {
        Self {
            section: Section::new(&content, cave, &seed, depth),
            player: Player::new(&content),
            origin: content.tuning.player.origin.clone(),
            route: Route::default(),
            feats: BTreeSet::new(),
            content,
            seed,
            geology,
            depth,
            turn: 0,
            practice: depth > 1,
            vows: BTreeSet::new(),
            phase: RunPhase::Playing,
            has_won: false,
            mortal_wound: None,
            pack: Pack::default(),
            keys: Keyring::default(),
            artifacts: Artifacts::default(),
            company: Company::default(),
            resources: ResourceKnowledge::default(),
            hooked: None,
            house: None,
            outside: None,
            dungeon: None,
            sightings: Sightings::default(),
            glow: Glow::default(),
            bounty: None,
            talk: None,
            notes: BTreeSet::new(),
            tally: Tally::default(),
            events: vec![],
            scratch: Scratch::default(),
        }
    }

    pub(super) fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Ends an action: clears the working values, and returns what happened.
    pub fn take_events(&mut self) -> Vec<Event> {
        self.scratch = Scratch::default();
        std::mem::take(&mut self.events)
    }

    pub fn is_playing(&self) -> bool {
        self.phase == RunPhase::Playing
    }

    pub fn is_between_caves(&self) -> bool {
        matches!(self.phase, RunPhase::Choosing { .. })
    }

    /// The tile that the player stands on.
    pub fn here(&self) -> Pos {
        self.player.body.at
    }

    /// Whether the player is inside the house with no siege begun. Nothing takes a turn there.
    pub fn is_at_home(&self) -> bool {
        self.outside.as_ref().is_some_and(|outside| !outside.besieged)
    }

    /// Whether the last guardian has followed the player into the house.
    pub fn is_besieged(&self) -> bool {
        self.outside.as_ref().is_some_and(|outside| outside.besieged)
    }

    /// The cave or waystation that the player is in, even while they are inside the house.
    pub fn cave(&self) -> &Section {
        self.outside.as_ref().map_or(&self.section, |outside| &outside.section)
    }

    /// The tile of `cave` on which the player stands, or on which the pack lies with them in it.
    pub fn place_in_cave(&self) -> Pos {
        self.outside.as_ref().map_or(self.here(), |outside| outside.at)
    }

    /// The present phase of the glow, as an index into the list in content/climate.toml.
    pub fn glow_phase(&self) -> usize {
        self.glow.phase(&self.content, self.sightings.ground_seen)
    }
}
