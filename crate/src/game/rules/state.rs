//! Everything that a run remembers.

use super::house::Outside;
use super::{Bounty, Companion, Talk};
use super::{Dungeon, Held, House};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::section::Section;
use super::{Body, Cause, Event, Gear, Hooked, Item, Lore};
use crate::content::rule::Trigger;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::geology::Geology;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) struct State {
    #[serde(skip, default = "Content::builtin")]
    pub content: Arc<Content>,
    pub seed: Seed,
    pub geology: Arc<Geology>,
    pub lore: Lore,
    pub depth: u32,
    pub turn: u32,
    /// Open tiles seen for the first time, in all sections. It measures progress, as `turn` cannot.
    pub ground_seen: u32,
    pub practice: bool,
    #[serde(default)]
    pub vows: BTreeSet<Id>,
    /// It stays true in the endless depths.
    pub has_won: bool,
    pub stage: Stage,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mortal_wound: Option<Wound>,
    pub player: Player,
    pub section: Section,
    /// Without one, sections are generated.
    #[serde(default)]
    pub dungeon: Option<Dungeon>,
    pub house: Option<House>,
    pub company: Vec<Companion>,
    /// The kinds that have been hired. Dead or dismissed, none comes again.
    pub hired: BTreeSet<Id>,
    pub bounty: Option<Bounty>,
    pub talk: Option<Talk>,
    /// What people will remember.
    pub notes: BTreeSet<Id>,
    /// The phases of the glow that sleep has skipped.
    pub phases_slept: u32,
    /// The cave, kept as it was left, while `section` is the inside of the house.
    pub outside: Option<Box<Outside>>,
    /// How often each trigger has happened to the player.
    pub tally: BTreeMap<Trigger, u32>,
    pub monsters_met: BTreeSet<Id>,
    pub artifacts_met: BTreeSet<Id>,
    /// Ids are handed out at first sight, so they say nothing of what is still unseen.
    pub last_visible_id: u32,
    #[serde(skip)]
    pub scratch: Scratch,
}

/// What lasts only while one action is performed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scratch {
    pub events: Vec<Event>,
    /// How many rules are setting each other off just now.
    pub chain: u8,
    /// The move with which the player meets this turn's blows.
    pub guard: Option<Id>,
    pub exerted: bool,
    /// It takes hold once the turn is over, so that no forecast can give it away.
    pub curse: Option<(Id, i32)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Playing,
    Choosing { offer: Vec<Id> },
    Dead(Cause),
    Won,
}

/// Damage, and the health that there was to meet it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Wound {
    pub damage: i32,
    pub health: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    /// A percentage of damage.
    pub power: i32,
    pub asleep: bool,
    pub moves_learnt: BTreeSet<Id>,
    pub worn: BTreeMap<Gear, Item>,
    pub pack: Vec<Item>,
    pub gems: u32,
    pub hooked: Option<Hooked>,
    pub artifacts: Vec<Held>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting_gasps: Vec<super::WaitingGasp>,
    /// Each with the tiles of new ground that it still lasts.
    pub curses: BTreeMap<Id, i32>,
    /// Gained between sections with the pack full. It is set down on arrival.
    pub overflow: Vec<Item>,
    /// The locks of this section whose keys are held.
    pub keys: Vec<u8>,
    pub bone_key: bool,
}

impl State {
    pub fn emit(&mut self, event: Event) {
        self.scratch.events.push(event);
    }

    pub fn is_playing(&self) -> bool {
        self.stage == Stage::Playing
    }

    pub fn count(&self, trigger: Trigger) -> u32 {
        self.tally.get(&trigger).copied().unwrap_or(0)
    }
}
