//! Reads the snapshot's map, and draws the small map round the player.

use crate::game::{Action, Snapshot, ThingKind};
use crate::grid::{Cell, Dir, Pos};
use crate::terrain::Terrain;
use crate::text::lookup::player_position;
use crate::text::reply::TextLine;

/// The name of the profile's setting that turns the small map on or off.
pub const MAP_SETTING: &str = "text_map";

/// The small map reaches this many tiles from the player.
const MAP_REACH: i32 = 4;

pub fn small_map(view: &Snapshot) -> impl Iterator<Item = TextLine> {
    let row = |y| {
        let tiles = (-MAP_REACH..=MAP_REACH).map(|x| player_position(view) + Pos::new(x, y));
        tiles.map(|at| glyph(view, at)).collect::<String>().trim_end().to_owned()
    };
    let rows = (-MAP_REACH..=MAP_REACH).map(row).filter(|row| !row.is_empty());
    rows.map(|text| TextLine { text, colour: None, map: true })
}

pub fn is_in_sight(view: &Snapshot, at: Pos) -> bool {
    cell(view, &view.map.visible, at) == 1
}

/// Returns whether moving in a direction would be a plain step, rather than an attack or a refusal.
pub fn is_plain_step(view: &Snapshot, dir: Dir) -> bool {
    let to = player_position(view).step(dir);
    let ground = Terrain::from_byte(cell(view, &view.map.terrain, to)).is_some_and(|terrain| {
        terrain.is_walkable() || view.player.airborne && !terrain.is_solid()
    });
    let is_taken = view.creatures.iter().any(|one| Pos::new(one.x, one.y) == to)
        || view.things.iter().any(|one| one.blocks && Pos::new(one.x, one.y) == to);
    ground && !is_taken && view.actions.iter().any(|choice| choice.action == Action::Move { dir })
}

fn cell(view: &Snapshot, grid: &[u8], at: Pos) -> u8 {
    let inside = (0..view.map.width).contains(&at.x) && (0..view.map.height).contains(&at.y);
    if inside { grid[(at.y * view.map.width + at.x) as usize] } else { 0 }
}

fn glyph(view: &Snapshot, at: Pos) -> char {
    let creature = view.creatures.iter().find(|one| Pos::new(one.x, one.y) == at);
    let thing = view.things.iter().find(|one| Pos::new(one.x, one.y) == at && !one.done);
    match (creature, thing.map(|thing| (thing.kind, thing.blocks))) {
        _ if at == player_position(view) => '@',
        (Some(creature), _) => creature.name.chars().next().unwrap_or('?'),
        _ if view.marks.iter().any(|mark| mark.tiles.contains(&at)) => '!',
        _ if view.clouds.iter().any(|cloud| Pos::new(cloud.x, cloud.y) == at) => '&',
        (_, Some((_, true))) => '+',
        (_, Some((ThingKind::Exit, _))) => '>',
        (_, Some((ThingKind::Trap, _))) => 'X',
        (_, Some(_)) => '*',
        (_, None) => {
            Terrain::from_byte(cell(view, &view.map.terrain, at)).map_or(' ', Terrain::glyph)
        }
    }
}
