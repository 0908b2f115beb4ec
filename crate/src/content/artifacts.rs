//! Artifacts, the curses that may come out of them, and vows.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::rule::{Rule, Trigger};
use super::{Figure, Id};

/// A treasure whose rules apply while it is held. Breaking it gives gems and a last gasp, and risks
/// a curse.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
    /// An Artifact that has this is invoked by the player, and must then recharge.
    #[serde(default)]
    pub recharge: Option<Recharge>,
    pub gasp_text: String,
    /// The rules of its last gasp, which fire once as it breaks.
    pub gasp: Vec<Rule>,
    pub gems: i32,
    pub curse: Id,
    /// The percentage chance that breaking it lets the curse out.
    pub risk: i32,
}

/// What the player must do, and how often, before an invoked Artifact is ready again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recharge {
    pub deed: RechargeDeed,
    pub times: NonZeroU32,
}

/// The triggers that can recharge an Artifact. Each costs something to repeat, so no Artifact
/// recharges by waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RechargeDeed {
    Kills,
    GateOpens,
    Explores,
    Mines,
    ItemBreaks,
}

impl RechargeDeed {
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

/// A handicap that a player who has won may choose for a whole run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Vow {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
}

/// A temporary handicap that comes out of a broken Artifact.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
    /// How many tiles of new ground the player must see before it lifts.
    pub lasts: i32,
}
