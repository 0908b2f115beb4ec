//! How the pieces of a board appear among the things on the map.

use crate::content::{Content, Emblem};
use crate::game::view::shared::{Appearance, ThingKind};
use crate::puzzle::{Piece, Slant};

/// The emblem that a pool shares with its rafts and its sluices.
pub fn pool_emblem(content: &Content, pool: u8) -> &Emblem {
    &content.emblems[&content.puzzles.pool_emblems[usize::from(pool)]]
}

pub fn piece_appearance(content: &Content, piece: Piece) -> Appearance<'_> {
    let fixture = |id| Appearance::fixture(content, ThingKind::Piece, id);
    match piece {
        Piece::Boulder => fixture("boulder"),
        Piece::Brazier { lit } => fixture("chamber_brazier").done_if(lit),
        Piece::Lamp(_) => fixture("beam_lamp"),
        Piece::Crystal(Slant::Rising) => fixture("rising_crystal"),
        Piece::Crystal(Slant::Falling) => fixture("falling_crystal"),
        Piece::Prism => fixture("prism"),
        Piece::Lens => fixture("lens"),
        Piece::Sluice(pool) => fixture("sluice").with_emblem(pool_emblem(content, pool)),
    }
}

pub fn raft_appearance(content: &Content, pool: u8, grounded: bool) -> Appearance<'_> {
    let id = if grounded { "grounded_raft" } else { "raft" };
    Appearance::fixture(content, ThingKind::Piece, id).with_emblem(pool_emblem(content, pool))
}
