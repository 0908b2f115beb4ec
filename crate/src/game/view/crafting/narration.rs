//! Narrates crafting.

use crate::game::rules::Item;
use crate::game::view::event::GameEvent;
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Narrator, Tone};

pub fn crafted(out: &mut Narrator, names: ItemNames, item: &Item) {
    let name = names.counted_name(item);
    out.log(Tone::Good, "log.crafted", &[("name", &name)]);
    out.emit(GameEvent::Crafted { at: out.here, name, figure: names.figure(item) });
}
