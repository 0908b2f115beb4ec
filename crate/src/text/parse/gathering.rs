//! Parses `mine` and `fish`.

use super::parser::{Parsed, Parser, travel_to};
use crate::game::ThingKind;
use crate::text::lookup;
use crate::text::verbs::Verb;

impl Parser<'_> {
    pub(super) fn gather(&self, verb: Verb) -> Parsed {
        let kind = if verb == Verb::Mine { ThingKind::Outcrop } else { ThingKind::Pool };
        self.act(travel_to(lookup::thing(self.typed, &[kind], &self.view)?))
    }
}
