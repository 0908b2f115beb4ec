//! Checks that hold for every entry of a kind. They loop over the tables, so a new entry is covered
//! with no change here. What is special about one entry is in its scenes: see `content_scenes`.

mod artifacts;
mod bare_hands;
mod cards;
mod creatures;
mod guardians;
mod moves;
mod released_ids;
mod standing_still;
mod traps;

use std::collections::BTreeSet;

use super::*;
use crate::content::Content;
use crate::sheet::Piece;

/// A drawing of `rows` under a strip with the player, a guardian and the way down.
fn hall(rows: &[String]) -> String {
    format!("{:.<width$} / {}", ".@..m>", rows.join("/"), width = rows[0].len())
}
