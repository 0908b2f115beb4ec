//! The text of a sheet's readables. It is kept once for the section, however often it is placed,
//! because every thing is saved twice: as it is, and as the player remembers it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Section, ThingKind};
use crate::cave::Curio;
use crate::grid::Pos;
use crate::sheet::Writing;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Readable {
    text: Arc<str>,
    places: Vec<Pos>,
}

impl Section {
    pub(super) fn put_writing(&mut self, at: Pos, Writing { name, text }: Writing) {
        let readables = Arc::make_mut(&mut self.readables);
        match readables.iter_mut().find(|one| Arc::ptr_eq(&one.text, &text)) {
            Some(readable) => readable.places.push(at),
            None => readables.push(Readable { text, places: vec![at] }),
        }
        self.put(at, ThingKind::Curio(Curio::Writing(Writing { name, text: "".into() })));
    }

    /// The text of the `writing` that stands on `at`. In a save of the first release, the thing
    /// holds it.
    pub fn text_of<'a>(&'a self, writing: &'a Writing, at: Pos) -> &'a str {
        let shared = self.readables.iter().find(|one| one.places.contains(&at));
        shared.map_or(&writing.text, |readable| &readable.text)
    }
}
