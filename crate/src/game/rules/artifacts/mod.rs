//! The Artifacts that the player holds, and the curses that come of breaking them. What each one
//! does is a content rule, so it is `rulebook` that makes it act.

mod actions;
mod curses;
mod last_gasps;
mod offers;
mod themes;

use std::collections::{BTreeMap, BTreeSet};

pub use actions::{ArtifactAction, BreakTerms};
pub use curses::{bless, curse_at_random, curse_length};
pub use last_gasps::{GaspTiming, WaitingGasp};
use serde::{Deserialize, Serialize};
pub use themes::{theme_count, update_sets};

use super::{Event, Rulebook};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Artifacts {
    held: Vec<HeldArtifact>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting_gasps: Vec<WaitingGasp>,
    /// Each broken Artifact whose gasp is still in force, with the caves or fights that it lasts.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    lasting_gasps: BTreeMap<Id, i32>,
    /// Each curse, with the caves or fights that it still lasts.
    curses: BTreeMap<Id, i32>,
    /// The curses that have been turned into their boons.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    boons: BTreeSet<Id>,
    /// The themes of which the player has a full set. They are kept, because every question about
    /// the rules would otherwise count them again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sets: Vec<Id>,
    /// Every Artifact that has been offered or found in this run.
    met: BTreeSet<Id>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeldArtifact {
    pub id: Id,
    /// Together with the seed, this settles whether it holds a curse.
    #[serde(rename = "since")]
    pub taken_at_depth: u32,
    /// The gems that beating guardians has added to what breaking it gives.
    #[serde(rename = "grown")]
    pub bonus_gems: i32,
    /// It was taken from an offer, and has not yet been carried through a cave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_fresh: bool,
    /// How many more times its recharging trigger must happen before it can be used again.
    #[serde(rename = "owed")]
    pub recharge_left: u32,
}

impl Artifacts {
    /// How many Artifacts can be held at once.
    pub fn places(content: &Content, rules: Rulebook) -> usize {
        rules.for_player(Quantity::Artifacts, content.tuning.artifacts.held) as usize
    }

    pub fn held(&self) -> &[HeldArtifact] {
        &self.held
    }

    pub fn holds(&self, id: &Id) -> bool {
        self.held.iter().any(|held| held.id == *id)
    }

    pub fn waiting_gasps(&self) -> &[WaitingGasp] {
        &self.waiting_gasps
    }

    pub fn curses(&self) -> &BTreeMap<Id, i32> {
        &self.curses
    }

    pub fn lasting_gasps(&self) -> &BTreeMap<Id, i32> {
        &self.lasting_gasps
    }

    pub fn boons(&self) -> &BTreeSet<Id> {
        &self.boons
    }

    pub fn sets(&self) -> &[Id] {
        &self.sets
    }

    pub fn met(&self) -> &BTreeSet<Id> {
        &self.met
    }

    pub fn add(&mut self, id: Id, depth: u32) {
        self.held.push(HeldArtifact {
            id,
            taken_at_depth: depth,
            bonus_gems: 0,
            is_fresh: false,
            recharge_left: 0,
        });
    }

    /// Adds an Artifact that the player has chosen or picked up, and says so.
    pub fn take(&mut self, id: Id, depth: u32, events: &mut Vec<Event>) {
        self.met.insert(id.clone());
        self.add(id.clone(), depth);
        events.push(Event::ArtifactTaken { id });
    }

    /// A fresh Artifact holds few gems, so breaking one for gems means giving up a power that the
    /// player has come to know.
    pub fn take_fresh(&mut self, id: Id, depth: u32, events: &mut Vec<Event>) {
        self.take(id, depth, events);
        self.held.last_mut().into_iter().for_each(|held| held.is_fresh = true);
    }

    /// Call this when a cave has been finished.
    pub fn fill_with_gems(&mut self) {
        self.held.iter_mut().for_each(|held| held.is_fresh = false);
    }

    pub fn remove(&mut self, index: usize) -> HeldArtifact {
        self.held.remove(index)
    }

    /// Each Artifact that is held when a guardian is beaten becomes worth more gems.
    pub fn reward_for_guardian(&mut self, content: &Content, events: &mut Vec<Event>) {
        for held in &mut self.held {
            held.bonus_gems += content.tuning.artifacts.guardian_gems;
        }
        events.extend((!self.held.is_empty()).then_some(Event::ArtifactsGrew));
    }

    /// Counts `times` towards each Artifact that recharges by `trigger`, or with `None` towards
    /// all.
    pub fn recharge(
        &mut self,
        content: &Content,
        trigger: Option<Trigger>,
        times: u32,
        events: &mut Vec<Event>,
    ) {
        for held in self.held.iter_mut().filter(|held| held.recharge_left > 0) {
            let own = content.artifacts[&held.id].recharge.map(|recharge| recharge.deed.trigger());
            if trigger.is_none() || trigger == own {
                held.recharge_left = held.recharge_left.saturating_sub(times);
                if held.recharge_left == 0 {
                    events.push(Event::Recharged { id: held.id.clone() });
                }
            }
        }
    }

    /// Counts one cave or one fight off the curses and the last gasps that go by `trigger`.
    pub fn count_down(&mut self, content: &Content, trigger: Trigger, events: &mut Vec<Event>) {
        self.shorten_curses(|id| (content.curses[id].lasts.counted_by() == trigger).into(), events);
        self.lasting_gasps.retain(|id, left| {
            let lasts = content.artifacts[id].gasp_lasts;
            *left -= i32::from(lasts.is_some_and(|lasts| lasts.counted_by() == trigger));
            *left > 0
        });
    }
}

/// Tests set curses and charges up directly.
#[cfg(all(test, not(target_arch = "wasm32")))]
impl Artifacts {
    pub fn held_mut(&mut self) -> &mut Vec<HeldArtifact> {
        &mut self.held
    }

    pub fn boons_mut(&mut self) -> &mut BTreeSet<Id> {
        &mut self.boons
    }

    pub fn curses_mut(&mut self) -> &mut BTreeMap<Id, i32> {
        &mut self.curses
    }
}
