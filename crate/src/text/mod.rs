//! Text mode: the game played by typing commands. It reads only the view, and takes ordinary
//! actions.
//!
//! A line has its `aliases` expanded, and `parse` turns it into a command by way of its first word,
//! which is one of the `verbs`. Then `execute` takes the command's actions, and `describe` words
//! the result.

mod aliases;
mod describe;
mod execute;
mod lever_rooms;
mod lookup;
mod parse;
mod prompt;
mod reply;
mod unparse;
mod verbs;
mod words;

pub use prompt::{Span, prompt};
pub use reply::{Reply, Request, TextLine};
pub use unparse::command_for;
pub use words::printable;

use self::parse::{Command, parse};
use self::words::LONGEST_LINE;
use crate::game::{GameError, Run, Words};

/// Carries out one typed line. A line that is refused changes nothing.
pub fn command(run: &mut Run, line: &str) -> Result<Reply, GameError> {
    if line.chars().count() > LONGEST_LINE {
        return Err(GameError::new(run.content(), "line_too_long", &[("most", &LONGEST_LINE)]));
    }
    let line = aliases::expand(run, line)?;
    command_unaliased(run, &line)
}

/// Does the same as [`command`], but ignores the player's aliases.
pub fn command_unaliased(run: &mut Run, line: &str) -> Result<Reply, GameError> {
    let command = parse(line, run)?;
    let awaited = run.pending_confirmation.take();
    let (mut request, mut events) = (None, vec![]);
    let lines = match command {
        Command::Print(lines) => lines,
        Command::Act(sequence) => {
            let is_confirmed = awaited.as_ref() == sequence.actions.first();
            execute::execute(run, &sequence, is_confirmed, &mut events)?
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
    Ok(Reply { text, lines, prompt: prompt(run), request, events })
}
