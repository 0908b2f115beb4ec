//! The names of entries: small numbers inside the core, and text in saves, sheets and the API.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Every key in content/, in alphabetical order. The list is empty inside build.rs, which
/// includes this module in order to make it.
#[cfg(content_built)]
static NAMES: &[&str] = include!(concat!(env!("OUT_DIR"), "/names.rs"));
#[cfg(not(content_built))]
static NAMES: &[&str] = &[];

/// The stable name of an entry. It reads, sorts and is saved as its text.
#[derive(Clone, PartialEq, Eq)]
pub struct Id(Name);

#[derive(Clone, PartialEq, Eq)]
enum Name {
    /// A place in `NAMES`. A name that is listed there always has this form.
    Listed(u16),
    /// Any other, such as a note that a sheet's author made up.
    Other(Arc<str>),
}

impl Id {
    /// The place of this name in the sorted `NAMES`, if it is there. It changes from one
    /// build to the next, so it must never be stored.
    #[inline]
    pub(super) fn number(&self) -> Option<usize> {
        if let Name::Listed(place) = self.0 { Some(place.into()) } else { None }
    }
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        Self(match NAMES.binary_search(&text) {
            Ok(place) => Name::Listed(place as u16),
            Err(_) => Name::Other(text.into()),
        })
    }
}

impl Deref for Id {
    type Target = str;
    #[inline]
    fn deref(&self) -> &str {
        match &self.0 {
            Name::Listed(place) => NAMES[usize::from(*place)],
            Name::Other(text) => text,
        }
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self
    }
}

impl Ord for Id {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.0, &other.0) {
            (Name::Listed(place), Name::Listed(other)) => place.cmp(other),
            _ => str::cmp(self, other),
        }
    }
}

impl PartialOrd for Id {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        str::fmt(self, out)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(String::deserialize(deserializer)?.as_str().into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ids_compare_as_their_text_whether_or_not_content_has_them() {
        let texts = ["", "cave_rat", "cave_rat2", "flint", "made up", "shove", "zzz"];
        assert!(matches!(Id::from("flint").0, Name::Listed(_)));
        for (a, b) in texts.iter().flat_map(|a| texts.map(|b| (*a, b))) {
            assert_eq!(Id::from(a).cmp(&Id::from(b)), a.cmp(b));
            assert_eq!(Id::from(a) == Id::from(b), a == b);
        }
    }
}
