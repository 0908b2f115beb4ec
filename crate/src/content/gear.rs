//! What the player carries.

use std::num::NonZeroU16;

use serde::Deserialize;

use super::rule::Rule;
use super::table::default;
use super::{Figure, Span};

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// Where it lies about in caves. Without this it is only ever dropped or given.
    #[serde(default)]
    pub depths: Option<Span>,
    /// 1 is an everyday find, 2 a side branch's treasure and 3 an alcove's prize.
    #[serde(default = "default::<1>")]
    pub worth: i32,
    pub role: Role,
    /// In force while it is held, or fired when it is eaten, drunk or thrown.
    #[serde(default)]
    pub rules: Vec<Rule>,
}

/// Every role is either used up or has a number of uses: nothing here lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Role {
    Food { heals: i32, stack: NonZeroU16 },
    Draught { stack: NonZeroU16 },
    Thrown { damage: i32, stack: NonZeroU16 },
    Weapon { damage: i32, uses: NonZeroU16 },
    Shield { uses: NonZeroU16 },
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Artifact {
    pub name: String,
    pub figure: Figure,
    pub text: String,
    pub rules: Vec<Rule>,
    /// What it does once, as it breaks.
    pub gasp_text: String,
    pub gasp: Vec<Rule>,
}

impl Role {
    /// How many share a slot, for what is used up.
    pub fn stack(self) -> Option<NonZeroU16> {
        match self {
            Self::Food { stack, .. } | Self::Draught { stack } | Self::Thrown { stack, .. } => {
                Some(stack)
            }
            Self::Weapon { .. } | Self::Shield { .. } => None,
        }
    }

    /// Its uses when new, for what wears out.
    pub fn uses(self) -> Option<NonZeroU16> {
        match self {
            Self::Weapon { uses, .. } | Self::Shield { uses } => Some(uses),
            Self::Food { .. } | Self::Draught { .. } | Self::Thrown { .. } => None,
        }
    }
}
