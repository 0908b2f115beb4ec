//! Parses the verbs that choose, invoke and break Artifacts.

use super::parser::{Parsed, Parser};
use crate::game::Action;
use crate::text::lookup;
use crate::text::verbs::Verb;

impl Parser<'_> {
    pub(super) fn choose(&self, verb: Verb) -> Parsed {
        let is_meal =
            ["none", "meal", "supper"].contains(&self.typed) || self.view.offer.is_empty();
        let index = (!is_meal)
            .then(|| lookup::pick(self.typed, self.view.offer.iter().map(|card| &card.name)))
            .transpose()?;
        self.act(if verb == Verb::Pick {
            Action::Pick { index }
        } else {
            Action::ChooseArtifact { index }
        })
    }

    pub(super) fn invoke_or_break(&self, verb: Verb) -> Parsed {
        let index = lookup::pick(self.typed, self.view.artifacts.iter().map(|card| &card.name))?;
        self.act(if verb == Verb::Break {
            Action::BreakArtifact { index }
        } else {
            Action::Invoke { index }
        })
    }
}
