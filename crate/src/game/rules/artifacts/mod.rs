//! The Artifacts that the player holds, and the curses that come of breaking them. What each one
//! does is a content rule, so it is `rulebook` that makes it act.

mod actions;
mod last_gasps;

use std::collections::{BTreeMap, BTreeSet};

pub use actions::{ArtifactAction, BreakTerms};
pub use last_gasps::{GaspTiming, WaitingGasp};
use serde::{Deserialize, Serialize};

use super::{Event, Rulebook};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id};
use crate::dice::Dice;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Artifacts {
    held: Vec<HeldArtifact>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting_gasps: Vec<WaitingGasp>,
    /// Each curse, with the tiles of new ground that it still lasts.
    curses: BTreeMap<Id, i32>,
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

    pub fn met(&self) -> &BTreeSet<Id> {
        &self.met
    }

    pub fn add(&mut self, id: Id, depth: u32) {
        self.held.push(HeldArtifact { id, taken_at_depth: depth, bonus_gems: 0, recharge_left: 0 });
    }

    /// Adds an Artifact that the player has chosen or picked up, and says so.
    pub fn take(&mut self, id: Id, depth: u32, events: &mut Vec<Event>) {
        self.met.insert(id.clone());
        self.add(id.clone(), depth);
        events.push(Event::ArtifactTaken { id });
    }

    pub fn remove(&mut self, index: usize) -> HeldArtifact {
        self.held.remove(index)
    }

    /// Picks `count` Artifacts that are not held, which the player has then met.
    pub fn draw(&mut self, content: &Content, mut dice: Dice, count: usize) -> Vec<Id> {
        let mut deck: Vec<Id> = content.artifacts.keys().cloned().collect();
        dice.shuffle(&mut deck);
        deck.retain(|id| !self.holds(id));
        deck.truncate(count);
        self.met.extend(deck.iter().cloned());
        deck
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

    /// A second dose of one curse adds to the first.
    pub fn add_curse(&mut self, id: Id, tiles: i32) {
        let left = self.curses.entry(id).or_default();
        *left = left.saturating_add(tiles);
    }

    /// Takes `tiles` of new ground off every curse, and lifts those that run out.
    pub fn shorten_curses(&mut self, tiles: i32, events: &mut Vec<Event>) {
        self.curses.values_mut().for_each(|left| *left -= tiles);
        let lifted = self.curses.extract_if(.., |_, left| *left <= 0);
        events.extend(lifted.map(|(id, _)| Event::CurseLifted { id }));
    }
}

/// Tests set curses and charges up directly.
#[cfg(all(test, not(target_arch = "wasm32")))]
impl Artifacts {
    pub fn held_mut(&mut self) -> &mut Vec<HeldArtifact> {
        &mut self.held
    }

    pub fn curses_mut(&mut self) -> &mut BTreeMap<Id, i32> {
        &mut self.curses
    }
}
