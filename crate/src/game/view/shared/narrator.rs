//! Collects what the player is shown of one action: events to animate, and lines for the log.

use super::grammar::Sentence;
use super::words::{Slots, Words, capitalised};
use crate::content::{Content, Figure};
use crate::game::rules::{ActorSnapshot, Memory};
use crate::game::view::event::{GameEvent, Line};
use crate::grid::Pos;

/// The mood of a log line, which picks its colour from content/hues.toml. A line about a move or an
/// attack has that move's own colour instead.
#[derive(Clone, Copy)]
pub enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
}

/// The output that each system's `narration` module writes to.
pub struct Narrator<'a> {
    pub content: &'a Content,
    /// The player's tile once the action is over.
    pub here: Pos,
    pub player_figure: &'a Figure,
    memory: &'a Memory,
    turn: u32,
    events: Vec<GameEvent>,
}

impl<'a> Narrator<'a> {
    pub fn new(content: &'a Content, memory: &'a Memory, here: Pos, turn: u32) -> Self {
        Self {
            content,
            here,
            player_figure: &content.first_origin().figure,
            memory,
            turn,
            events: vec![],
        }
    }

    pub fn into_events(self) -> Vec<GameEvent> {
        self.events
    }

    /// Returns the log lines, and discards the other events.
    pub fn into_lines(self) -> Vec<Line> {
        let lines = self.events.into_iter().filter_map(|event| match event {
            GameEvent::Said { line } => Some(line),
            _ => None,
        });
        lines.collect()
    }

    pub fn sees(&self, at: Pos) -> bool {
        self.memory.sees(at)
    }

    pub fn emit(&mut self, event: GameEvent) {
        self.events.push(event);
    }

    /// Emits an event about `who` if it was in sight. `event` is given its visible id.
    pub fn emit_if_seen(&mut self, who: &ActorSnapshot, event: impl FnOnce(u32) -> GameEvent) {
        self.events.extend(who.visible_id.map(event));
    }

    /// Logs the sentence under `key` in content/words.toml.
    pub fn log(&mut self, tone: Tone, key: &str, slots: &Slots) {
        self.log_text(tone, &self.content.say(key, slots));
    }

    /// Logs a sentence about `who` if it was in sight. The sentence calls it `{attacker}`.
    pub fn log_if_seen(&mut self, who: &ActorSnapshot, tone: Tone, key: &str, slots: &Slots) {
        if who.visible_id.is_some() {
            let template = &self.content.say(key, slots);
            let sentence = Sentence { template, attacker: Some(who), defender: None, damage: 0 };
            self.log_text(tone, &sentence.render(self.content));
        }
    }

    pub fn log_text(&mut self, tone: Tone, text: &str) {
        let hue = match tone {
            Tone::Plain => "steel",
            Tone::Good => "moss",
            Tone::Bad => "blood",
            Tone::Notable => "gold",
        };
        self.log_in_colour(&self.content.hues[hue].announce, text);
    }

    pub fn log_in_colour(&mut self, colour: &str, text: &str) {
        let line = Line { text: capitalised(text), colour: colour.to_owned(), turn: self.turn };
        self.emit(GameEvent::Said { line });
    }
}
