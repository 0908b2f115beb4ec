//! Narrates signs and traps.

use super::signs::sign_text;
use crate::content::Id;
use crate::game::rules::ActorSnapshot;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::{KnownCreatures, KnownSection};
use crate::game::view::shared::{Narrator, Sentence, Tone, Words};
use crate::grid::Pos;

pub fn sign_read(out: &mut Narrator, section: KnownSection, creatures: KnownCreatures, branch: u8) {
    out.log_text(Tone::Notable, &sign_text(out.content, section, creatures, branch));
}

pub fn trap_sighted(out: &mut Narrator, trap: &Id) {
    let name = out.content.indefinite(&out.content.traps[trap].name);
    out.log(Tone::Plain, "log.sighted", &[("name", &name)]);
}

/// `victim` is `None` when the trap is set off with nobody on it.
pub fn trap_sprung(out: &mut Narrator, at: Pos, trap: &Id, victim: Option<&ActorSnapshot>) {
    if !out.sees(at) {
        return;
    }
    let (content, trap) = (out.content, &out.content.traps[trap]);
    let template = &match victim {
        Some(_) => trap.sprung.clone(),
        None => content.say("log.set_off", &[("name", &trap.name)]),
    };
    let sentence = Sentence { template, attacker: None, defender: victim, damage: 0 };
    out.emit(GameEvent::Worked { at, figure: trap.figure.clone() });
    out.log_text(Tone::Bad, &sentence.render(content));
}
