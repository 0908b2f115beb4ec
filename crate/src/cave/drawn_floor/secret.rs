//! The secret walls that an author places on a floor, and the tells before them.

use super::problem::Problem;
use crate::cave::model::{Layout, Secret};
use crate::cave::stamps::thing::ResolvedThing;
use crate::content::Content;
use crate::grid::Pos;
use crate::sheet::{Piece, Sheet};
use crate::terrain::Terrain;

/// A cave has one secret, so all the walls take the first one's tell. A tell of several tiles stops
/// short of whatever is in its way.
pub(super) fn add(
    content: &Content,
    layout: &mut Layout,
    sheet: &Sheet,
    things: &[(Pos, ResolvedThing)],
) -> Result<(), Problem> {
    for (wall, piece) in sheet.pieces() {
        let Piece::SecretWall { tell, facing } = piece else { continue };
        layout.terrain[wall] = Terrain::Rock;
        let bare = || Secret { walls: vec![], tell: tell.clone(), tell_at: vec![] };
        let secret = layout.secret.get_or_insert_with(bare);
        let mut tells = content.caves.secrets.tells.iter();
        let length = tells.find(|one| one.fixture == secret.tell).map_or(1, |one| one.tiles);
        let is_free = |at: &Pos| {
            layout.terrain.get(*at).is_some_and(Terrain::is_walkable)
                && things.iter().all(|(taken, _)| taken != at)
                && !secret.tell_at.contains(at)
        };
        let line = (1..=length).map(|steps| wall + facing.offset() * steps);
        let tiles: Vec<Pos> = line.take_while(is_free).collect();
        if tiles.is_empty() {
            return Err(Problem::new("no_room_for_tell", wall, ""));
        }
        secret.walls.push(wall);
        secret.tell_at.extend(tiles);
    }
    Ok(())
}
