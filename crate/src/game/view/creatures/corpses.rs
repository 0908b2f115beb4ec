//! How a corpse appears, and what it holds.

use crate::content::{Content, Id};
use crate::game::rules::Item;
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Appearance, ThingKind, Words};

pub fn corpse_appearance<'a>(content: &Content, monster: &Id, holds: &[Item]) -> Appearance<'a> {
    let monster = &content.monsters[monster];
    let name = content.say("name.corpse", &[("name", &monster.name)]);
    Appearance::new(ThingKind::Corpse, name, monster.figure.clone()).done_if(holds.is_empty())
}

pub fn corpse_text(names: ItemNames, holds: &[Item], turns_left: u32) -> String {
    let key = if holds.is_empty() { "examine.corpse_empty" } else { "examine.corpse" };
    names.content.say(key, &[("things", &names.list_totals(holds)), ("turns", &turns_left)])
}
