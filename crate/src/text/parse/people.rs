//! Talk, trade and companions.

use super::cave::travel;
use super::{Parsed, Parser};
use crate::game::{Action, Answer, GameError, Query, TalkView, ThingKind};
use crate::text::names;
use crate::text::verbs::Verb;

impl Parser<'_> {
    fn talk(&self) -> Result<&TalkView, GameError> {
        self.view.talk.as_ref().ok_or_else(|| GameError::plain("not_talking"))
    }

    /// A sign can be read from where one stands.
    pub(super) fn approach(&self, verb: Verb) -> Parsed {
        let kinds = if verb == Verb::Read {
            [ThingKind::Book, ThingKind::Sign]
        } else {
            [ThingKind::Person, ThingKind::Recruit]
        };
        let typed = self.typed.trim_start_matches("to ");
        let at = names::thing(if typed == "book" { "" } else { typed }, &kinds, &self.view)?;
        if self
            .view
            .things
            .iter()
            .any(|thing| thing.kind == ThingKind::Sign && (thing.x, thing.y) == (at.x, at.y))
        {
            return Parser {
                typed: &format!("{},{}", at.x, at.y),
                view: self.view.clone(),
                ..*self
            }
            .examine();
        }
        self.act(travel(at))
    }

    pub(super) fn reply(&self) -> Parsed {
        self.act(Action::Reply {
            index: names::pick(self.typed, self.talk()?.replies.iter().map(|reply| &reply.label))?,
        })
    }

    pub(super) fn hire(&self) -> Parsed {
        if self.typed.is_empty() {
            return self.act(Action::Accept);
        }
        self.act_in_turn(vec![
            travel(names::thing(self.typed, &[ThingKind::Recruit, ThingKind::Book], &self.view)?),
            Action::Accept,
        ])
    }

    pub(super) fn barter(&self) -> Parsed {
        let (what, with) = names::split(self.typed, "with");
        let ware = names::pick(what, self.talk()?.wares.iter().map(|ware| &ware.item.name))?;
        let slots = with
            .map(|with| {
                with.split(',').map(|typed| names::slot(typed.trim(), &self.view)).collect()
            })
            .transpose()?;
        let Answer::Barter { deal, .. } = self.run.read(&Query::Barter { ware, slots })? else {
            return Err(self.usage());
        };
        self.act(deal.action)
    }

    pub(super) fn companion(&self, verb: Verb) -> Parsed {
        let (company, (first, second)) = (&self.view.company, names::split(self.typed, "to"));
        let find = |typed| names::pick(typed, company.iter().map(|one| &one.name));
        self.act(match (verb, second) {
            (Verb::Dismiss, None) => Action::Dismiss { companion: find(first)? },
            (Verb::Give, Some(name)) => {
                Action::Give { companion: find(name)?, slot: names::slot(first, &self.view)? }
            }
            (Verb::Order, Some(order)) => {
                let orders = &company[find(first)?].orders;
                orders[names::pick(order, orders.iter().map(|one| &one.name))
                    .map_err(|_| self.usage())?]
                .choice
                .action
                .clone()
            }
            _ => return Err(self.usage()),
        })
    }
}
