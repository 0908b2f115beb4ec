//! What a typed command returns.

use serde::Serialize;
use tsify::Tsify;

use super::prompt::Span;
use super::words::printable;
use crate::game::GameEvent;

/// The response to a typed command.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Reply {
    /// All of `lines` as plain text, joined by line breaks.
    pub text: String,
    pub lines: Vec<TextLine>,
    /// The prompt to show before the next command.
    pub prompt: Vec<Span>,
    pub request: Option<Request>,
    /// What happened, for a page to play its sounds by. The lines tell all of it in words.
    pub events: Vec<GameEvent>,
}

/// One line of a reply.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TextLine {
    pub text: String,
    /// A colour as `#rrggbb`, or `null` for the default.
    pub colour: Option<String>,
    /// The line is a row of the small map, which a screen reader should skip.
    pub map: bool,
}

/// Something that the player has asked for, and that only the program holding the run can do.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// Stop playing, and keep the run as it is, even in a fight.
    Quit,
    /// Start a new run. With no `seed`, pick one at random.
    NewRun {
        seed: Option<String>,
        vows: Vec<String>,
        gentle: bool,
        origin: Option<String>,
        short: bool,
    },
    /// Start today's daily run.
    Daily,
    /// Show the list of finished runs, or the story of the one at `index`, where 0 is the latest.
    History { index: Option<usize> },
}

impl From<String> for TextLine {
    fn from(text: String) -> Self {
        Self { text: printable(&text), colour: None, map: false }
    }
}
