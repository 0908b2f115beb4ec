//! Parses the verbs that choose a way down, start another run, or look back at earlier ones.

use super::command::{Command, FollowUp};
use super::parser::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind, Words};
use crate::grid::Pos;
use crate::text::reply::Request;
use crate::text::{describe, lookup};

impl Parser<'_> {
    pub(super) fn swear(&self) -> Parsed {
        let Answer::Vows { vows: known } = self.run.read(&Query::Vows)? else {
            return Err(self.usage());
        };
        let vows: Vec<String> =
            self.typed.replace(',', " ").split_whitespace().map(String::from).collect();
        match vows.iter().find(|&id| known.iter().all(|vow| vow.id != *id)) {
            Some(id) if self.run.content().vows.keys().any(|vow| **vow == **id) => {
                Err(GameError::new(self.run.content(), "vows_shut", &[]))
            }
            Some(id) => Err(GameError::new(self.run.content(), "bad_vow", &[("name", id)])),
            None => Ok(Command::Ask(Request::NewRun {
                seed: None,
                vows,
                gentle: false,
                origin: None,
                short: false,
            })),
        }
    }

    /// Reads an origin's id, and after it either or both of `short` and `gentle`.
    pub(super) fn origin(&self) -> Parsed {
        let Answer::Origins { origins } = self.run.read(&Query::Origins)? else {
            return Err(self.usage());
        };
        let (name, options) = self.typed.split_once(' ').unwrap_or((self.typed, ""));
        let options: Vec<&str> = options.split_whitespace().collect();
        let origin = origins.iter().find(|origin| origin.id == name).ok_or_else(|| self.usage())?;
        if !options.iter().all(|option| ["short", "gentle"].contains(option)) {
            return Err(self.usage());
        }
        if let Some(deed) = &origin.needs {
            return Err(GameError::new(self.run.content(), "origin_shut", &[("deed", deed)]));
        }
        Ok(Command::Ask(Request::NewRun {
            seed: None,
            vows: vec![],
            gentle: options.contains(&"gentle"),
            origin: Some(origin.id.clone()),
            short: options.contains(&"short"),
        }))
    }

    /// Away from an exit that has been seen, the refusal says how to get there.
    pub(super) fn descend(&self) -> Parsed {
        let exit = lookup::thing("", &[ThingKind::Exit], &self.view);
        let is_elsewhere = exit.is_ok_and(|at| at != lookup::player_position(&self.view));
        match self.run.read(&Query::Preview { action: Action::Descend }) {
            Err(refusal) if is_elsewhere && !self.view.place.indoors => {
                let key =
                    if self.view.ways.is_empty() { "text.to_the_exit" } else { "text.to_the_ways" };
                let message = format!("{} {}", refusal.message, self.run.content().phrase(key));
                Err(GameError { message, ..refusal })
            }
            _ => self.act(Action::Descend),
        }
    }

    pub(super) fn way(&self) -> Parsed {
        if self.typed.is_empty() {
            return print(describe::way_list(self.run.content(), &self.view));
        }
        let index = lookup::pick(self.typed, self.view.ways.iter().map(|way| &way.card.name))?;
        let way = &self.view.ways[index];
        let here = lookup::player_position(&self.view);
        if self.view.ways.iter().any(|one| Pos::new(one.x, one.y) == here) {
            return self.act(Action::TakeWay { index });
        }
        self.travel_then(Pos::new(way.x, way.y), FollowUp::TakeWay(index))
    }

    pub(super) fn history(&self) -> Parsed {
        let index = self.typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if index.is_none() && !self.typed.is_empty() {
            return Err(self.usage());
        }
        Ok(Command::Ask(Request::History { index }))
    }
}
