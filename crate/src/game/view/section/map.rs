//! The map's terrain, as bytes to draw and as words.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Content;
use crate::game::rules::Memory;
use crate::game::view::shared::{Entry, Words, capitalised};
use crate::grid::Cell;
use crate::terrain::Terrain;

/// The terrain that the player knows. Both grids have one byte for each tile, row by row.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MapView {
    pub width: i32,
    pub height: i32,
    /// 0 unseen, 1 rock, 2 floor, 3 growth, 4 shallows, 5 deep water, 6 chasm, 7 pillar, 8 bridge,
    /// 9 ice, 10 lava, 11 the foot of an outcrop, 12 floor under a piece of a structure or a tall
    /// prop, 13 floor under a low prop.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub terrain: Vec<u8>,
    /// 1 for a tile that is in sight now, and 0 for any other.
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    pub visible: Vec<u8>,
}

pub fn map_view(memory: &Memory) -> MapView {
    MapView {
        width: memory.terrain.width(),
        height: memory.terrain.height(),
        terrain: memory.terrain.cells().iter().map(|cell| cell.to_byte()).collect(),
        visible: memory.visible.cells().iter().map(|cell| cell.to_byte()).collect(),
    }
}

pub fn terrain_name(content: &Content, terrain: Terrain, is_indoors: bool) -> String {
    content.say(terrain_keys(terrain, is_indoors).0, &[])
}

/// Describes the bare ground of a tile, which is `None` if it has not been seen.
pub fn terrain_entry(content: &Content, terrain: Option<Terrain>, is_indoors: bool) -> Entry {
    let (name, text) = terrain
        .map_or(("ground.unseen", "ground.dark"), |terrain| terrain_keys(terrain, is_indoors));
    Entry {
        name: capitalised(&content.say(name, &[])),
        figure: None,
        lines: vec![content.say(text, &[])],
    }
}

/// Returns the keys of a terrain's name and of its description.
fn terrain_keys(terrain: Terrain, is_indoors: bool) -> (&'static str, &'static str) {
    match terrain {
        Terrain::Rock if is_indoors => ("ground.wall", "ground.solid"),
        Terrain::Floor if is_indoors => ("ground.boards", "ground.walkable"),
        Terrain::Rock => ("ground.rock", "ground.solid"),
        Terrain::Pillar => ("ground.pillar", "ground.solid"),
        Terrain::Outcrop => ("ground.outcrop", "ground.solid"),
        Terrain::Furniture => ("ground.furniture", "ground.solid"),
        Terrain::Clutter => ("ground.furniture", "ground.low"),
        Terrain::Floor => ("ground.floor", "ground.walkable"),
        Terrain::Growth => ("ground.growth", "ground.walkable"),
        Terrain::Shallows => ("ground.shallows", "ground.walkable"),
        Terrain::Bridge => ("ground.bridge", "ground.walkable"),
        Terrain::Ice => ("ground.ice", "ground.walkable"),
        Terrain::Water => ("ground.water", "ground.a_drop"),
        Terrain::Chasm => ("ground.chasm", "ground.a_drop"),
        Terrain::Lava => ("ground.lava", "ground.a_drop"),
    }
}
