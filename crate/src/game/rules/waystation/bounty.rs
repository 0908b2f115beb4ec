//! A bounty forces a camp into the next network, and is paid at the waystation after it.

use serde::{Deserialize, Serialize};

use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::Id;
use crate::content::rule::{BountyFact, Trigger};
use crate::game::rules::{Event, Item, State, Who};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounty {
    pub camp: Id,
    pub depth: u32,
    pub state: CampState,
}

impl State {
    /// There is none while an earlier one is unsettled.
    pub fn bounty_on_offer(&self) -> Option<Bounty> {
        self.section
            .station
            .as_ref()
            .filter(|station| !station.pledged && self.bounty.is_none())?;
        let (content, bounties) = (&self.content, &self.content.waystations.bounty);
        let first_depth = content.camps.kinds[&bounties.hardest].first_depth;
        let late_enough = content.waystations.stations.values().map(|station| station.depth);
        let hardest_at = self
            .seed
            .dice("hardest bounty", 0)
            .weighted(late_enough, |&depth| (depth >= first_depth).into());
        let camp = if hardest_at == Some(self.depth) { &bounties.hardest } else { &bounties.usual };
        let depths = content.network_at(self.depth).1.depths;
        let depth = self.seed.dice("bounty", self.depth).between(depths.low, depths.high) as u32;
        Some(Bounty { camp: camp.clone(), depth, state: CampState::Unvisited })
    }

    pub fn bounty_fact(&self) -> Option<BountyFact> {
        let Some(bounty) = &self.bounty else {
            return self.bounty_on_offer().map(|_| BountyFact::Offered);
        };
        Some(match bounty.state {
            CampState::Cleared => BountyFact::Cleared,
            _ if bounty.depth >= self.depth => BountyFact::Open,
            CampState::Visited => BountyFact::Found,
            CampState::Unvisited => BountyFact::Missed,
        })
    }

    pub fn pledge(&mut self) {
        if let Some(bounty) = self.bounty_on_offer() {
            self.bounty = Some(bounty);
            self.section.station.iter_mut().for_each(|station| station.pledged = true);
            self.emit(Event::Pledged);
        }
    }

    /// Puts the marked sign on the map, and the way to it.
    pub fn point_to_bounty(&mut self) {
        let is_here = self.bounty.as_ref().is_some_and(|bounty| bounty.depth == self.depth);
        if let Some(sign) = self
            .section
            .layout
            .branches
            .get(usize::from(FORCED_BRANCH))
            .filter(|_| is_here)
            .map(|branch| branch.sign)
        {
            let way = self
                .way_through_gates(sign, |at| Some(self.section.layout.terrain_at(at)))
                .unwrap_or_default();
            self.chart(&way.iter().flat_map(|at| at.disc(1)).collect::<Vec<_>>());
            self.emit(Event::BountyAhead { sign });
        }
    }

    /// With no waystation left to come, it is paid on the spot.
    pub fn note_bounty(&mut self, state: CampState) {
        let Some(bounty) = self.bounty.as_mut().filter(|bounty| bounty.depth == self.depth) else {
            return;
        };
        bounty.state = state;
        if state == CampState::Cleared
            && self.content.waystations.stations.values().all(|station| station.depth <= self.depth)
        {
            self.settle_bounty();
        }
    }

    pub fn settle_bounty(&mut self) {
        let content = self.content.clone();
        let Some(bounty) = self.bounty.take().filter(|bounty| bounty.state == CampState::Cleared)
        else {
            return;
        };
        let reward = &content.waystations.bounty.rewards[&bounty.camp];
        self.emit(Event::BountyPaid);
        self.find_gems(reward.gems);
        reward.items.iter().for_each(|id| self.give(Item::new(&content, id)));
        self.fire(Trigger::Collects, Who::Player, None);
    }
}
