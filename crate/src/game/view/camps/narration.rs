//! Narrates finding and clearing a camp, and seizing its cannon.

use crate::content::Id;
use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};
use crate::grid::Pos;

pub fn camp_found(out: &mut Narrator, kind: &Id) {
    camp_changed(out, kind, false);
}

pub fn camp_cleared(out: &mut Narrator, kind: &Id) {
    camp_changed(out, kind, true);
}

pub fn cannon_seized(out: &mut Narrator, at: Pos) {
    out.emit(GameEvent::Seized { at });
    out.log(Tone::Good, "log.seized", &[]);
}

fn camp_changed(out: &mut Narrator, kind: &Id, cleared: bool) {
    let kind = &out.content.camps.kinds[kind];
    out.emit(GameEvent::Camp { name: kind.name.clone(), figure: kind.figure.clone(), cleared });
    let key = if cleared { "log.camp_cleared" } else { "log.camp_found" };
    out.log(Tone::Notable, key, &[("name", &kind.name)]);
}
