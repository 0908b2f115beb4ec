//! Narrates crossing the edge of a zone.

use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};

/// Shows what a zone's trigger, or a waystation's boundary, has to say.
pub fn zone_spoke(out: &mut Narrator, text: &str) {
    out.emit(GameEvent::Hailed { text: text.to_owned() });
    out.log_text(Tone::Notable, text);
}

pub fn safe_zone_crossed(out: &mut Narrator, entered: bool) {
    out.log(Tone::Good, if entered { "log.sheltered" } else { "log.unsheltered" }, &[]);
}

pub fn gift_withheld(out: &mut Narrator) {
    out.log(Tone::Plain, "log.withheld", &[]);
}
