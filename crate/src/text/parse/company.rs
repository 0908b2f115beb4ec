//! Parses the verbs that order, feed and dismiss companions.

use super::parser::{Parsed, Parser};
use crate::game::Action;
use crate::text::lookup;
use crate::text::verbs::Verb;
use crate::text::words::split_at_word;

impl Parser<'_> {
    pub(super) fn direct_companion(&self, verb: Verb) -> Parsed {
        let (company, (first, second)) = (&self.view.company, split_at_word(self.typed, "to"));
        let find = |typed| lookup::pick(typed, company.iter().map(|one| &one.name));
        self.act(match (verb, second) {
            (Verb::Dismiss, None) => Action::Dismiss { companion: find(first)? },
            (Verb::Give, Some(name)) => {
                Action::Give { companion: find(name)?, slot: lookup::slot(first, &self.view)? }
            }
            (Verb::Order, Some(order)) => {
                let orders = &company[find(first)?].orders;
                let index = lookup::pick(order, orders.iter().map(|one| &one.name));
                orders[index.map_err(|_| self.usage())?].choice.action.clone()
            }
            _ => return Err(self.usage()),
        })
    }
}
