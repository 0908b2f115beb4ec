//! Parses the verbs that start another run under vows, or look back at earlier ones.

use super::command::Command;
use super::parser::{Parsed, Parser};
use crate::game::{Answer, GameError, Query};
use crate::text::reply::Request;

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
            None => Ok(Command::Ask(Request::NewRun { seed: None, vows, gentle: false })),
        }
    }

    pub(super) fn history(&self) -> Parsed {
        let index = self.typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if index.is_none() && !self.typed.is_empty() {
            return Err(self.usage());
        }
        Ok(Command::Ask(Request::History { index }))
    }
}
