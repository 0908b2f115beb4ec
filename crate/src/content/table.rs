//! What every table shares: ids, figures and ranges.

use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Entries in the order of their ids, which is the same on every machine.
pub type Table<T> = BTreeMap<Id, T>;

/// The stable name of an entry. Saves refer to content by it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Id(Arc<str>);

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}

impl Deref for Id {
    type Target = str;
    fn deref(&self) -> &str {
        &self.0
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

/// How something is drawn: the name of a game-icons.net icon, and a `#rrggbb` colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
pub struct Figure {
    pub icon: Arc<str>,
    pub tint: Arc<str>,
}

/// `[low, high]`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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

/// For `#[serde(default = "default::<N>")]`.
pub(super) fn default<const N: i32>() -> i32 {
    N
}
