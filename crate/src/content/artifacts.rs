//! Artifacts and their themes, the curses that may come out of them, and vows.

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
    #[serde(default)]
    pub themes: Vec<Id>,
    /// A rare Artifact bends a rule of the game at a price, and is offered less often.
    #[serde(default)]
    pub rare: bool,
    pub text: String,
    pub rules: Vec<Rule>,
    /// An Artifact that has this is invoked by the player, and must then recharge.
    #[serde(default)]
    pub recharge: Option<Recharge>,
    pub gasp_text: String,
    /// The rules of its last gasp. Those that wait for `broken` fire once, as it breaks.
    pub gasp: Vec<Rule>,
    /// How long the other rules of its last gasp stay in force.
    #[serde(default)]
    pub gasp_lasts: Option<Duration>,
    pub gems: i32,
    pub curse: Id,
    /// The percentage chance that breaking it lets the curse out.
    pub risk: i32,
}

/// A way of playing that several Artifacts and structures share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// These rules apply while the player has a full set of the theme.
    pub rules: Vec<Rule>,
}

/// How long a curse or a last gasp lasts. Neither can be waited out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Duration {
    /// It counts down as the player leaves a cave.
    Caves(i32),
    /// It counts down as the player wins a fight.
    Fights(i32),
}

impl Duration {
    pub fn count(self) -> i32 {
        let (Self::Caves(count) | Self::Fights(count)) = self;
        count
    }

    /// The trigger that takes one off the count.
    pub fn counted_by(self) -> Trigger {
        match self {
            Self::Caves(_) => Trigger::ComesHome,
            Self::Fights(_) => Trigger::Wins,
        }
    }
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
    Catches,
    Wins,
}

impl RechargeDeed {
    pub fn trigger(self) -> Trigger {
        match self {
            Self::Kills => Trigger::Kills,
            Self::GateOpens => Trigger::GateOpens,
            Self::Explores => Trigger::Explores,
            Self::Mines => Trigger::Mines,
            Self::ItemBreaks => Trigger::ItemBreaks,
            Self::Catches => Trigger::Catches,
            Self::Wins => Trigger::Wins,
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
    pub lasts: Duration,
    /// What a blessing turns it into. A curse with no boon cannot be blessed.
    #[serde(default)]
    pub boon: Option<Boon>,
}

/// The good side of a curse, which lasts for the rest of the run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    pub name: String,
    pub text: String,
    pub rules: Vec<Rule>,
}
