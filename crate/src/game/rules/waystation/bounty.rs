//! A bounty puts a camp into a cave of the next network, and is paid at the waystation after that.

use serde::{Deserialize, Serialize};

use super::WaystationState;
use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::rule::{BountyFact, Trigger};
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::game::rules::{Event, Item, State, Who};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounty {
    /// The kind of camp to be cleared.
    pub camp: Id,
    pub depth: u32,
    pub state: CampState,
}

/// Says what bounty is on offer, and how the one that was taken stands.
#[derive(Clone, Copy)]
pub struct Bounties<'a> {
    content: &'a Content,
    seed: &'a Seed,
    depth: u32,
    taken: Option<&'a Bounty>,
    waystation: Option<&'a WaystationState>,
}

impl Bounties<'_> {
    /// None is offered while an earlier one is unsettled.
    pub fn on_offer(self) -> Option<Bounty> {
        self.waystation.filter(|here| !here.bounty_taken && self.taken.is_none())?;
        let Self { content, seed, depth, .. } = self;
        // One waystation in each run, of those that are deep enough, offers the hardest camp.
        let camps = &content.waystations.bounty;
        let first_depth = content.camps.kinds[&camps.hardest].first_depth;
        let stops = content.waystations.stations.values().map(|station| station.depth);
        let hardest_at =
            seed.dice("hardest bounty", 0).weighted(stops, |&stop| (stop >= first_depth).into());
        let camp = if hardest_at == Some(depth) { &camps.hardest } else { &camps.usual };
        let depths = content.network_at(depth).1.depths;
        let depth = seed.dice("bounty", depth).between(depths.low, depths.high) as u32;
        Some(Bounty { camp: camp.clone(), depth, state: CampState::Unvisited })
    }

    /// How matters stand, in the terms that a content rule can test.
    pub fn fact(self) -> Option<BountyFact> {
        let Some(bounty) = self.taken else { return self.on_offer().map(|_| BountyFact::Offered) };
        Some(match bounty.state {
            CampState::Cleared => BountyFact::Cleared,
            _ if bounty.depth >= self.depth => BountyFact::Open,
            CampState::Visited => BountyFact::Found,
            CampState::Unvisited => BountyFact::Missed,
        })
    }
}

impl State {
    pub fn bounties(&self) -> Bounties<'_> {
        Bounties {
            content: &self.content,
            seed: &self.seed,
            depth: self.depth,
            taken: self.bounty.as_ref(),
            waystation: self.section.waystation.as_ref(),
        }
    }

    pub(in crate::game::rules) fn accept_bounty(&mut self) {
        if let Some((bounty, here)) =
            self.bounties().on_offer().zip(self.section.waystation.as_mut())
        {
            here.bounty_taken = true;
            self.bounty = Some(bounty);
            self.emit(Event::BountyAccepted);
        }
    }

    /// If the bounty's camp is in this cave, puts its sign on the map, with the way to it.
    pub(in crate::game::rules) fn point_to_bounty(&mut self) {
        let layout = &self.section.layout;
        let is_here = self.bounty.as_ref().is_some_and(|bounty| bounty.depth == self.depth);
        let branch = layout.branches.get(usize::from(FORCED_BRANCH)).filter(|_| is_here);
        let Some(sign) = branch.map(|branch| branch.sign) else { return };
        let way =
            self.section.way_through_gates(self.here(), sign, |at| Some(layout.terrain_at(at)));
        self.add_to_map(&way.iter().flatten().flat_map(|at| at.disc(1)).collect::<Vec<_>>());
        self.emit(Event::BountyAhead { sign });
    }

    /// Records how the bounty's camp stands. With no waystation left to come, it is paid on the
    /// spot.
    pub(in crate::game::rules) fn update_bounty(&mut self, state: CampState) {
        let Some(bounty) = self.bounty.as_mut().filter(|bounty| bounty.depth == self.depth) else {
            return;
        };
        bounty.state = state;
        let mut stations = self.content.waystations.stations.values();
        if state == CampState::Cleared && stations.all(|station| station.depth <= self.depth) {
            self.settle_bounty();
        }
    }

    /// Ends the bounty, and pays for it if its camp was cleared.
    pub(in crate::game::rules) fn settle_bounty(&mut self) {
        let content = self.content.clone();
        let Some(bounty) = self.bounty.take().filter(|one| one.state == CampState::Cleared) else {
            return;
        };
        let reward = &content.waystations.bounty.rewards[&bounty.camp];
        self.emit(Event::BountyPaid);
        self.pack.find_gems(reward.gems, &mut self.events);
        reward.items.iter().for_each(|id| self.give(Item::new(&content, id)));
        self.fire(Trigger::Collects, Who::Player, None);
    }
}
