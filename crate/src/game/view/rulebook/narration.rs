//! Narrates the effects that a rule can have on any body.

use crate::content::Id;
use crate::game::rules::ActorSnapshot;
use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};

pub fn afflicted(out: &mut Narrator, who: &ActorSnapshot, status: &Id) {
    let status = &out.content.statuses[status];
    let (name, figure) = (status.name.clone(), status.figure.clone());
    out.emit_if_seen(who, |id| GameEvent::Afflicted { who: id, at: who.at, name, figure });
    out.log_if_seen(who, Tone::Notable, "log.afflicted", &[("name", &status.name)]);
}

pub fn healed(out: &mut Narrator, who: &ActorSnapshot, health: i32) {
    out.emit_if_seen(who, |id| GameEvent::Healed { who: id, at: who.at, health });
}
