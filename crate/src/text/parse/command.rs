//! What a typed line asks for.

use crate::game::Action;
use crate::profile::Edit;
use crate::text::reply::{Request, TextLine};
use crate::text::verbs::Verb;

#[derive(Debug, PartialEq)]
pub enum Command {
    /// Prints some lines, and changes nothing.
    Print(Vec<TextLine>),
    Act(Sequence),
    /// Edits the player's profile.
    Write(Edit),
    /// Passes a request on to the program that holds the run.
    Ask(Request),
}

/// The actions that one line asks for, in order.
#[derive(Debug, Default, PartialEq)]
pub struct Sequence {
    pub actions: Vec<Action>,
    /// The line ended in `!`, so the player is not asked to confirm it.
    pub skips_warning: bool,
    /// A warning that only text mode needs, because the page would have shown as much beforehand.
    pub caution: Option<String>,
    pub on_arrival: Option<FollowUp>,
}

/// What to do once a travel has arrived. It keeps the typed names rather than actions, because what
/// is picked up on the way changes the slots and the indexes.
#[derive(Debug, PartialEq)]
pub enum FollowUp {
    Pull,
    TakeAll,
    TakeWay(usize),
    TakeNamed(String),
    Hire { payment: Option<String> },
}

impl FollowUp {
    pub(super) fn verb(&self) -> Verb {
        match self {
            Self::Pull => Verb::Pull,
            Self::TakeAll | Self::TakeNamed(_) => Verb::Get,
            Self::TakeWay(_) => Verb::Way,
            Self::Hire { .. } => Verb::Hire,
        }
    }
}
