//! What every table shares: ids, figures and ranges.

use std::borrow::Borrow;

use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

/// The entries of one kind, by id. They are sorted by id, so a loop over them runs in the same
/// order on every machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T>(IndexMap<Id, T, FxBuildHasher>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut entries = IndexMap::deserialize(deserializer)?;
        // Sorting by swaps keeps a copy of the sort for each kind of entry out of the wasm.
        let mut ids: Vec<Id> = entries.keys().cloned().collect();
        ids.sort_unstable();
        for (place, id) in ids.iter().enumerate() {
            entries.swap_indices(place, entries.get_index_of(id).unwrap_or(place));
        }
        Ok(Self(entries))
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(IndexMap::default())
    }
}

impl<T> Deref for Table<T> {
    type Target = IndexMap<Id, T, FxBuildHasher>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Table<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a, T> IntoIterator for &'a Table<T> {
    type Item = (&'a Id, &'a T);
    type IntoIter = indexmap::map::Iter<'a, Id, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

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

/// A range that is written `[low, high]` and includes both ends.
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

/// Lets a field name a numeric default, as `#[serde(default = "default::<N>")]`.
pub(super) fn default<const N: i32>() -> i32 {
    N
}
