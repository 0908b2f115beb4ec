//! The entries of one kind, by id.

use std::collections::BTreeMap;
use std::ops::Index;
use std::{iter, slice};

use serde::{Deserialize, Deserializer, Serialize};

use super::Id;

/// The entries are sorted by id, so a loop over them runs in the same order on every machine.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Table<T> {
    index: IdIndex,
    entries: Vec<T>,
}

/// A table's ids, and an index of them. It is not generic, so the wasm has its code only once.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct IdIndex {
    ids: Vec<Id>,
    /// For each `Id::number`, the place of that id in `ids`.
    #[serde(skip)]
    places: Vec<Option<u16>>,
}

impl IdIndex {
    /// `ids` must be sorted, so that their numbers only grow.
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
pub trait TableKey {
    fn place_in(&self, index: &IdIndex) -> Option<usize>;
}

impl TableKey for Id {
    #[inline]
    fn place_in(&self, index: &IdIndex) -> Option<usize> {
        match self.number() {
            Some(number) => index.places.get(number)?.map(usize::from),
            None => str::place_in(self, index),
        }
    }
}

impl TableKey for str {
    #[inline]
    fn place_in(&self, index: &IdIndex) -> Option<usize> {
        index.ids.binary_search_by(|id| str::cmp(id, self)).ok()
    }
}

impl<T> Table<T> {
    #[inline]
    pub fn get(&self, key: &(impl TableKey + ?Sized)) -> Option<&T> {
        self.entries.get(key.place_in(&self.index)?)
    }

    pub fn get_key_value(&self, key: &(impl TableKey + ?Sized)) -> Option<(&Id, &T)> {
        key.place_in(&self.index).map(|place| (&self.index.ids[place], &self.entries[place]))
    }

    pub fn get_mut(&mut self, key: &(impl TableKey + ?Sized)) -> Option<&mut T> {
        self.entries.get_mut(key.place_in(&self.index)?)
    }

    #[cfg(test)]
    pub fn insert(&mut self, id: Id, entry: T) {
        match self.index.ids.binary_search(&id) {
            Ok(place) => self.entries[place] = entry,
            Err(place) => {
                self.index.ids.insert(place, id);
                self.entries.insert(place, entry);
                self.index = IdIndex::new(self.index.ids.clone());
            }
        }
    }

    pub fn contains_key(&self, key: &(impl TableKey + ?Sized)) -> bool {
        key.place_in(&self.index).is_some()
    }

    pub fn keys(&self) -> slice::Iter<'_, Id> {
        self.index.ids.iter()
    }

    pub fn values(&self) -> slice::Iter<'_, T> {
        self.entries.iter()
    }

    pub fn iter(&self) -> iter::Zip<slice::Iter<'_, Id>, slice::Iter<'_, T>> {
        self.keys().zip(self.values())
    }

    pub fn len(&self) -> usize {
        self.index.ids.len()
    }

    pub fn is_empty(&self) -> bool {
        self.index.ids.is_empty()
    }
}

impl<T, K: TableKey + ?Sized> Index<&K> for Table<T> {
    type Output = T;
    #[inline]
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
        Self { index: IdIndex::default(), entries: vec![] }
    }
}

/// The TOML, which serde calls human-readable, has a map in any order. The compiled content has the
/// two lists already sorted, as postcard writes a struct: its fields in order, with no names.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (ids, entries) = if deserializer.is_human_readable() {
            BTreeMap::<Id, T>::deserialize(deserializer)?.into_iter().unzip()
        } else {
            Deserialize::deserialize(deserializer)?
        };
        Ok(Self { index: IdIndex::new(ids), entries })
    }
}
