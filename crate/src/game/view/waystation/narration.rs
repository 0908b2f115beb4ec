//! Narrates talk and the bounty.

use super::bounty::fill_bounty_slots;
use super::talk::TalkView;
use crate::game::view::gate::KnownWaystation;
use crate::game::view::shared::{Narrator, Tone, Words};
use crate::grid::Pos;

/// Logs what is being said, unless the same action has also ended the talk.
pub fn spoke(out: &mut Narrator, talk: Option<TalkView>) {
    if let Some(talk) = talk {
        let key = if talk.readable { "log.read" } else { "log.spoke" };
        out.log(Tone::Plain, key, &[("name", &talk.name), ("text", &talk.lines.join(" "))]);
    }
}

pub fn bounty_taken(out: &mut Narrator, waystation: KnownWaystation) {
    let text = fill_bounty_slots(out.content, waystation, out.content.phrase("camp.bounty_open"));
    out.log_text(Tone::Notable, &text);
}

pub fn bounty_ahead(out: &mut Narrator, sign: Pos) {
    out.log(Tone::Notable, "log.bounty_ahead", &[("where", &out.content.bearing(out.here, sign))]);
}

pub fn bounty_paid(out: &mut Narrator) {
    out.log(Tone::Good, "log.bounty_paid", &[]);
}
