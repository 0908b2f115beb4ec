//! Artifacts and curses.

use super::{Narrator, Tone};
use crate::game::rules::Event;
use crate::game::view::GameEvent;

impl Narrator<'_> {
    pub(super) fn tell_of_artifacts(&mut self, event: &Event) {
        let content = self.known.content;
        match event {
            Event::ArtifactFired { id } => {
                let figure = content.artifacts[id].figure.clone();
                self.told.push(GameEvent::ArtifactFired { id: id.to_string(), figure });
            }
            Event::ArtifactTaken { id } => self.say(
                Tone::Notable,
                "log.artifact_taken",
                &[("name", &content.artifacts[id].name)],
            ),
            Event::ArtifactBroken { id } => {
                let artifact = &content.artifacts[id];
                self.told.push(GameEvent::Broke {
                    at: self.here(),
                    figure: artifact.figure.clone(),
                    artifact: Some(id.to_string()),
                });
                self.say(Tone::Notable, "log.artifact_broken", &[("name", &artifact.name)]);
            }
            Event::GaspReleased { id } => {
                let artifact = &content.artifacts[id];
                let figure = artifact.figure.clone();
                self.told.push(GameEvent::ArtifactFired { id: id.to_string(), figure });
                self.say(Tone::Notable, "log.gasp_released", &[("name", &artifact.name)]);
            }
            Event::Recharged { id } => {
                let artifact = &content.artifacts[id];
                self.told.push(GameEvent::Recharged {
                    id: id.to_string(),
                    figure: artifact.figure.clone(),
                });
                self.say(Tone::Good, "log.recharged", &[("name", &artifact.name)]);
            }
            Event::Ripened => self.say(Tone::Good, "log.ripened", &[]),
            Event::Cursed { id } => {
                let curse = self
                    .known
                    .curse_view(id, self.known.player().curses.get(id).copied().unwrap_or(0));
                self.say(
                    Tone::Bad,
                    "log.cursed",
                    &[("name", &curse.name), ("text", &curse.text), ("term", &curse.term)],
                );
                self.told.push(GameEvent::Cursed {
                    name: curse.name,
                    figure: curse.figure,
                    text: curse.text,
                });
            }
            Event::CurseLifted { id } => {
                let curse = &content.curses[id];
                self.told.push(GameEvent::CurseLifted {
                    name: curse.name.clone(),
                    figure: curse.figure.clone(),
                });
                self.say(Tone::Good, "log.curse_lifted", &[("name", &curse.name)]);
            }
            _ => {}
        }
    }
}
