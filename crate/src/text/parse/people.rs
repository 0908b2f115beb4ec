//! Talk, trade and companions.

use super::cave::travel;
use super::{Command, Intent, Parsed, Parser};
use crate::game::{Action, Answer, GameError, ItemRole, Query, TalkView, ThingKind, Words};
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
        let (who, with) = match self.typed.strip_prefix("with ") {
            Some(with) => ("", Some(with)),
            None => names::split(self.typed, "with"),
        };
        let slots = self.payment(with)?;
        if !who.is_empty() {
            let at = names::thing(who, &[ThingKind::Recruit, ThingKind::Book], &self.view)?;
            if self.view.talk.as_ref().is_none_or(|talk| talk.at != at) {
                return self
                    .go_and(at, with.map_or("hire".into(), |with| format!("hire with {with}")));
            }
        }
        if slots.is_none() && self.talk()?.wage.is_none() {
            return self.act(Action::Accept);
        }
        self.pay(&Query::Hire { slots }, with.is_none())
    }

    pub(super) fn barter(&self) -> Parsed {
        let (what, with) = names::split(self.typed, "with");
        let ware = names::pick(what, self.talk()?.wares.iter().map(|ware| &ware.item.name))?;
        self.pay(&Query::Barter { ware, slots: self.payment(with)? }, with.is_none())
    }

    /// A slot for each portion that is named. A second portion may come from a second stack.
    fn payment(&self, with: Option<&str>) -> Result<Option<Vec<usize>>, GameError> {
        let Some(with) = with else { return Ok(None) };
        let (items, mut slots) = (names::stores(&self.view).collect::<Vec<_>>(), vec![]);
        for typed in with.split(',') {
            let named = names::slot(typed.trim(), &self.view)?;
            let alike = (0..items.len()).filter(|&slot| items[slot].name == items[named].name);
            let has_more = |slot: &usize| {
                slots.iter().filter(|&one| one == slot).count() < items[*slot].count as usize
            };
            slots.push([named].into_iter().chain(alike).find(has_more).unwrap_or(named));
        }
        Ok(Some(slots))
    }

    /// A suggested payment of anything but materials is shown before it is made.
    fn pay(&self, offer: &Query, is_suggested: bool) -> Parsed {
        let (Answer::Barter { goods, deal, .. } | Answer::Hire { goods, deal, .. }) =
            self.run.read(offer)?
        else {
            return Err(self.usage());
        };
        let content = self.run.content();
        let paid = || names::stores(&self.view).zip(&goods).filter(|(_, one)| one.offered > 0);
        let is_dear = paid().any(|(item, _)| item.role != ItemRole::Material);
        let caution = (is_suggested && is_dear).then(|| {
            let counts = paid().map(|(item, one)| (item.name.clone(), one.offered as u32));
            content.say("text.would_pay", &[("things", &content.list(&content.tallied(counts)))])
        });
        Ok(Command::Act(Intent { caution, ..self.intent(vec![deal.action]) }))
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
