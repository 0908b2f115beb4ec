//! Counts of what has happened to the player, for rules such as "every third kill".

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::rule::Trigger;

/// How often each trigger has happened to the player.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tally(BTreeMap<Trigger, u32>);

impl Tally {
    pub fn of(&self, trigger: Trigger) -> u32 {
        self.0.get(&trigger).copied().unwrap_or(0)
    }

    pub fn set(&mut self, trigger: Trigger, times: u32) {
        self.0.insert(trigger, times);
    }
}
