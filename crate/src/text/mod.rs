//! The game in words. It reads only the view, and yields ordinary actions.

mod acting;
mod aliases;
mod lists;
mod names;
mod parse;
mod prompt;
mod room;
mod spelling;
mod threats;
mod verbs;

use parse::Command;
pub use prompt::{Span, prompt};
use serde::Serialize;
pub use spelling::spell;
use tsify::Tsify;

use crate::game::{GameError, Run, Words};

const LONGEST_LINE: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Reply {
    /// All of `lines`, plainly.
    pub text: String,
    pub lines: Vec<TextLine>,
    pub prompt: Vec<Span>,
    pub request: Option<Request>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TextLine {
    pub text: String,
    /// `#rrggbb`.
    pub colour: Option<String>,
    /// A row of the small map, which is not for reading aloud.
    pub map: bool,
}

/// What only the program that holds the run can do.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Request {
    /// The run is kept as it is, even in a fight.
    Quit,
    NewRun {
        seed: Option<String>,
        vows: Vec<String>,
    },
    Daily,
    /// The list of finished runs, or the story of one, counted from the latest.
    History {
        index: Option<usize>,
    },
}

impl From<String> for TextLine {
    fn from(text: String) -> Self {
        Self { text: printable(&text), colour: None, map: false }
    }
}

/// A control character in something typed would be a command to a terminal. A tab or a line break
/// is only a gap between words.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' | '\n' | '\r' => ' ',
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// Carries out one line. One that is refused changes nothing.
pub fn command(run: &mut Run, line: &str) -> Result<Reply, GameError> {
    if line.chars().count() > LONGEST_LINE {
        return Err(GameError::new(run.content(), "line_too_long", &[("most", &LONGEST_LINE)]));
    }
    let line = aliases::expand(run, line)?;
    command_unaliased(run, &line)
}

pub fn command_unaliased(run: &mut Run, line: &str) -> Result<Reply, GameError> {
    let (command, warned) = (parse::parse(line, run)?, run.pending_confirmation.take());
    let mut request = None;
    let lines = match command {
        Command::Print(lines) => lines,
        Command::Act(intent) => {
            acting::act(run, &intent, warned.as_ref() == intent.actions.first())?
        }
        Command::Write(edit) => {
            run.write(edit)?;
            vec![run.content().say("text.written", &[]).into()]
        }
        Command::Ask(asked) => {
            let farewell =
                (asked == Request::Quit).then(|| run.content().say("text.suspended", &[]).into());
            request = Some(asked);
            Vec::from_iter(farewell)
        }
    };
    let text = lines.iter().map(|line| &*line.text).collect::<Vec<_>>().join("\n");
    Ok(Reply { text, lines, prompt: prompt(run), request })
}
