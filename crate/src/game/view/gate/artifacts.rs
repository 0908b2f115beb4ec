//! The player's Artifacts and curses. Whether an Artifact holds its curse stays hidden.

use std::collections::BTreeMap;

use crate::content::Id;
use crate::game::rules::{
    Artifacts, BreakTerms, GaspTiming, HeldArtifact, RunPhase, State, WaitingGasp,
};

#[derive(Clone, Copy)]
pub struct KnownArtifacts<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownArtifacts<'a> {
    pub fn held(self) -> &'a [HeldArtifact] {
        self.state.artifacts.held()
    }

    /// Returns how many Artifacts the player can hold.
    pub fn capacity(self) -> usize {
        Artifacts::places(&self.state.content, self.state.rulebook())
    }

    /// Returns the Artifacts on offer, which is none unless the player is choosing one.
    pub fn on_offer(self) -> &'a [Id] {
        match &self.state.phase {
            RunPhase::Choosing { offer } => offer,
            _ => &[],
        }
    }

    /// Returns the gems and the risk of breaking an Artifact that has grown `grown` extra gems.
    pub fn breaking_terms(self, id: &Id, grown: i32) -> BreakTerms {
        BreakTerms::new(&self.state.content, self.state.rulebook(), id, grown)
    }

    /// Returns each active curse with the tiles of new ground that it still lasts.
    pub fn curses(self) -> &'a BTreeMap<Id, i32> {
        self.state.artifacts.curses()
    }

    pub fn waiting_gasps(self) -> &'a [WaitingGasp] {
        self.state.artifacts.waiting_gasps()
    }

    /// Returns what an Artifact's last gasp would have to wait for if it were broken now.
    pub fn gasp_waits_for(self, id: &Id) -> Vec<GaspTiming> {
        self.state.gasp_waits_for(id)
    }

    pub fn gasp_reach(self, id: &Id) -> i32 {
        WaitingGasp::reach(&self.state.content, id)
    }
}
