//! How gates and their openers appear, and why a gate stays shut.

use crate::content::Content;
use crate::game::rules;
use crate::game::view::gate::KnownLocks;
use crate::game::view::shared::{Appearance, ThingKind, Words};
use crate::lock_kind::LockKind;

/// Returns the appearance of a lock's key, switch, valve or brazier.
pub fn opener_appearance<'a>(
    content: &'a Content,
    locks: KnownLocks<'a>,
    lock: u8,
) -> Appearance<'a> {
    let (kind, fixture) = match locks.kind(lock) {
        LockKind::Key | LockKind::Keeper | LockKind::TwoDoors => (ThingKind::Key, "key"),
        LockKind::Switch | LockKind::Chamber | LockKind::Levers => (ThingKind::Switch, "switch"),
        LockKind::Valve | LockKind::Flood => (ThingKind::Valve, "valve"),
        LockKind::Braziers => (ThingKind::Brazier, "brazier"),
    };
    Appearance::fixture(content, kind, fixture).with_emblem(locks.emblem(lock))
}

pub fn gate_appearance<'a>(
    content: &'a Content,
    locks: KnownLocks<'a>,
    lock: u8,
) -> Appearance<'a> {
    let (kind, fixture) = match locks.kind(lock) {
        LockKind::Key | LockKind::Keeper | LockKind::TwoDoors => (ThingKind::Door, "door"),
        LockKind::Switch | LockKind::Levers => (ThingKind::Portcullis, "portcullis"),
        LockKind::Chamber => (ThingKind::Portcullis, "chamber_gate"),
        LockKind::Valve | LockKind::Flood => (ThingKind::Flood, "flood"),
        LockKind::Braziers => (ThingKind::Seal, "seal"),
    };
    Appearance::fixture(content, kind, fixture).with_emblem(locks.emblem(lock))
}

/// Says what it would take to open a gate, or to pass whatever else is in the way.
pub fn why_shut(content: &Content, locks: KnownLocks, gate: &rules::ThingKind) -> String {
    let lock = match *gate {
        rules::ThingKind::TwinDoor { lock, .. } if locks.is_open(lock) => {
            return content.say("shut.other_door", &[]);
        }
        rules::ThingKind::Gate { lock, .. } | rules::ThingKind::TwinDoor { lock, .. } => lock,
        rules::ThingKind::Grille { lock, mark, .. } => {
            return content
                .say("shut.grille", &[("emblem", &locks.emblem_of_mark(lock, mark).name)]);
        }
        rules::ThingKind::Ledge { .. } => return content.say("shut.ledge", &[]),
        rules::ThingKind::Raft { .. } => return content.say("shut.raft", &[]),
        rules::ThingKind::Piece(_) => return content.say("shut.piece", &[]),
        rules::ThingKind::Bars { .. } => return content.say("shut.bars", &[]),
        _ => return content.say("shut.shortcut", &[]),
    };
    let key = match locks.kind(lock) {
        LockKind::Key | LockKind::Keeper | LockKind::TwoDoors => "shut.door",
        LockKind::Switch | LockKind::Levers => "shut.portcullis",
        LockKind::Chamber => "shut.chamber",
        LockKind::Valve | LockKind::Flood => "shut.flood",
        LockKind::Braziers => "shut.seal",
    };
    content.say(key, &[("emblem", &locks.emblem(lock).name)])
}
