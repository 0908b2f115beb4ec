//! The marks that show where telegraphed blows will land.

use serde::Serialize;
use tsify::Tsify;

use crate::content::Content;
use crate::game::view::gate::{KnownCombat, SeenBlow};
use crate::game::view::shared::{Entry, Words};
use crate::grid::Pos;

/// A blow that a creature has telegraphed and not yet landed.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Mark {
    /// The attacker's id, or `null` if it is out of sight.
    pub by: Option<u32>,
    pub tiles: Vec<Pos>,
    pub damage: i32,
    /// The turns until it lands. At 1, it lands after the player's next action.
    pub turns: i32,
    /// The blow is aimed at the player rather than at the ground, so stepping aside does not avoid
    /// it.
    pub follows: bool,
}

pub fn mark_views(combat: KnownCombat) -> Vec<Mark> {
    let marks = combat.blows().into_iter().map(|SeenBlow { by, tiles, damage, turns, follows }| {
        Mark { by, tiles, damage, turns, follows }
    });
    marks.collect()
}

/// Describes the blows that will land on a tile.
pub fn mark_entries(content: &Content, combat: KnownCombat, at: Pos) -> Vec<Entry> {
    let entries = combat.blows().into_iter().filter(|blow| blow.tiles.contains(&at)).map(|blow| {
        let key = if blow.follows { "examine.marked_you" } else { "examine.marked_tile" };
        let line = content.say(key, &[("damage", &blow.damage), ("turns", &blow.turns)]);
        Entry { name: content.say("examine.mark", &[]), figure: None, lines: vec![line] }
    });
    entries.collect()
}
