//! Narrates openers being worked and gates opening.

use crate::game::rules;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownLocks;
use crate::game::view::section::ThingPresenter;
use crate::game::view::shared::{Appearance, Narrator, ThingKind, Tone, Words};
use crate::grid::Pos;
use crate::lock_kind::LockKind;

/// A gate further away than this many steps is said to be far off.
const FAR: i32 = 16;

/// Says roughly where a gate is, as in "far to the north-east".
fn whereabouts(out: &Narrator, gate: Pos) -> String {
    let key = if out.here.steps_to(gate) > FAR { "way.far_to" } else { "way.to" };
    out.content.say(key, &[("way", &out.content.compass(out.here, gate))])
}

/// `left` is the number of the lock's braziers that are still unlit.
pub fn opener_worked(out: &mut Narrator, at: Pos, opener: Appearance, gate: Pos, left: usize) {
    let key = match (opener.kind, left) {
        (ThingKind::Switch, _) => "log.pulled",
        (ThingKind::Valve, _) => "log.turned",
        (_, 0) => "log.lit_last",
        _ => "log.lit",
    };
    out.emit(GameEvent::Worked { at, figure: opener.figure });
    let place = whereabouts(out, gate);
    out.log(Tone::Notable, key, &[("name", &opener.name), ("left", &left), ("where", &place)]);
}

/// Follows the taking of a key with the way to its door.
pub fn key_taken(out: &mut Narrator, locks: KnownLocks, lock: u8) {
    let place = whereabouts(out, locks.gate_tile(lock));
    out.log(
        Tone::Plain,
        "log.its_door",
        &[("emblem", &locks.emblem(lock).name), ("where", &place)],
    );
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
    let place = whereabouts(out, tiles.first().copied().unwrap_or_default());
    out.emit(GameEvent::GateOpened { tiles: tiles.to_vec(), distant });
    out.log(Tone::Notable, key, &[("name", &gate.name), ("where", &place)]);
}

pub fn secret_opened(out: &mut Narrator, at: Pos, is_passage: bool) {
    out.emit(GameEvent::SecretOpened { at });
    out.log(Tone::Good, if is_passage { "log.secret_passage" } else { "log.secret_cache" }, &[]);
}

/// The player hears of a lock before its opener, so that finding the opener answers a question.
pub fn gate_sighted(out: &mut Narrator, locks: KnownLocks, lock: u8, gate: Appearance) {
    // A puzzle says for itself what its gate needs.
    if !matches!(locks.kind(lock), LockKind::Chamber | LockKind::Levers) {
        let (name, needs) = (out.content.indefinite(&gate.name), gate.fixture_text());
        let place = whereabouts(out, locks.gate_tile(lock));
        out.log(
            Tone::Notable,
            "log.barred",
            &[("name", &name), ("where", &place), ("needs", &needs)],
        );
    }
}

/// A grate is named with the prize behind it, if that has been seen.
pub fn grate_sighted(out: &mut Narrator, things: &ThingPresenter, grate: &rules::ThingKind) {
    let memory = things.section.memory();
    let bars = memory.things.iter().find(|thing| thing.kind == *grate).map(|thing| thing.at);
    let is_prize = |thing: &&rules::Thing| {
        bars.is_some_and(|bars| bars.steps_to(thing.at) == 1)
            && things.section.is_locked_away(thing.at)
            && thing.kind.is_loose()
    };
    let name = out.content.indefinite(&things.appearance(grate).name);
    match memory.things.iter().find(is_prize).map(|prize| things.appearance(&prize.kind).name) {
        Some(prize) => {
            out.log(Tone::Plain, "log.grate_with", &[("name", &name), ("prize", &prize)])
        }
        None => out.log(Tone::Plain, "log.sighted", &[("name", &name)]),
    }
}
