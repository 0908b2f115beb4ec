//! Artifacts, and the curses that may come out of them.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::rule::{Rule, Trigger};
use super::{Figure, Id};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
    /// With this, it is used on purpose.
    #[serde(default)]
    pub recharge: Option<Recharge>,
    /// What it does once, as it breaks.
    pub gasp_text: String,
    pub gasp: Vec<Rule>,
    pub gems: i32,
    pub curse: Id,
    /// The percentage of breakings that let the curse out.
    pub risk: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recharge {
    pub deed: Feat,
    pub times: NonZeroU32,
}

/// The triggers that cannot be repeated at no cost, so that no Artifact recharges by waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    Kills,
    GateOpens,
    Explores,
    Mines,
    ItemBreaks,
}

impl Feat {
    pub fn trigger(self) -> Trigger {
        match self {
            Self::Kills => Trigger::Kills,
            Self::GateOpens => Trigger::GateOpens,
            Self::Explores => Trigger::Explores,
            Self::Mines => Trigger::Mines,
            Self::ItemBreaks => Trigger::ItemBreaks,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vow {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
    /// In tiles of new ground seen.
    pub lasts: i32,
}
