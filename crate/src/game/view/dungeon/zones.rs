//! Describes harmful zones. A zone is not drawn on the map, so examining a tile is how the player
//! learns why travel avoids it.

use crate::content::Content;
use crate::content::rule::Trigger;
use crate::game::view::gate::KnownDungeon;
use crate::game::view::shared::{Entry, Words};
use crate::grid::Pos;

pub fn harmful_zone_entry(content: &Content, dungeon: KnownDungeon, at: Pos) -> Option<Entry> {
    let lines = dungeon.harmful_crossings(at).into_iter().map(|crossing| {
        let is_entering = crossing == Trigger::Enters;
        content
            .say(if is_entering { "examine.harms_entering" } else { "examine.harms_leaving" }, &[])
    });
    let lines: Vec<String> = lines.collect();
    (!lines.is_empty()).then(|| Entry {
        name: content.say("examine.harmful_zone", &[]),
        figure: None,
        lines,
    })
}
