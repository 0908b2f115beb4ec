//! Drawn floors as data. `cave` makes playable caves of them.
//!
//! A [`Floor`] is a sheet as the designer stores it. A [`Sheet`] is the grid of tiles that is read
//! from one, or from rows of characters in a test. See docs/sheets.md.

mod ascii;
mod floor;
mod footprint;
mod marked_ground;
mod piece;
mod tiles;
mod vaults;
mod zone;

pub use ascii::DrawingError;
pub use floor::{FORMAT, Floor, FloorThing, UnknownGround, Writing};
pub use footprint::{Footprint, glyphs};
pub use marked_ground::MarkedGround;
pub use piece::Piece;
pub use tiles::{RIM, Sheet};
pub use vaults::{set_pieces, vaults};
pub use zone::{FloorZone, ZoneKind, ZoneTrigger};
