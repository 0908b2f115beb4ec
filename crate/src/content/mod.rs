//! The tables in content/ as types, the rule language as data, and their checks.
//!
//! The build script compiles this module too, so it depends on nothing else in the crate.

mod artifacts;
#[cfg(content_built)]
mod builtin;
mod caves;
#[cfg(any(test, not(content_built)))]
mod check;
mod crafting;
mod creatures;
mod elements;
mod gear;
mod geology;
mod house;
mod moves;
pub mod rule;
#[cfg(any(test, not(content_built)))]
pub mod source;
mod table;
pub mod template;
mod tuning;

use serde::Deserialize;

pub use artifacts::*;
pub use caves::*;
pub use crafting::*;
pub use creatures::*;
pub use elements::*;
pub use gear::*;
pub use geology::*;
pub use house::*;
pub use moves::*;
pub use table::*;
pub use tuning::*;

/// Each field is read from the file or folder of the same name in content/.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Content {
    pub artifacts: Table<Artifact>,
    pub attacks: Table<Attack>,
    pub caves: Caves,
    pub curses: Table<Curse>,
    pub elements: Table<Element>,
    pub emblems: Table<Emblem>,
    pub fixtures: Table<Fixture>,
    pub geology: GeologyRules,
    pub house: HousePlan,
    pub hues: Table<Hue>,
    pub items: Table<ItemKind>,
    pub monsters: Table<Monster>,
    pub moves: Table<Move>,
    pub networks: Table<Network>,
    pub parts: Table<Part>,
    pub properties: Table<Property>,
    pub recipes: Table<Recipe>,
    pub statuses: Table<Status>,
    pub structures: Table<StructureKind>,
    pub tercos: Table<Terco>,
    pub traps: Table<Trap>,
    pub tuning: Tuning,
    pub words: Table<Table<String>>,
}

impl Content {
    /// Every figure that the page may be asked to draw.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        (self.artifacts.values().map(|entry| &entry.figure))
            .chain(self.elements.values().map(|entry| &entry.figure))
            .chain(self.emblems.values().map(|entry| &entry.figure))
            .chain(self.fixtures.values().map(|entry| &entry.figure))
            .chain(self.items.values().map(|entry| &entry.figure))
            .chain(self.monsters.values().map(|entry| &entry.figure))
            .chain(self.moves.values().map(|entry| &entry.figure))
            .chain(self.statuses.values().map(|entry| &entry.figure))
            .chain(self.parts.values().map(|entry| &entry.figure))
            .chain(self.properties.values().map(|entry| &entry.figure))
            .chain(self.tercos.values().map(|entry| &entry.figure))
            .chain(self.traps.values().map(|entry| &entry.figure))
            .chain(self.tuning.power.stops.iter().map(|stop| &stop.figure))
            .chain(self.curses.values().map(|entry| &entry.figure))
            .chain(self.house.stages.iter().map(|stage| &stage.figure))
            .chain(
                self.structures
                    .values()
                    .flat_map(|entry| entry.pieces.values().chain([&entry.figure])),
            )
            .chain([&self.tuning.player.figure])
    }
}
