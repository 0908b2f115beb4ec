//! Books, and the truths in them.

use crate::game::rules::{Bill, Item, State, What};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;

impl State {
    /// Those that tell of the network ahead come last, to be shelved first.
    pub(super) fn library(&self) -> Vec<What> {
        let dice = &mut self.seed.dice("library", self.depth);
        let mut readables: Vec<_> = self.content.readables.iter().collect();
        dice.shuffle(&mut readables);
        readables.stable_sort_by_key(|(_, readable)| readable.about.is_some());
        let books =
            readables.into_iter().map(|(id, readable)| {
                let about = self
                    .geology
                    .at_depth(self.depth)
                    .filter(|(_, resource)| Some(resource.source) == readable.about);
                // It tells of something new, where there is anything new to tell.
                let truth = dice.weighted(about, |(_, resource)| {
                    if resource.depths[0] == self.depth as i32 { 9 } else { 1 }
                });
                What::Book { id: id.clone(), truth: truth.map(|(index, _)| index), taken: false }
            });
        books.collect()
    }

    pub(super) fn study(&mut self, resource: u8) {
        self.lore.handled.insert(resource);
        self.lore.glimpsed.insert((self.section.layout.network.clone(), resource, 0));
        self.lore.confirmed.extend(self.geology.resource(resource).traits.iter().cloned());
    }

    pub(super) fn borrow(&mut self, at: Pos) {
        for thing in self.section.things.iter_mut().filter(|thing| thing.at == at) {
            if let What::Book { taken, .. } = &mut thing.what {
                *taken = true;
            }
        }
        self.give(Item::new(&self.content, &self.content.waystations.book));
    }

    /// A book from an earlier library has no lectern to go back to.
    pub fn reshelve(&mut self) {
        let borrowed = self
            .stores()
            .enumerate()
            .filter(|(_, item)| item.kind == self.content.waystations.book);
        let claims = borrowed.map(|(slot, item)| (slot, item.left)).collect();
        for item in self.pay(&Bill { gems: 0, claims }) {
            let lecterns =
                self.section.things.iter_mut().filter_map(|thing| match &mut thing.what {
                    What::Book { taken, .. } if *taken => Some(taken),
                    _ => None,
                });
            lecterns.take(item.left.get().into()).for_each(|taken| *taken = false);
        }
    }
}
