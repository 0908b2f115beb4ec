//! Parses `go` and `pull`.

use super::command::FollowUp;
use super::parser::{Parsed, Parser, travel_to};
use crate::game::{Action, Answer, GameError, Journal, Query, ThingKind, Thread};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::text::lever_rooms::{LeverRooms, place};
use crate::text::lookup::{self, player_position};
use crate::text::words::parse_direction;

impl Parser<'_> {
    pub(super) fn go(&self) -> Parsed {
        let typed = self.typed.trim_start_matches("to ");
        let action = match (parse_direction(typed), typed) {
            (Some(dir), _) => Action::Move { dir },
            (_, "down") => Action::Descend,
            (_, "up") => Action::ClimbOut,
            _ if typed.starts_with("room ") => travel_to(self.lever_room(typed)?),
            _ => lookup::tile(typed, &self.view)
                .map(travel_to)
                .or_else(|unseen| self.travel_to_loose_end(typed).ok_or(unseen))?,
        };
        // A travel to the player's own tile would pull what stands there.
        if action == travel_to(player_position(&self.view)) && self.can_pull_here() {
            return Err(GameError::plain("already_there"));
        }
        self.act(action)
    }

    /// Works the lever or the valve underfoot, or else walks to the one that is named and works that.
    pub(super) fn pull(&self) -> Parsed {
        let at = match self.typed {
            "" => return self.act(Action::Pull),
            typed if room_number(typed).is_some() => self.lever_room(typed)?,
            typed => self.named_handle(typed)?,
        };
        if at == player_position(&self.view) {
            return self.act(Action::Pull);
        }
        self.travel_then(at, FollowUp::Pull)
    }

    pub(super) fn can_pull_here(&self) -> bool {
        self.view.puzzles.iter().any(|puzzle| puzzle.pull.is_some())
    }

    /// The tile of the lever or the switch in a numbered room, which must be in reach.
    fn lever_room(&self, typed: &str) -> Result<Pos, GameError> {
        let rooms = LeverRooms::nearest(&self.view);
        let found = rooms.as_ref().zip(room_number(typed));
        let (rooms, part) = found
            .and_then(|(rooms, room)| Some((rooms, rooms.contents(room).next()?)))
            .ok_or(lookup::LookupError::NoMatch)?;
        rooms.can_reach(part).then(|| place(part)).ok_or_else(|| GameError::plain("behind_grilles"))
    }

    /// The tile of the nearest lever of that name that is in reach, or else of the valve.
    fn named_handle(&self, typed: &str) -> Result<Pos, GameError> {
        let valve = || Ok(lookup::thing(typed, &[ThingKind::Valve], &self.view)?);
        let Some(rooms) = LeverRooms::nearest(&self.view) else { return valve() };
        let mut levers: Vec<_> = rooms.parts(ThingKind::Lever).collect();
        let here = player_position(&self.view);
        levers.stable_sort_by_key(|&lever| (!rooms.can_reach(lever), place(lever).steps_to(here)));
        match lookup::pick(typed, levers.iter().map(|lever| &lever.name)) {
            Ok(index) if rooms.can_reach(levers[index]) => Ok(place(levers[index])),
            Ok(_) => Err(GameError::plain("behind_grilles")),
            Err(_) => valve(),
        }
    }

    /// Finds the nearest of the journal's loose ends that matches, such as a side branch.
    fn travel_to_loose_end(&self, typed: &str) -> Option<Action> {
        let Ok(Answer::Journal(Journal { mut threads, .. })) = self.run.read(&Query::Journal)
        else {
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
        // A camp lies in a branch too, though its thread goes by the camp's name.
        let name = |thread: &Thread| match thread.kind {
            ThingKind::Sign => format!("{} branch", thread.text),
            _ => thread.text.clone(),
        };
        lookup::pick(typed, threads.iter().map(name))
            .ok()
            .map(|index| threads.swap_remove(index).travel)
    }
}

/// Reads "4" or "room 4".
fn room_number(typed: &str) -> Option<usize> {
    typed.trim_start_matches("room ").parse().ok()
}
