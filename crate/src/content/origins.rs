//! The starts that a run can have, and the feats that open them. content/origins.toml and
//! content/feats.toml explain each field.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::{Content, Figure, Id};

/// Who the player is for one run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    #[serde(default)]
    pub rules: Vec<Rule>,
    /// The kit at depth 1. A practice run gets a kit from content/tuning.toml instead.
    pub items: Vec<Id>,
    /// The structure that the first nook comes with.
    pub structure: Id,
    /// The feat that opens it. The first origin has none.
    #[serde(default)]
    pub opened_by: Option<Id>,
}

/// A deed that suggests a way to play. The profile remembers those that have been done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Feat {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// One of these has the effect `achieve`. The others may keep notes for it.
    pub rules: Vec<Rule>,
    /// The journal suggests it once the player has been this deep.
    #[serde(default)]
    pub from_depth: u32,
    /// What a profile would show if it had been done before feats were kept.
    #[serde(default)]
    pub shown_by: Option<Evidence>,
}

/// A least figure in a profile.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Evidence {
    Deepest(u32),
    Wins(u32),
    /// The vows under which one run was won.
    Vows(usize),
    /// The cues of minerals that are understood, and those of fish.
    RockCues(usize),
    FishCues(usize),
}

impl Content {
    /// The origin of a run for which none is chosen.
    pub fn first_origin(&self) -> &Origin {
        &self.origins[&self.tuning.player.origin]
    }

    pub fn origin_opened_by(&self, feat: &Id) -> Option<&Origin> {
        self.origins.values().find(|origin| origin.opened_by.as_ref() == Some(feat))
    }
}
