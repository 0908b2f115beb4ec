//! Taking a book from its lectern, and giving books back.

use crate::content::Content;
use crate::game::rules::{Event, Item, Pack, Payment, Section, ThingKind};
use crate::grid::Pos;

impl Section {
    /// Empties the lectern on `at`, and returns the item that stands for its book.
    pub(super) fn take_book(&mut self, content: &Content, at: Pos) -> Item {
        for thing in self.things_at_mut(at) {
            if let ThingKind::Book { taken, .. } = thing {
                *taken = true;
            }
        }
        Item::new(content, &content.waystations.book)
    }

    /// Takes every book out of `pack`. One from an earlier library has no lectern to go back to.
    pub fn reshelve_books(&mut self, content: &Content, pack: &mut Pack, events: &mut Vec<Event>) {
        let books =
            pack.stored().enumerate().filter(|(_, item)| item.kind == content.waystations.book);
        let claims = books.map(|(slot, item)| (slot, item.left)).collect();
        let returned = pack.pay(&Payment { gems: 0, claims }, events);
        let count = returned.iter().map(|item| usize::from(item.left.get())).sum();
        let empty_lecterns = self.things.iter_mut().filter_map(|thing| match &mut thing.kind {
            ThingKind::Book { taken: taken @ true, .. } => Some(taken),
            _ => None,
        });
        empty_lecterns.take(count).for_each(|taken| *taken = false);
    }
}
