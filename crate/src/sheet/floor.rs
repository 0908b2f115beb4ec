//! A sheet as it is stored and shared. docs/sheets.md describes each field.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::footprint::glyphs;
use super::marked_ground::MarkedGround;
use super::tiles::{RIM, Sheet};
use super::zone::FloorZone;
use crate::content::Id;
use crate::grid::{Dir, Grid, Pos};
use crate::lock_kind::LockKind;
use crate::terrain::Terrain;

pub const FORMAT: u32 = 1;

/// The part of a stored sheet that is played. Nothing in it can be trusted until
/// `cave::drawn_floor` has built it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct Floor {
    pub format: u32,
    pub name: String,
    /// The floor has the look, the starting kit and the loot of this depth.
    pub depth: u32,
    /// The network of that depth whose look it has. Without one, it is the first way's.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "string | null")]
    pub network: Option<Id>,
    #[tsify(type = "string | null")]
    pub weather: Option<Id>,
    pub rows: Vec<String>,
    pub things: Vec<FloorThing>,
    pub zones: Vec<FloorZone>,
    #[tsify(type = "Record<string, Writing>")]
    pub readables: BTreeMap<Id, Writing>,
}

/// One thing on a floor, as its author wrote it. Which fields matter depends on `kind`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(default)]
pub struct FloorThing {
    pub at: [i32; 2],
    pub kind: String,
    #[tsify(type = "string | null")]
    pub id: Option<Id>,
    #[tsify(type = "LockKind | null")]
    pub lock: Option<LockKind>,
    /// Openers belong to the gates of the same lock and pair. For a sluice it is the pool.
    pub pair: u8,
    pub dir: Option<Dir>,
    pub asleep: bool,
    /// A thing that has two states starts in the second, as an open grille does.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub flipped: bool,
    /// In a set piece, the one variant that has this thing. Without it, all of them do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub variant: Option<u8>,
}

/// A text that the player can read, written by a floor's author.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Tsify)]
pub struct Writing {
    #[tsify(type = "string")]
    pub name: Arc<str>,
    #[tsify(type = "string")]
    pub text: Arc<str>,
}

impl Default for Floor {
    fn default() -> Self {
        Self {
            format: FORMAT,
            name: String::new(),
            depth: 1,
            network: None,
            weather: None,
            rows: vec![],
            things: vec![],
            zones: vec![],
            readables: BTreeMap::new(),
        }
    }
}

/// A character in a floor's `rows` that is no terrain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownGround {
    pub glyph: char,
    /// The tile, in the cave's coordinates.
    pub at: Pos,
}

impl Floor {
    /// A sheet with the terrain of `rows`, and nothing on it. Check the size of `rows` first.
    pub fn ground(&self) -> Result<Sheet, UnknownGround> {
        let width = self.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let mut sheet = Sheet::blank(width as i32, self.rows.len() as i32);
        for (at, glyph) in glyphs(&self.rows).filter(|&(_, glyph)| glyph != ' ') {
            let at = at + RIM;
            let terrain = Terrain::PAINTABLE.into_iter().find(|terrain| terrain.glyph() == glyph);
            let terrain = terrain.or_else(|| Some(MarkedGround::of(glyph)?.terrain()));
            sheet.paint(at, terrain.ok_or(UnknownGround { glyph, at })?);
        }
        Ok(sheet)
    }

    /// The puzzles' ground in `rows`, for each tile of the `sheet` that `ground` has made.
    pub fn marked_ground(&self, sheet: &Sheet) -> Grid<Option<MarkedGround>> {
        let mut marks = sheet.terrain().filled_like(None);
        glyphs(&self.rows).for_each(|(at, glyph)| marks[at + RIM] = MarkedGround::of(glyph));
        marks
    }

    /// The size of all the floor's text, which is less than any file that holds it.
    pub fn text_bytes(&self) -> usize {
        let id = |id: &Option<Id>| id.as_ref().map_or(0, |id| id.len());
        let things = self.things.iter().map(|thing| thing.kind.len() + id(&thing.id));
        let triggers = self.zones.iter().flat_map(|zone| &zone.triggers);
        let readables =
            self.readables.iter().map(|(id, one)| id.len() + one.name.len() + one.text.len());
        (self.rows.iter().map(String::len))
            .chain([self.name.len(), id(&self.weather)])
            .chain(things)
            .chain(self.zones.iter().map(|zone| zone.name.len()))
            .chain(triggers.map(|trigger| trigger.says.len() + trigger.rule.len()))
            .chain(readables)
            .sum()
    }

    /// A copy without the readables that are placed nowhere, which play has no use for.
    pub fn without_spare_readables(&self) -> Self {
        let placed = self.things.iter().filter(|thing| thing.kind == "readable");
        let used = placed.filter_map(|thing| {
            let id = thing.id.clone().unwrap_or("".into());
            self.readables.get(&id).map(|writing| (id, writing.clone()))
        });
        Self { readables: used.collect(), ..self.clone() }
    }
}

impl FloorThing {
    /// A thing with no options, on a tile that is given in the cave's coordinates.
    pub fn on(kind: &str, tile: Pos) -> Self {
        let Pos { x, y } = tile - RIM;
        Self { at: [x, y], kind: kind.into(), ..Self::default() }
    }

    /// The thing's tile, in the cave's coordinates.
    pub fn tile(&self) -> Pos {
        Pos::new(self.at[0].saturating_add(RIM.x), self.at[1].saturating_add(RIM.y))
    }
}
