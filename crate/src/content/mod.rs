//! The tables in content/ as Rust types. `rule` holds the rule language, `source` reads the TOML
//! files, and `check` finds the mistakes that the types cannot.
//!
//! The build script compiles this module too, so it depends on nothing else in the crate.

mod artifacts;
#[cfg(content_built)]
mod builtin;
mod camps;
mod caves;
#[cfg(any(test, not(content_built)))]
mod check;
mod climate;
mod crafting;
mod creatures;
mod destinations;
mod elements;
mod encounters;
mod gear;
mod geology;
mod house;
mod id;
mod moves;
mod networks;
mod origins;
mod people;
mod puzzles;
mod retired;
pub mod rule;
mod sentences;
#[cfg(any(test, not(content_built)))]
pub mod source;
mod table;
pub mod template;
mod tuning;
mod values;
mod waystations;

use serde::{Deserialize, Serialize};

pub use artifacts::*;
pub use camps::*;
pub use caves::*;
pub use climate::*;
pub use crafting::*;
pub use creatures::*;
pub use destinations::*;
pub use elements::*;
pub use encounters::*;
pub use gear::*;
pub use geology::*;
pub use house::*;
pub use id::Id;
pub use moves::*;
pub use networks::*;
pub use origins::*;
pub use people::*;
pub use puzzles::*;
pub use retired::{RETIRED, present_id};
pub use sentences::Sentences;
pub use table::*;
pub use tuning::*;
pub use values::*;
pub use waystations::*;

/// All of the game's entries, numbers and sentences. Each field is read from the file or folder of
/// the same name in content/.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Content {
    pub artifacts: Table<Artifact>,
    pub attacks: Table<Attack>,
    pub camps: Camps,
    pub caves: Caves,
    pub climate: Climate,
    pub companions: Table<CompanionKind>,
    pub curses: Table<Curse>,
    pub destinations: Table<Destination>,
    pub elements: Table<Element>,
    pub emblems: Table<Emblem>,
    pub encounters: Table<Encounter>,
    pub feats: Table<Feat>,
    pub fixtures: Table<Fixture>,
    pub geology: GeologyRules,
    pub house: HousePlan,
    pub hues: Table<Hue>,
    pub items: Table<ItemKind>,
    pub monsters: Table<Monster>,
    pub moves: Table<Move>,
    pub networks: Table<Network>,
    pub origins: Table<Origin>,
    pub ornaments: Table<Figure>,
    pub parts: Table<Part>,
    pub people: Table<Person>,
    pub properties: Table<Property>,
    pub props: Table<Prop>,
    pub puzzles: Puzzles,
    pub readables: Table<Readable>,
    pub recipes: Table<Recipe>,
    pub statuses: Table<Status>,
    pub structures: Table<StructureKind>,
    pub tercos: Table<Terco>,
    pub themes: Table<Theme>,
    pub traps: Table<Trap>,
    pub tuning: Tuning,
    pub vows: Table<Vow>,
    pub waystations: Waystations,
    pub words: Sentences,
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
            .chain(self.themes.values().map(|entry| &entry.figure))
            .chain(self.ornaments.values())
            .chain(self.house.spots.values().map(|spot| &spot.figure))
            .chain([&self.house.campfire.figure])
            .chain(self.traps.values().map(|entry| &entry.figure))
            .chain(self.tuning.power.stops.iter().map(|stop| &stop.figure))
            .chain(self.vows.values().map(|entry| &entry.figure))
            .chain(self.curses.values().map(|entry| &entry.figure))
            .chain(self.house.stages.iter().map(|stage| &stage.figure))
            .chain(
                self.structures
                    .values()
                    .flat_map(|entry| entry.pieces.values().chain([&entry.figure])),
            )
            .chain(self.camps.kinds.values().map(|entry| &entry.figure))
            .chain(self.climate.glow.iter().map(|entry| &entry.figure))
            .chain(self.climate.weathers.values().map(|entry| &entry.figure))
            .chain(self.companions.values().map(|entry| &entry.figure))
            .chain(self.people.values().map(|entry| &entry.figure))
            .chain(self.props.values().map(|entry| &entry.figure))
            .chain(self.destinations.values().flat_map(|entry| [&entry.figure, &entry.sign.figure]))
            .chain(self.feats.values().map(|entry| &entry.figure))
            .chain(self.origins.values().map(|entry| &entry.figure))
    }
}
