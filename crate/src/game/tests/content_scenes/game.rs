//! One run that a scene is played in, and what the runner remembers of its last step.

use crate::content::Id;
use crate::game::{Action, GameError, GameEvent, Mark, Run};
use crate::grid::Pos;

pub struct Game {
    pub run: Run,
    /// The events of the latest step that was not an expectation.
    pub events: Vec<GameEvent>,
    /// Why the latest `try` was refused, if it was.
    pub refusal: Option<GameError>,
    /// The telegraph that was last waited for, as it was first shown.
    pub telegraph: Option<Mark>,
    /// A move whose steps become waits, to find out whether the scene depends on it.
    pub skipped_move: Option<Id>,
}

/// Why a step was not carried out.
pub enum StepError {
    /// The step is well formed, but the game does not allow it now.
    Refused(GameError),
    /// The step needs something that is not there, such as an item to use.
    Impossible(String),
    /// The step has a mistake in it.
    Malformed(String),
}

impl From<String> for StepError {
    fn from(message: String) -> Self {
        Self::Malformed(message)
    }
}

impl StepError {
    pub fn message(self) -> String {
        match self {
            Self::Refused(error) => {
                format!("it was refused (\"{}\"): {}", error.code, error.message)
            }
            Self::Impossible(message) | Self::Malformed(message) => message,
        }
    }
}

impl Game {
    pub fn new(run: Run) -> Self {
        Self { run, events: vec![], refusal: None, telegraph: None, skipped_move: None }
    }

    pub fn act(&mut self, action: Action) -> Result<(), StepError> {
        let before = self.run.clone();
        match self.run.step(&action) {
            Ok(events) => self.events.extend(events),
            Err(error) => {
                assert!(self.run == before, "the refusal of {action:?} changed the run");
                return Err(StepError::Refused(error));
            }
        }
        Ok(())
    }

    /// The replies that the open talk offers.
    pub fn replies(&self) -> Vec<String> {
        let replies = self.run.snapshot().talk.into_iter().flat_map(|talk| talk.replies);
        replies.map(|reply| reply.label).collect()
    }

    pub fn player_at(&self) -> Pos {
        let player = self.run.snapshot().player;
        Pos::new(player.x, player.y)
    }
}
