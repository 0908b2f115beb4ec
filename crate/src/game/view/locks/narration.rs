//! Narrates openers being worked and gates opening.

use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Appearance, Narrator, ThingKind, Tone, Words};
use crate::grid::Pos;

/// `left` is the number of the lock's braziers that are still unlit.
pub fn opener_worked(out: &mut Narrator, at: Pos, opener: Appearance, left: usize) {
    let key = match (opener.kind, left) {
        (ThingKind::Switch, _) => "log.pulled",
        (ThingKind::Valve, _) => "log.turned",
        (_, 0) => "log.lit_last",
        _ => "log.lit",
    };
    out.emit(GameEvent::Worked { at, figure: opener.figure });
    out.log(Tone::Notable, key, &[("name", &opener.name), ("left", &left)]);
}

pub fn gate_opened(out: &mut Narrator, gate: Appearance, tiles: &[Pos], distant: bool) {
    let key = match gate.kind {
        ThingKind::Portcullis => "log.raised",
        ThingKind::Flood => "log.drained",
        ThingKind::Seal => "log.unsealed",
        ThingKind::Shortcut => "log.unbarred",
        ThingKind::Bars => "log.snapped",
        ThingKind::FortGate => "log.groans",
        _ => "log.unlocked",
    };
    let bearing = out.content.bearing(out.here, tiles.first().copied().unwrap_or_default());
    out.emit(GameEvent::GateOpened { tiles: tiles.to_vec(), distant });
    out.log(Tone::Notable, key, &[("name", &gate.name), ("where", &bearing)]);
}

pub fn secret_opened(out: &mut Narrator, at: Pos, is_passage: bool) {
    out.emit(GameEvent::SecretOpened { at });
    out.log(Tone::Good, if is_passage { "log.secret_passage" } else { "log.secret_cache" }, &[]);
}

/// The player hears of a lock before its opener, so that finding the opener answers a question.
pub fn gate_sighted(out: &mut Narrator, gate: Appearance) {
    out.log(Tone::Plain, "log.sighted", &[("name", &out.content.indefinite(&gate.name))]);
}
