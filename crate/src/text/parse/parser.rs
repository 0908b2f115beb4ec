//! The line that is being parsed, and the helpers that every verb's parser uses.

use super::command::{Command, FollowUp, Sequence};
use crate::game::{Action, GameError, Run, Snapshot};
use crate::grid::Pos;
use crate::text::describe;
use crate::text::reply::TextLine;

pub(super) type Parsed = Result<Command, GameError>;

pub(super) struct Parser<'a> {
    pub run: &'a Run,
    pub view: Snapshot,
    /// The first word, which tells a verb's synonyms apart.
    pub verb: &'a str,
    /// Everything after the verb, in lower case, with straight quotes and single spaces.
    pub typed: &'a str,
    pub skips_warning: bool,
}

impl Parser<'_> {
    pub fn act(&self, action: Action) -> Parsed {
        self.act_in_turn(vec![action])
    }

    pub fn act_in_turn(&self, actions: Vec<Action>) -> Parsed {
        Ok(Command::Act(self.sequence(actions)))
    }

    pub fn sequence(&self, actions: Vec<Action>) -> Sequence {
        Sequence { actions, skips_warning: self.skips_warning, ..Sequence::default() }
    }

    pub fn travel_then(&self, to: Pos, follow_up: FollowUp) -> Parsed {
        Ok(Command::Act(Sequence {
            on_arrival: Some(follow_up),
            ..self.sequence(vec![travel_to(to)])
        }))
    }

    /// Returns the error for words that fit none of the verb's forms, which quotes the verb's help.
    pub fn usage(&self) -> GameError {
        GameError::new(
            self.run.content(),
            "bad_usage",
            &[("help", &describe::help_on(self.run, self.verb).unwrap_or_default().join(" "))],
        )
    }
}

pub(super) fn print(lines: Vec<String>) -> Parsed {
    Ok(Command::Print(lines.into_iter().map(TextLine::from).collect()))
}

pub(super) fn travel_to(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}
