//! Parses `attack`, `carry` and the player's moves.

use super::parser::{Parsed, Parser, travel_to};
use crate::game::{Action, Answer, GameError, Query, Words};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::text::lookup::{self, player_position};
use crate::text::words::{parse_direction, split_at_word};

impl Parser<'_> {
    /// Travels to the creature, which strikes it once it is in reach.
    pub(super) fn attack(&self) -> Parsed {
        let creatures = lookup::nearest_creatures(&self.view);
        let creatures: Vec<Pos> = creatures.iter().map(|one| Pos::new(one.x, one.y)).collect();
        let here = player_position(&self.view);
        let at = match parse_direction(self.typed) {
            _ if self.typed.is_empty() => creatures.first().copied(),
            Some(dir) => creatures.iter().copied().find(|&at| here.facing(at) == dir),
            None => Some(lookup::tile(self.typed, &self.view)?),
        };
        let at = at.filter(|at| creatures.contains(at));
        let action = travel_to(at.ok_or_else(|| GameError::plain("nobody_in_sight"))?);
        match self.run.read(&Query::Preview { action: action.clone() }) {
            Err(refusal) if refusal.code == "no_known_way" => Err(GameError::plain("out_of_reach")),
            _ => self.act(action),
        }
    }

    /// The place is named by the move that is in it, or by its number.
    pub(super) fn carry(&self) -> Parsed {
        let (id, Some(old)) = split_at_word(self.typed, "for") else { return Err(self.usage()) };
        // The snapshot lists no moves between caves, where they can be changed too.
        let Answer::Character { moves, .. } = self.run.read(&Query::Character)? else {
            return Err(self.usage());
        };
        let mut carried: Vec<_> = moves.iter().filter(|one| one.place.is_some()).collect();
        carried.stable_sort_by_key(|one| one.place);
        let place = lookup::pick(old, carried.iter().map(|one| &one.name));
        let names = Vec::from_iter(carried.iter().map(|one| one.name.clone()));
        let content = self.run.content();
        let not_carried =
            |_| GameError::new(content, "no_such_place", &[("moves", &content.list(&names))]);
        self.act(Action::Carry { id: id.into(), place: place.map_err(not_carried)? })
    }

    /// Aims at the nearest target if none is named. A direction stands for the nearest target that
    /// way.
    pub(super) fn perform(&self) -> Parsed {
        let (view, here) = (&self.view, player_position(&self.view));
        if self.verb == "land" && view.hooked.is_some() && self.typed.is_empty() {
            return self.act(Action::Reel { land: true });
        }
        let targets = view
            .moves
            .iter()
            .filter(|one| one.id == self.verb)
            .flat_map(|one| &one.targets)
            .map(|target| Pos::new(target.x, target.y));
        let typed = self.typed.trim_start_matches("at ");
        let Pos { x, y } = match parse_direction(typed) {
            None if !typed.is_empty() => lookup::tile(typed, view)?,
            way => targets
                .filter(|&at| way.is_none_or(|dir| here.facing(at) == dir))
                .min_by_key(|at| at.steps_to(here))
                .unwrap_or(way.map_or(here, |dir| here.step(dir))),
        };
        self.act(Action::Perform { id: self.verb.into(), x, y })
    }
}
