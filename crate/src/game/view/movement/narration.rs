//! Narrates steps, pushes and flight.

use crate::game::rules::{ActorSnapshot, Gait};
use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};
use crate::grid::Pos;

pub fn moved(out: &mut Narrator, who: &ActorSnapshot, to: Pos, gait: Gait) {
    if who.is_player() || out.sees(to) {
        out.emit_if_seen(who, |id| GameEvent::Moved { who: id, from: who.at, to, gait });
    }
}

pub fn blinked(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Plain, "log.blinked", &[]);
}

pub fn resisted_push(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Plain, "log.unmoved", &[]);
}

pub fn flight_ended(out: &mut Narrator) {
    out.log(Tone::Plain, "log.came_down", &[]);
}
