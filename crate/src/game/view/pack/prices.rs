//! Prices and rewards in words, such as "2 gems, rock ×2 and cord ×1".

use crate::content::{Content, Id, Need};
use crate::game::view::shared::Words;

pub fn price_text(content: &Content, gems: u32, needs: &[Need]) -> String {
    gems_and(
        content,
        gems,
        needs.iter().map(|need| part_text(content, &need.part, need.count.get())),
    )
}

/// Names a number of a recipe part, such as "rock ×2".
pub fn part_text(content: &Content, part: &Id, count: u16) -> String {
    content.say("name.several", &[("name", &content.parts[part].name), ("count", &count)])
}

/// Lists the gems, unless there are none, and then the other things.
pub fn gems_and(content: &Content, gems: u32, others: impl Iterator<Item = String>) -> String {
    let gems = (gems > 0).then(|| content.counted("house.gems", gems));
    content.list(&gems.into_iter().chain(others).collect::<Vec<_>>())
}
