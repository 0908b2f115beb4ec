//! Narrates what Artifacts and curses do.

use super::curses::{BoonView, CurseView, boon_view, curse_view};
use crate::content::Id;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::rule_text;
use crate::game::view::shared::{Narrator, Tone};

pub fn fired(out: &mut Narrator, id: &Id) {
    let figure = out.content.artifacts[id].figure.clone();
    out.emit(GameEvent::ArtifactFired { id: id.to_string(), figure });
}

pub fn taken(out: &mut Narrator, id: &Id) {
    log_name(out, Tone::Notable, "log.artifact_taken", id);
}

pub fn left_lying(out: &mut Narrator, id: &Id) {
    log_name(out, Tone::Bad, "log.left_lying", id);
}

pub fn broken(out: &mut Narrator, id: &Id) {
    let figure = out.content.artifacts[id].figure.clone();
    out.emit(GameEvent::Broke { at: out.here, figure, artifact: Some(id.to_string()) });
    log_name(out, Tone::Notable, "log.artifact_broken", id);
}

pub fn gasp_released(out: &mut Narrator, id: &Id) {
    fired(out, id);
    log_name(out, Tone::Notable, "log.gasp_released", id);
}

pub fn recharged(out: &mut Narrator, id: &Id) {
    let figure = out.content.artifacts[id].figure.clone();
    out.emit(GameEvent::Recharged { id: id.to_string(), figure });
    log_name(out, Tone::Good, "log.recharged", id);
}

pub fn grew_gems(out: &mut Narrator) {
    out.log(Tone::Good, "log.ripened", &[]);
}

pub fn cursed(out: &mut Narrator, artifacts: KnownArtifacts, id: &Id) {
    let left = artifacts.curses().get(id).copied().unwrap_or(0);
    let CurseView { name, figure, text, term, .. } = curse_view(out.content, id, left);
    // A curse that has been blessed or lifted in the same action has no term left to tell of.
    let key = if left > 0 { "log.cursed" } else { "log.cursed_briefly" };
    out.log(Tone::Bad, key, &[("name", &name), ("text", &text), ("term", &term)]);
    out.emit(GameEvent::Cursed { name, figure, text });
}

pub fn curse_lifted(out: &mut Narrator, id: &Id) {
    let curse = &out.content.curses[id];
    out.emit(GameEvent::CurseLifted { name: curse.name.clone(), figure: curse.figure.clone() });
    out.log(Tone::Good, "log.curse_lifted", &[("name", &curse.name)]);
}

pub fn blessed(out: &mut Narrator, curse: &Id) {
    let Some(BoonView { name, figure, text, .. }) = boon_view(out.content, curse) else { return };
    let curse = &out.content.curses[curse].name;
    out.log(Tone::Notable, "log.blessed", &[("curse", curse), ("name", &name), ("text", &text)]);
    out.emit(GameEvent::Blessed { name, figure, text });
}

pub fn set_changed(out: &mut Narrator, theme: &Id, complete: bool) {
    let theme = &out.content.themes[theme];
    let (name, text) = (theme.name.clone(), rule_text(out.content, &theme.text, &theme.rules));
    if complete {
        out.log(Tone::Notable, "log.set_complete", &[("name", &name), ("text", &text)]);
        out.emit(GameEvent::SetCompleted { name, figure: theme.figure.clone(), text });
    } else {
        out.log(Tone::Bad, "log.set_broken", &[("name", &name)]);
    }
}

fn log_name(out: &mut Narrator, tone: Tone, key: &str, artifact: &Id) {
    out.log(tone, key, &[("name", &out.content.artifacts[artifact].name)]);
}
