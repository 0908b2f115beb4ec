//! The entries of one kind, by id.

use std::collections::BTreeMap;
use std::ops::Index;
use std::{iter, slice};

use serde::{Deserialize, Deserializer, Serialize};

use super::Id;

/// The entries are sorted by id, so a loop over them runs in the same order on every machine.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table<T> {
    keys: Keys,
    entries: Vec<T>,
}

/// A table's ids, and an index of them. It is not generic, so the wasm has its code only once.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Keys {
    ids: Vec<Id>,
    /// For each `Id::number`, the place of that id in `ids`.
    #[serde(skip)]
    places: Vec<Option<u16>>,
}

impl Keys {
    fn new(ids: Vec<Id>) -> Self {
        let mut places = vec![];
        for (place, id) in (0..).zip(&ids) {
            if let Some(number) = id.number() {
                places.resize(number, None);
                places.push(Some(place));
            }
        }
        Self { ids, places }
    }
}

/// What an entry can be looked up by: its `Id`, or more slowly the id's text.
pub trait Key {
    fn place_in(&self, keys: &Keys) -> Option<usize>;
}

impl Key for Id {
    fn place_in(&self, keys: &Keys) -> Option<usize> {
        match self.number() {
            Some(number) => keys.places.get(number)?.map(usize::from),
            None => str::place_in(self, keys),
        }
    }
}

impl Key for str {
    fn place_in(&self, keys: &Keys) -> Option<usize> {
        keys.ids.binary_search_by(|id| str::cmp(id, self)).ok()
    }
}

impl<T> Table<T> {
    pub fn get(&self, key: &(impl Key + ?Sized)) -> Option<&T> {
        self.entries.get(key.place_in(&self.keys)?)
    }

    pub fn get_key_value(&self, key: &(impl Key + ?Sized)) -> Option<(&Id, &T)> {
        key.place_in(&self.keys).map(|place| (&self.keys.ids[place], &self.entries[place]))
    }

    pub fn get_mut(&mut self, key: &(impl Key + ?Sized)) -> Option<&mut T> {
        self.entries.get_mut(key.place_in(&self.keys)?)
    }

    #[cfg(test)]
    pub fn insert(&mut self, id: Id, entry: T) {
        match self.keys.ids.binary_search(&id) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => {
                self.keys.ids.insert(place, id);
                self.entries.insert(place, entry);
                self.keys = Keys::new(self.keys.ids.clone());
            }
        }
    }

    pub fn contains_key(&self, key: &(impl Key + ?Sized)) -> bool {
        key.place_in(&self.keys).is_some()
    }

    pub fn keys(&self) -> slice::Iter<'_, Id> {
        self.keys.ids.iter()
    }

    pub fn values(&self) -> slice::Iter<'_, T> {
        self.entries.iter()
    }

    pub fn iter(&self) -> iter::Zip<slice::Iter<'_, Id>, slice::Iter<'_, T>> {
        self.keys().zip(self.values())
    }

    pub fn len(&self) -> usize {
        self.keys.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.keys.ids.is_empty()
    }
}

impl<T, K: Key + ?Sized> Index<&K> for Table<T> {
    type Output = T;
    fn index(&self, key: &K) -> &T {
        self.get(key).expect("ids are checked when content is built and when a save is read")
    }
}

impl<'a, T> IntoIterator for &'a Table<T> {
    type Item = (&'a Id, &'a T);
    type IntoIter = iter::Zip<slice::Iter<'a, Id>, slice::Iter<'a, T>>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self { keys: Keys::default(), entries: vec![] }
    }
}

/// The TOML has a map in any order. The compiled content has the two lists, already sorted.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (ids, entries) = if deserializer.is_human_readable() {
            BTreeMap::<Id, T>::deserialize(deserializer)?.into_iter().unzip()
        } else {
            Deserialize::deserialize(deserializer)?
        };
        Ok(Self { keys: Keys::new(ids), entries })
    }
}
