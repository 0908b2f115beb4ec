//! A bot that plays as a cautious person would.

mod errands;
mod fighting;
mod kit;

use hollowpack::game::{Action, Answer, Phase, Query};
use hollowpack::grid::Pos;

use super::{Bot, Screen};

#[derive(Default)]
pub struct Careful {
    depth: u32,
    errands: errands::Errands,
    fight: fighting::Fight,
}

impl Bot for Careful {
    fn choose(&mut self, screen: &Screen) -> Action {
        let view = &screen.view;
        if view.depth != self.depth {
            *self = Self { depth: view.depth, ..Self::default() };
        }
        if view.phase == Phase::Choosing {
            return kit::choose_artifact(view);
        }
        (self.fight.answer(screen))
            .or_else(|| kit::tend(view))
            .unwrap_or_else(|| self.errands.next(screen))
    }
}

impl Screen<'_> {
    fn here(&self) -> Pos {
        Pos::new(self.view.player.x, self.view.player.y)
    }

    fn offers(&self, action: &Action) -> bool {
        self.view.actions.iter().any(|choice| choice.action == *action)
    }

    /// The way that `action` would go and whether it asks for a second tap, unless it is refused.
    fn preview(&self, action: &Action) -> Option<(Vec<Pos>, bool)> {
        match self.read(&Query::Preview { action: action.clone() }) {
            Ok(Answer::Preview { path, warning, .. }) => Some((path, warning.is_some())),
            _ => None,
        }
    }
}

fn travel_to(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}
