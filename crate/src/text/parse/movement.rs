//! Parses `go` and `pull`.

use super::parser::{Parsed, Parser, travel_to};
use crate::game::{Action, Answer, Query, ThingKind};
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

    /// Works the lever or the valve underfoot, or else goes to the one that is named.
    pub(super) fn pull(&self) -> Parsed {
        let is_at_one = self.view.puzzles.iter().any(|puzzle| puzzle.pull.is_some());
        let named = || lookup::thing(self.typed, &[ThingKind::Lever, ThingKind::Valve], &self.view);
        match self.typed {
            "" if is_at_one => self.act(Action::Pull),
            _ => self.act(named().map_or(Action::Pull, travel_to)),
        }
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
