//! The journal: this section's loose ends, all that the player has met, and their own notes.

mod edits;
mod feats;
mod loose_ends;
mod search;
mod spoilers;

pub use edits::check_edit;
pub use loose_ends::{LooseEnds, Thread};
pub use search::{Fact, search_journal};

use serde::Serialize;
use tsify::Tsify;

use super::creatures::bestiary_entry;
use super::descent::sign_entry;
use super::gate::Known;
use super::gathering::{Deposit, cue_entries, deposits};
use super::presenters::Presenters;
use super::shared::Entry;

/// The journal's pages.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Journal {
    /// The loose ends of this section.
    pub threads: Vec<Thread>,
    /// This run's minerals and fish, as far as the player knows them.
    pub geology: Vec<Deposit>,
    /// The creatures that the player has met, in this run or an earlier one.
    pub creatures: Vec<Entry>,
    /// The Artifacts that the player has met, in this run or an earlier one.
    pub artifacts: Vec<Entry>,
    /// The cues that the player has seen in any run, with their meanings where those are known.
    pub cues: Vec<Entry>,
    /// The signs that the player has followed in any run, with where they lead.
    pub signs: Vec<Entry>,
    /// The feats that the player has done in any run.
    pub feats: Vec<Entry>,
    /// A few feats that are within reach.
    pub feats_ahead: Vec<Entry>,
    /// The player's own notes.
    pub notes: Vec<String>,
}

impl Journal {
    pub(super) fn new(known: &Known, present: &Presenters) -> Self {
        let (content, profile) = (known.content, known.profile);
        // An old profile may name creatures and Artifacts that the content no longer has.
        let creatures =
            profile.monsters_met().into_iter().filter(|&id| content.monsters.contains_key(id));
        let artifacts =
            profile.artifacts_met().into_iter().filter(|&id| content.artifacts.contains_key(id));
        let whole = profile.with_this_run();
        let signs = content.destinations.keys().filter(|id| profile.knows_sign(id));
        Self {
            signs: signs.map(|id| sign_entry(content, id)).collect(),
            feats: feats::done(content, &whole),
            feats_ahead: feats::within_reach(content, &whole),
            threads: LooseEnds::new(known, present).threads(),
            geology: deposits(content, known.geology),
            creatures: creatures.map(|id| bestiary_entry(content, id)).collect(),
            artifacts: artifacts.map(|id| present.artifacts.journal_entry(id)).collect(),
            cues: cue_entries(content, profile),
            notes: profile.notes().to_vec(),
        }
    }
}
