//! The sentences of content/words.toml.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each sentence by its key, which is `table.name`. A snapshot looks up hundreds, so they are hashed.
#[derive(Clone, Debug, PartialEq)]
pub struct Sentences(FxHashMap<String, String>);

impl Sentences {
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    #[cfg(test)]
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }
}

/// In the order of their keys, like sentences lie side by side, and so compress better.
impl Serialize for Sentences {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        BTreeMap::from_iter(&self.0).serialize(serializer)
    }
}

/// The TOML, which serde calls human-readable, has a table of sentences for each topic. The
/// compiled content has the finished keys.
impl<'de> Deserialize<'de> for Sentences {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return FxHashMap::deserialize(deserializer).map(Self);
        }
        let tables = BTreeMap::<String, BTreeMap<String, String>>::deserialize(deserializer)?;
        let sentences = tables.into_iter().flat_map(|(table, sentences)| {
            sentences.into_iter().map(move |(name, text)| (format!("{table}.{name}"), text))
        });
        Ok(Self(sentences.collect()))
    }
}
