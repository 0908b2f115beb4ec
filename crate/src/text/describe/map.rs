//! Reads the snapshot's map, and draws the small map round the player.

use super::puzzles::chamber_at_hand;
use crate::game::{Action, Run, Snapshot, ThingKind, ThingView};
use crate::grid::{Cell, Dir, Pos};
use crate::terrain::Terrain;
use crate::text::lookup::{creature_number, player_position};
use crate::text::reply::TextLine;

/// The name of the profile's setting that turns the small map on or off.
pub const MAP_SETTING: &str = "text_map";

/// The small map reaches this many tiles from the player.
const MAP_REACH: i32 = 4;
/// In a set piece it reaches further, to show the shape of the place.
const SET_PIECE_REACH: i32 = 10;

/// The small map, unless the player has turned it off.
pub fn map_lines(run: &Run, view: &Snapshot) -> Vec<TextLine> {
    let is_on = run.setting(MAP_SETTING) != Some("off");
    if is_on { small_map(view).collect() } else { vec![] }
}

fn small_map(view: &Snapshot) -> impl Iterator<Item = TextLine> {
    let board = chamber_at_hand(view).map(|chamber| &chamber.board);
    let reach = if view.place.room.is_some() { SET_PIECE_REACH } else { MAP_REACH };
    let (here, reach) = (player_position(view), Pos::new(reach, reach));
    // A board is drawn whole, in characters of its own.
    let (first, last) = board.map_or((here - reach, here + reach), |board| {
        (board.corner - Pos::new(1, 1), board.corner + Pos::new(board.width, board.height))
    });
    let board_rows = board.map(|board| board.board().rows()).unwrap_or_default();
    let row = move |y| {
        let tiles = (first.x..=last.x).map(|x| {
            let (at, tile) = (Pos::new(x, y), Pos::new(x, y) - first - Pos::new(1, 1));
            let on_board =
                board_rows.get(tile.y as usize).and_then(|row| row.chars().nth(tile.x as usize));
            figure_glyph(view, at).or(on_board.filter(|&glyph| glyph != '#')).unwrap_or_else(|| {
                match ground_glyph(view, at) {
                    // On a board a pillar's character would be read as a boulder.
                    pillar if board.is_some() && pillar == Terrain::Pillar.glyph() => '#',
                    glyph => glyph,
                }
            })
        });
        tiles.collect::<String>().trim_end().to_owned()
    };
    let rows = (first.y..=last.y).map(row).filter(|row| !row.is_empty());
    rows.map(|text| TextLine { text, colour: None, map: true })
}

pub fn is_in_sight(view: &Snapshot, at: Pos) -> bool {
    cell(view, &view.map.visible, at) == 1
}

/// Returns whether moving in a direction would be a plain step, rather than an attack or a refusal.
pub fn is_plain_step(view: &Snapshot, dir: Dir) -> bool {
    let to = player_position(view).step(dir);
    let ground = terrain_at(view, to).is_some_and(|terrain| {
        terrain.is_walkable() || view.player.airborne && !terrain.is_solid()
    });
    let is_taken = view.creatures.iter().any(|one| Pos::new(one.x, one.y) == to)
        || view.things.iter().any(|one| one.blocks && Pos::new(one.x, one.y) == to);
    ground && !is_taken && view.actions.iter().any(|choice| choice.action == Action::Move { dir })
}

/// The ground that the player knows to be on `at`.
pub(super) fn terrain_at(view: &Snapshot, at: Pos) -> Option<Terrain> {
    Terrain::from_byte(cell(view, &view.map.terrain, at))
}

fn cell(view: &Snapshot, grid: &[u8], at: Pos) -> u8 {
    let inside = (0..view.map.width).contains(&at.x) && (0..view.map.height).contains(&at.y);
    if inside { grid[(at.y * view.map.width + at.x) as usize] } else { 0 }
}

/// The character of whoever is on a tile, or of the blow that is coming to it.
fn figure_glyph(view: &Snapshot, at: Pos) -> Option<char> {
    match view.creatures.iter().find(|one| Pos::new(one.x, one.y) == at) {
        _ if at == player_position(view) => Some('@'),
        Some(creature) => creature_number(view, creature)
            .and_then(|number| char::from_digit(number as u32, 10))
            .or(creature.name.chars().next()),
        None => view.marks.iter().any(|mark| mark.tiles.contains(&at)).then_some('!'),
    }
}

fn ground_glyph(view: &Snapshot, at: Pos) -> char {
    let is_shown = |thing: &&ThingView| !thing.done || thing.kind == ThingKind::Lever;
    let thing = view.things.iter().filter(is_shown).find(|one| Pos::new(one.x, one.y) == at);
    match thing.map(|thing| (thing.kind, thing.blocks)) {
        _ if view.clouds.iter().any(|cloud| Pos::new(cloud.x, cloud.y) == at) => '&',
        Some((_, true)) => '+',
        Some((ThingKind::Exit, _)) => '>',
        Some((ThingKind::Trap, _)) => 'X',
        Some(_) => '*',
        None => terrain_at(view, at).map_or(' ', Terrain::glyph),
    }
}
