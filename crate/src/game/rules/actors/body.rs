//! What the player, a creature and a companion have in common: a place, health, stamina and
//! statuses.

use serde::{Deserialize, Serialize};

use crate::content::Id;
use crate::grid::Pos;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub at: Pos,
    pub health: i32,
    pub stamina: i32,
    pub afflictions: Vec<Affliction>,
}

/// One status on one body, with the turns that it has left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Affliction {
    pub status: Id,
    pub turns: i32,
    /// It was gained during this turn, so this turn does not count against it.
    #[serde(skip)]
    pub fresh: bool,
}

impl Body {
    pub fn is_alive(&self) -> bool {
        self.health > 0
    }

    pub fn has(&self, status: &str) -> bool {
        self.afflictions.iter().any(|affliction| *affliction.status == *status)
    }

    pub fn cure(&mut self, status: &str) {
        self.afflictions.retain(|affliction| *affliction.status != *status);
    }

    /// Adds a status, and returns whether it is new. Of two doses, the longer one stands.
    pub(super) fn add_status(&mut self, status: &Id, turns: i32, fresh: bool) -> bool {
        let Some(old) = self.afflictions.iter_mut().find(|old| old.status == *status) else {
            self.afflictions.push(Affliction { status: status.clone(), turns, fresh });
            return true;
        };
        if old.turns <= turns {
            old.turns = turns + i32::from(fresh && !old.fresh);
        }
        false
    }

    /// Counts one turn off each status, and removes those that run out.
    pub(super) fn age_statuses(&mut self) {
        self.afflictions.retain_mut(|affliction| {
            affliction.turns -= i32::from(!std::mem::take(&mut affliction.fresh));
            affliction.turns > 0
        });
    }
}
