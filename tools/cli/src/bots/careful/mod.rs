//! A bot that plays as a cautious person would.

mod errands;
mod fighting;
mod kit;
mod stealth;

use hollowpack::game::{Action, Answer, CreatureView, Phase, Query};
use hollowpack::grid::Pos;

use super::{Bot, Screen};

/// What it may do about a creature.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answers {
    All,
    StepAndStrike,
}

pub struct Careful {
    answers: Answers,
    depth: u32,
    errands: errands::Errands,
    fight: fighting::Fight,
    stealth: stealth::Stealth,
}

impl Careful {
    pub fn new(answers: Answers) -> Self {
        Self {
            answers,
            depth: 0,
            errands: Default::default(),
            fight: Default::default(),
            stealth: Default::default(),
        }
    }
}

impl Bot for Careful {
    fn choose(&mut self, screen: &Screen) -> Action {
        let view = &screen.view;
        if view.depth != self.depth {
            *self = Self { depth: view.depth, ..Self::new(self.answers) };
        }
        if view.phase == Phase::Choosing {
            return kit::choose_artifact(view);
        }
        if view.player.asleep {
            return Action::Sleep;
        }
        let is_subtle = self.answers == Answers::All;
        (is_subtle.then(|| self.stealth.next(screen)).flatten())
            .filter(|action| screen.preview(action).is_some())
            .or_else(|| self.fight.answer(screen, self.answers))
            .or_else(|| kit::tend(view))
            .unwrap_or_else(|| self.errands.next(screen))
    }
}

struct Preview {
    path: Vec<Pos>,
    warned: bool,
    harm: i32,
}

impl Screen<'_> {
    fn here(&self) -> Pos {
        Pos::new(self.view.player.x, self.view.player.y)
    }

    fn offers(&self, action: &Action) -> bool {
        self.view.actions.iter().any(|choice| choice.action == *action)
    }

    /// `None` if `action` would be refused.
    fn preview(&self, action: &Action) -> Option<Preview> {
        match self.read(&Query::Preview { action: action.clone() }) {
            Ok(Answer::Preview { path, warning, harm }) => {
                Some(Preview { path, warned: warning.is_some(), harm })
            }
            _ => None,
        }
    }
}

fn place(creature: &CreatureView) -> Pos {
    Pos::new(creature.x, creature.y)
}

fn travel_to(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}
