//! Small values that many kinds of entry share.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// How something is drawn: the name of a game-icons.net icon, and a `#rrggbb` colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub icon: Arc<str>,
    pub tint: Arc<str>,
}

/// A range that is written `[low, high]` and includes both ends. The compiled content holds a
/// struct of two fields as it does a pair, so both are read alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "[i32; 2]")]
pub struct Span {
    pub low: i32,
    pub high: i32,
}

impl Span {
    pub const fn one() -> Self {
        Self { low: 1, high: 1 }
    }

    pub fn holds(self, value: i32) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

impl TryFrom<[i32; 2]> for Span {
    type Error = String;
    fn try_from([low, high]: [i32; 2]) -> Result<Self, String> {
        if low <= high { Ok(Self { low, high }) } else { Err(format!("{low} is above {high}")) }
    }
}

/// Lets a field name a numeric default, as `#[serde(default = "default::<N>")]`.
pub(super) fn default<const N: i32>() -> i32 {
    N
}
