//! The run as a whole: its seed, how far it has come, and whether it is over.

use std::collections::BTreeSet;

use crate::cave::{Heading, Location, Way};
use crate::content::Id;
use crate::content::rule::Trigger;
use crate::game::rules::{RunPhase, State, is_last_floor};

#[derive(Clone, Copy)]
pub struct KnownDescent<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownDescent<'a> {
    pub fn seed(self) -> &'a str {
        self.state.seed.as_str()
    }

    pub fn vows(self) -> &'a BTreeSet<Id> {
        &self.state.vows
    }

    pub fn is_practice(self) -> bool {
        self.state.practice
    }

    pub fn depth(self) -> u32 {
        self.state.depth
    }

    pub fn turn(self) -> u32 {
        self.state.turn
    }

    pub fn network(self) -> &'a Id {
        &self.state.section.layout.network
    }

    pub fn origin(self) -> &'a Id {
        &self.state.origin
    }

    pub fn offers_left(self) -> u8 {
        self.state.route.offers_left
    }

    pub fn is_short(self) -> bool {
        self.state.route.short
    }

    /// The generated caves that the run has been through, the present one last.
    pub fn caves(self) -> &'a [Location] {
        &self.state.route.caves
    }

    /// Whether this cave is the run's first in its network.
    pub fn has_entered_a_network(self) -> bool {
        match self.caves() {
            [.., before, here] => before.network != here.network,
            [here] => here.section_in_network == 0,
            [] => self.depth() == 1,
        }
    }

    pub fn destination(self) -> Option<&'a Id> {
        self.state.cave().layout.destination.as_ref()
    }

    /// The two ways down, once the player has seen either. Their signs are in plain view.
    pub fn ways(self) -> &'a [Way] {
        let section = &self.state.section;
        let is_seen = section.memory.things.iter().any(|thing| thing.kind.is_an_exit());
        if is_seen && self.is_playing() { &section.layout.ways } else { &[] }
    }

    /// Where the way that was taken leads, while the player is at home before it.
    pub fn heading(self) -> Option<&'a Heading> {
        self.state.route.heading.as_ref()
    }

    pub fn is_on_last_floor(self) -> bool {
        let State { content, depth, route, dungeon, .. } = self.state;
        is_last_floor(content, *depth, route, dungeon.as_ref())
    }

    pub fn stage(self) -> &'a RunPhase {
        &self.state.phase
    }

    pub fn is_playing(self) -> bool {
        self.state.is_playing()
    }

    pub fn is_between_caves(self) -> bool {
        self.state.is_between_caves()
    }

    /// Returns the guardians that the player has met and left behind, dead or alive.
    pub fn guardians_passed(self) -> impl Iterator<Item = &'a Id> {
        let State { content, sightings, .. } = self.state;
        let is_here =
            move |id: &Id| self.state.cave().creatures.iter().any(|one| one.monster == *id);
        sightings
            .monsters
            .iter()
            .filter(move |id| content.monsters[*id].is_guardian() && !is_here(id))
    }

    pub fn has_won(self) -> bool {
        self.state.has_won
    }

    pub fn kills(self) -> u32 {
        self.state.tally.of(Trigger::Kills)
    }
}
