//! The player's own condition: their body, their power, the moves that they know, and sleep.

mod power;
mod sleep;

use std::collections::BTreeSet;

pub use power::STEADY;
use serde::{Deserialize, Serialize};
pub use sleep::check_sleep;

use super::{Body, Event, Rulebook};
use crate::content::rule::Quantity;
use crate::content::{Content, Id, Move};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    /// The percentage of their usual damage that the player deals.
    pub power: i32,
    pub asleep: bool,
    /// The moves that have been unlocked. Those that are known from the start are not listed.
    pub moves_learnt: BTreeSet<Id>,
}

impl Player {
    pub(super) fn new(content: &Content) -> Self {
        let (health, stamina) = (content.tuning.player.health, content.tuning.stamina.most);
        let body = Body { health, stamina, ..Body::default() };
        Self { body, power: STEADY, asleep: false, moves_learnt: BTreeSet::new() }
    }

    pub fn sight_radius(&self, content: &Content, rules: Rulebook) -> i32 {
        if self.asleep {
            return 0;
        }
        let dimming = self.hushed_share(content, content.tuning.power.sight_at_least);
        rules.for_player(Quantity::Sight, content.tuning.player.sight + dimming).max(2)
    }

    pub fn knows_move(&self, content: &Content, id: &Id) -> bool {
        content.moves[id].unlock.is_empty() || self.moves_learnt.contains(id)
    }

    /// The moves that the player has still to learn.
    pub fn locked_moves<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = (&'c Id, &'c Move)> {
        content.moves.iter().filter(|(id, _)| !self.knows_move(content, id))
    }

    /// The move that a teacher would give.
    pub fn next_move_to_learn<'c>(&self, content: &'c Content) -> Option<&'c Id> {
        self.locked_moves(content).min_by_key(|(_, one)| one.order).map(|(id, _)| id)
    }

    pub fn learn(&mut self, id: &Id, events: &mut Vec<Event>) {
        if self.moves_learnt.insert(id.clone()) {
            events.push(Event::Learnt { id: id.clone() });
        }
    }
}
