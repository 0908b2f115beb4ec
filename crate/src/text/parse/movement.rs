//! Parses `go`.

use super::parser::{Parsed, Parser, travel_to};
use crate::game::{Action, Answer, Query};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::text::lookup::{self, player_position};
use crate::text::words::parse_direction;

impl Parser<'_> {
    pub(super) fn go(&self) -> Parsed {
        let typed = self.typed.trim_start_matches("to ");
        self.act(match (parse_direction(typed), typed) {
            (Some(dir), _) => Action::Move { dir },
            (_, "down") => Action::Descend,
            (_, "up") => Action::ClimbOut,
            _ => lookup::tile(typed, &self.view)
                .map(travel_to)
                .or_else(|unseen| self.travel_to_loose_end(typed).ok_or(unseen))?,
        })
    }

    /// Finds the nearest of the journal's loose ends that matches, such as a side branch.
    fn travel_to_loose_end(&self, typed: &str) -> Option<Action> {
        let Ok(Answer::Journal { mut threads, .. }) = self.run.read(&Query::Journal) else {
            return None;
        };
        let steps = |action: &Action| {
            if let &Action::Travel { x, y } = action {
                Pos::new(x, y).steps_to(player_position(&self.view))
            } else {
                0
            }
        };
        threads.stable_sort_by_key(|thread| steps(&thread.travel));
        lookup::pick(typed, threads.iter().map(|thread| &thread.text))
            .ok()
            .map(|index| threads.swap_remove(index).travel)
    }
}
