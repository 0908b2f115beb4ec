//! The name and the figure of an item. Both show its mineral or fish once that has been identified.

use crate::content::{Content, Figure};
use crate::game::rules::Item;
use crate::game::view::gate::{KnownGeology, SeenResource};
use crate::game::view::shared::{Appearance, ThingKind, Words, fill};

#[derive(Clone, Copy)]
pub struct ItemNames<'a> {
    pub content: &'a Content,
    pub geology: KnownGeology<'a>,
}

impl<'a> ItemNames<'a> {
    /// Returns the name with no count, such as "karsite knife".
    pub fn name(&self, item: &Item) -> String {
        let kind = &self.content.items[&item.kind];
        let Some(stuff) = self.resource(item).and_then(|resource| resource.name) else {
            return kind.name.clone();
        };
        let template = kind.named.as_deref().unwrap_or(self.content.phrase("name.made_of"));
        fill(template, &[("stuff", &stuff), ("name", &kind.name)])
    }

    /// Returns the name with the size of the stack, such as "flint ×2".
    pub fn counted_name(&self, item: &Item) -> String {
        let name = self.name(item);
        if item.role(self.content).stack().is_some() && item.left.get() > 1 {
            self.content.say("name.several", &[("name", &name), ("count", &item.left)])
        } else {
            name
        }
    }

    /// Gives each name once, with the total of its stacks.
    pub fn totals(&self, items: &[Item]) -> Vec<String> {
        self.content.tallied(items.iter().map(|item| (self.name(item), self.portions(item))))
    }

    pub fn list_totals(&self, items: &[Item]) -> String {
        self.content.list(&self.totals(items))
    }

    pub fn portions(&self, item: &Item) -> u32 {
        item.portions(self.content).into()
    }

    pub fn figure(&self, item: &Item) -> Figure {
        let figure = &self.content.items[&item.kind].figure;
        let tint = self.resource(item).and_then(|resource| resource.tint);
        Figure { icon: figure.icon.clone(), tint: tint.unwrap_or(&figure.tint).clone() }
    }

    /// Returns how an item appears on the map, where it lies loose or is set as a snare.
    pub fn appearance(&self, kind: ThingKind, item: &Item) -> Appearance<'a> {
        Appearance::new(kind, self.counted_name(item), self.figure(item))
    }

    fn resource(&self, item: &Item) -> Option<SeenResource<'a>> {
        item.composition.resource.map(|index| self.geology.resource(index))
    }
}
