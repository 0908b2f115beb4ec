//! Chooses a cave's set piece, and makes a room of one of its variants.

use super::request::CaveRequest;
use super::room::{Room, RoomContents};
use super::spec::sheets_of;
use super::stamps::thing::ResolvedThing;
use crate::content::Content;
use crate::grid::{Grid, Pos};
use crate::sheet::{self, Floor, RIM};
use crate::terrain::Terrain;

/// The longest side of a set piece.
pub const SET_PIECE_SIDE: usize = 13;

/// A network shuffles its set pieces once, and each section takes the first that is left and may
/// appear so early, so that none comes twice.
pub fn deal(request: &CaveRequest) -> Option<Floor> {
    let CaveRequest { content, seed, location, .. } = request;
    let depths = content.networks[&location.network].depths;
    let mut local = sheets_of(content, &location.network, sheet::set_pieces());
    let first_depth = location.depth.saturating_sub(location.section_in_network);
    seed.dice("set pieces", first_depth).shuffle(&mut local);
    let take = |section: u32| {
        let next = local.iter().position(|sheet| sheet.depth <= depths.low as u32 + section)?;
        Some(local.remove(next))
    };
    let dealt = (0..=location.section_in_network).map(take).fold(None, |_, dealt| dealt)?;

    let dice = &mut seed.dice("set piece", location.depth);
    let mut variants = variants(dealt);
    let mut floor = variants.swap_remove(dice.index(variants.len()));
    if dice.percent(50) {
        mirror(&mut floor);
    }
    Some(floor)
}

/// The set piece once for each of its variants, with only that variant's things.
pub fn variants(sheet: &Floor) -> Vec<Floor> {
    let last = sheet.things.iter().filter_map(|thing| thing.variant).max().unwrap_or(0);
    let variant = |number| {
        let mut floor = sheet.clone();
        floor.things.retain(|thing| thing.variant.is_none_or(|variant| variant == number));
        floor
    };
    (0..=last).map(variant).collect()
}

/// Swaps east and west.
fn mirror(floor: &mut Floor) {
    let width = floor.rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
    floor.rows.iter_mut().for_each(|row| *row = format!("{row:width$}").chars().rev().collect());
    let things = floor.things.iter_mut().map(|thing| &mut thing.at);
    let corners = floor.zones.iter_mut().flat_map(|zone| [&mut zone.from, &mut zone.to]);
    things.chain(corners).for_each(|[x, _]| *x = width as i32 - 1 - *x);
}

/// Returns `None` if the sheet is not a set piece, which the tests rule out.
pub fn room(content: &Content, floor: Floor) -> Option<Room> {
    let sheet = floor.ground().ok()?;
    let drawn = sheet.terrain();
    let mut terrain = Grid::new(drawn.width() - 2, drawn.height() - 2, Terrain::Rock);
    terrain.positions().for_each(|at| terrain[at] = drawn[at + RIM]);
    for thing in &floor.things {
        if let Some(ground) = ResolvedThing::of(content, &floor, thing).ok()?.terrain(content) {
            terrain[thing.tile() - RIM] = ground;
        }
    }
    let door = |kind: &str| -> Option<Pos> {
        Some(floor.things.iter().find(|thing| thing.kind == kind)?.tile() - RIM)
    };
    let (entrance, exit) = (door("start")?, door("exit")?);
    Some(Room { terrain, entrance, exit, contents: RoomContents::SetPiece(floor) })
}
