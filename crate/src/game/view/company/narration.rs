//! Narrates what companions do, and what is done to them.

use super::companions::order_text;
use crate::content::Id;
use crate::game::rules::{ActorSnapshot, Item, Order};
use crate::game::view::event::GameEvent;
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Narrator, Tone};
use crate::grid::Pos;

pub fn hired(out: &mut Narrator, kind: &Id) {
    let kind = &out.content.companions[kind];
    out.emit(GameEvent::Hired { name: kind.name.clone(), figure: kind.figure.clone() });
    out.log(Tone::Notable, "log.hired", &[("name", &kind.name)]);
}

pub fn dismissed(out: &mut Narrator, kind: &Id) {
    out.log(Tone::Plain, "log.dismissed", &[("name", &out.content.companions[kind].name)]);
}

pub fn ordered(out: &mut Narrator, kind: &Id, order: Order) {
    let (name, text) = (&out.content.companions[kind].name, order_text(out.content, order));
    out.log(Tone::Plain, "log.ordered", &[("name", name), ("text", &text)]);
}

pub fn fed(out: &mut Narrator, names: ItemNames, who: &ActorSnapshot, item: &Item) {
    out.log_if_seen(who, Tone::Good, "log.fed", &[("name", &names.name(item))]);
}

pub fn struck(out: &mut Narrator, who: &ActorSnapshot, target: Pos) {
    out.emit(GameEvent::Attacked {
        by: who.visible_id,
        from: who.visible_id.map(|_| who.at),
        tiles: vec![target],
        colour: out.content.hues["steel"].result.clone(),
    });
}

/// Tells of the death of `who` if it was a companion, even one that was out of sight.
pub fn lost(out: &mut Narrator, who: &ActorSnapshot) {
    if let Some(kind) = &who.companion {
        let kind = &out.content.companions[kind];
        out.emit(GameEvent::Lost { name: kind.name.clone(), figure: kind.figure.clone() });
        if who.visible_id.is_none() {
            out.log(Tone::Bad, "log.lost_unseen", &[("name", &kind.name)]);
        }
    }
}
