//! The waystation that the player is in, the talk that is open, and the bounty.

use crate::content::rule::BountyFact;
use crate::content::{Id, Reply, Saying, Waystation};
use crate::game::rules::{Bounty, Item, State, ThingKind};
use crate::grid::Pos;

#[derive(Clone, Copy)]
pub struct KnownWaystation<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownWaystation<'a> {
    /// Returns the waystation's id and its entry in the content, while the player is in one.
    pub fn current(self) -> Option<(&'a Id, &'a Waystation)> {
        self.state
            .cave()
            .waystation
            .as_ref()
            .map(|station| &station.id)
            .zip(self.state.cave().waystation_entry(&self.state.content))
    }

    /// Returns the person, adventurer, book or readable that the open talk is with, and its tile.
    pub fn talk_partner(self) -> Option<(Pos, &'a ThingKind)> {
        self.state.talk.as_ref().map(|talk| talk.at).zip(self.state.dialogue().partner())
    }

    /// Returns what the person in the open talk might say, as far as the run decides it.
    pub fn sayings(self) -> impl Iterator<Item = &'a Saying> {
        self.state.dialogue().lines()
    }

    pub fn replies(self) -> impl Iterator<Item = &'a Reply> {
        self.state.dialogue().replies().map(|(reply, _)| reply)
    }

    pub fn wares(self) -> &'a [Item] {
        self.state.dialogue().wares()
    }

    /// Returns a slot for each portion of a payment that would meet `price`.
    pub fn suggest_payment(self, price: u32) -> Vec<usize> {
        self.state.dialogue().suggest_payment(price)
    }

    /// Returns the bounty that has been taken, or else the one on offer, with how it stands.
    pub fn bounty(self) -> Option<(Bounty, BountyFact)> {
        let state = self.state;
        state.bounty.clone().or_else(|| state.bounties().on_offer()).zip(state.bounties().fact())
    }

    /// Returns whether the bounty's camp is in the cave that the player is in.
    pub fn is_bounty_here(self) -> bool {
        self.bounty()
            .is_some_and(|(bounty, _)| bounty.depth == self.state.depth && self.current().is_none())
    }
}
