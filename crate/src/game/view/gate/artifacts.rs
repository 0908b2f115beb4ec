//! The player's Artifacts and curses. Whether an Artifact holds its curse stays hidden.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Id;
use crate::game::rules::{
    Artifacts, BreakTerms, GaspTiming, HeldArtifact, RunPhase, State, WaitingGasp, supper,
    theme_count,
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

    /// Returns the gems and the risk of breaking an Artifact, which may be one that is `held`.
    pub fn breaking_terms(self, id: &Id, held: Option<&HeldArtifact>) -> BreakTerms {
        BreakTerms::new(&self.state.content, self.state.rulebook(), id, held)
    }

    /// Returns each active curse with the caves or fights that it still lasts.
    pub fn curses(self) -> &'a BTreeMap<Id, i32> {
        self.state.artifacts.curses()
    }

    /// Returns the curses that have been turned into their boons.
    pub fn boons(self) -> &'a BTreeSet<Id> {
        self.state.artifacts.boons()
    }

    /// Returns how many of the player's Artifacts and structures have a theme.
    pub fn theme_count(self, theme: &Id) -> usize {
        let State { content, artifacts, house, .. } = self.state;
        theme_count(content, artifacts, house.as_ref(), theme)
    }

    /// Returns the health that supper would restore, if the player were missing that much.
    pub fn supper(self) -> i32 {
        supper(&self.state.content, self.state.rulebook())
    }

    /// Returns each last gasp that is still in force, with the caves or fights that it lasts.
    pub fn lasting_gasps(self) -> &'a BTreeMap<Id, i32> {
        self.state.artifacts.lasting_gasps()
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
