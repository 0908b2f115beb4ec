//! The way that a run has come, and the way that it is going.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::cave::{Heading, Location};
use crate::content::{Content, Id};
use crate::dice::Seed;

/// The course of a run through generated caves.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// Whether this is the short descent, which skips most depths and every waystation.
    pub short: bool,
    /// The caves that have been entered, the present one last.
    pub caves: Vec<Location>,
    /// Where the way that has just been taken leads. It waits while the player is at home.
    pub heading: Option<Heading>,
    /// How many more offers there will be at this stop at home, after the present one.
    pub offers_left: u8,
}

impl Route {
    /// The depth whose exit wins the run.
    pub fn last_depth(&self, content: &Content) -> u32 {
        let short = content.tuning.short.depths.last().filter(|_| self.short);
        short.copied().unwrap_or_else(|| content.last_depth())
    }

    pub fn depth_after(&self, content: &Content, depth: u32) -> u32 {
        let mut short = content.tuning.short.depths.iter().filter(|_| self.short);
        short.find(|&&next| next > depth).copied().unwrap_or(depth + 1)
    }

    /// The cave at `depth` that the way just taken leads to, from a section of the network `from`.
    pub(super) fn follow(
        &mut self,
        content: &Content,
        seed: &Seed,
        depth: u32,
        from: &Id,
    ) -> Location {
        let mut next = Location::plain(content, seed, depth);
        let is_alike = content.networks[from].depths == content.networks[&next.network].depths;
        if is_alike && next.section_in_network > 0 {
            next.network = from.clone();
        } else if self.short {
            next = next.in_any_network(content, seed);
        }
        match self.heading.take() {
            Some(Heading::Network(id)) => next.network = id,
            Some(Heading::Destination(id)) => next.destination = Some(id),
            None => {}
        }
        next
    }

    /// In a full descent a waystation comes after each guardian, and the choice is made there.
    pub(super) fn has_two_ways_from(&self, content: &Content, location: &Location) -> bool {
        if self.short {
            location.depth < self.last_depth(content)
        } else {
            !location.has_guardian(content)
        }
    }

    /// The destinations whose signs the player has followed. A practice run begins in one unasked.
    pub fn signs_followed(&self) -> BTreeSet<&Id> {
        self.caves.iter().skip(1).filter_map(|cave| cave.destination.as_ref()).collect()
    }
}
