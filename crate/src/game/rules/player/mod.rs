//! The player's own condition: their body, their power, and the moves that they know and carry.

mod moves;
mod power;

use std::collections::BTreeSet;

pub use moves::CarryMove;
pub use power::{STEADY, check_power};
use serde::{Deserialize, Serialize};

use super::{Body, Rulebook};
use crate::content::rule::Quantity;
use crate::content::{Content, Id};
use crate::stable_sort::StableSort as _;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    /// The percentage of their usual damage that the player deals.
    pub power: i32,
    /// The moves that have been unlocked. Those that are known from the start are not listed.
    pub moves_learnt: BTreeSet<Id>,
    /// The moves that fill the player's places, in the order of their buttons.
    pub moves_carried: Vec<Id>,
    /// The run is on the Gentle setting.
    #[serde(default)]
    pub gentle: bool,
}

impl Player {
    pub(super) fn new(content: &Content) -> Self {
        let (health, stamina) = (content.tuning.player.health, content.tuning.stamina.most);
        let mut player = Self {
            body: Body { health, stamina, ..Body::default() },
            power: STEADY,
            moves_learnt: BTreeSet::new(),
            moves_carried: vec![],
            gentle: false,
        };
        let mut known =
            Vec::from_iter(content.moves.iter().filter(|(_, one)| one.unlock.is_empty()));
        known.stable_sort_by_key(|(_, one)| one.order);
        for (id, _) in known {
            player.carry_if_there_is_room(content, id);
        }
        player
    }

    pub fn sight_radius(&self, content: &Content, rules: Rulebook) -> i32 {
        rules.for_player(Quantity::Sight, content.tuning.player.sight).max(2)
    }
}
