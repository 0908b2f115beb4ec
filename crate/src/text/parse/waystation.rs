//! Parses the verbs that talk, read, trade and hire.

use super::command::{Command, FollowUp, Sequence};
use super::parser::{Parsed, Parser, travel_to};
use crate::game::{
    Action, Answer, GameError, ItemRole, Query, TalkView, ThingKind, ThingView, Words,
};
use crate::grid::Pos;
use crate::text::lookup::{self, stores};
use crate::text::verbs::Verb;
use crate::text::words::split_at_word;

impl Parser<'_> {
    /// Travels to a person or a book. A sign is read from where the player stands.
    pub(super) fn talk_or_read(&self, verb: Verb) -> Parsed {
        let kinds = if verb == Verb::Read {
            [ThingKind::Book, ThingKind::Sign]
        } else {
            [ThingKind::Person, ThingKind::Recruit]
        };
        let typed = self.typed.trim_start_matches("to ");
        let at = lookup::thing(if typed == "book" { "" } else { typed }, &kinds, &self.view)?;
        let is_sign_there =
            |thing: &ThingView| thing.kind == ThingKind::Sign && Pos::new(thing.x, thing.y) == at;
        if self.view.things.iter().any(is_sign_there) {
            return self.examine(&format!("{},{}", at.x, at.y));
        }
        self.act(travel_to(at))
    }

    pub(super) fn reply(&self) -> Parsed {
        self.act(Action::Reply {
            index: lookup::pick(self.typed, self.talk()?.replies.iter().map(|reply| &reply.label))?,
        })
    }

    /// Parses `hire WHO with A, B`, which travels to the adventurer first if need be.
    pub(super) fn hire(&self) -> Parsed {
        let (who, with) = match self.typed.strip_prefix("with ") {
            Some(with) => ("", Some(with)),
            None => split_at_word(self.typed, "with"),
        };
        if !who.is_empty() {
            // A payment that names nothing is refused before the walk rather than after it.
            self.payment(with)?;
            let at = lookup::thing(who, &[ThingKind::Recruit, ThingKind::Book], &self.view)?;
            if self.view.talk.as_ref().is_none_or(|talk| talk.at != at) {
                return self.travel_then(at, FollowUp::Hire { payment: with.map(str::to_owned) });
            }
        }
        self.hire_partner(with).map(Command::Act)
    }

    /// Hires the adventurer that the open talk is with, or borrows the open book.
    pub(super) fn hire_partner(&self, with: Option<&str>) -> Result<Sequence, GameError> {
        let slots = self.payment(with)?;
        if slots.is_none() && self.talk()?.wage.is_none() {
            return Ok(self.sequence(vec![Action::Accept]));
        }
        self.pay(&Query::Hire { slots }, with.is_none())
    }

    pub(super) fn barter(&self) -> Parsed {
        let (what, with) = split_at_word(self.typed, "with");
        let ware = lookup::pick(what, self.talk()?.wares.iter().map(|ware| &ware.item.name))?;
        self.pay(&Query::Barter { ware, slots: self.payment(with)? }, with.is_none())
            .map(Command::Act)
    }

    fn talk(&self) -> Result<&TalkView, GameError> {
        self.view.talk.as_ref().ok_or_else(|| GameError::plain("not_talking"))
    }

    /// Returns a slot for each portion that is named. A second portion may come from a second
    /// stack.
    fn payment(&self, with: Option<&str>) -> Result<Option<Vec<usize>>, GameError> {
        let Some(with) = with else { return Ok(None) };
        let (items, mut slots) = (stores(&self.view).collect::<Vec<_>>(), vec![]);
        for typed in with.split(',') {
            let named = lookup::slot(typed.trim(), &self.view)?;
            let alike = (0..items.len()).filter(|&slot| items[slot].name == items[named].name);
            let has_more = |slot: &usize| {
                slots.iter().filter(|&one| one == slot).count() < items[*slot].count as usize
            };
            slots.push([named].into_iter().chain(alike).find(has_more).unwrap_or(named));
        }
        Ok(Some(slots))
    }

    /// Makes the deal. A suggested payment of anything but materials has to be confirmed first.
    fn pay(&self, offer: &Query, is_suggested: bool) -> Result<Sequence, GameError> {
        let (Answer::Barter { goods, deal, .. } | Answer::Hire { goods, deal, .. }) =
            self.run.read(offer)?
        else {
            return Err(self.usage());
        };
        let content = self.run.content();
        let paid = || stores(&self.view).zip(&goods).filter(|(_, one)| one.offered > 0);
        let has_valuables = paid().any(|(item, _)| item.role != ItemRole::Material);
        let caution = (is_suggested && has_valuables).then(|| {
            let counts = paid().map(|(item, one)| (item.name.clone(), one.offered as u32));
            content.say("text.would_pay", &[("things", &content.list(&content.tallied(counts)))])
        });
        Ok(Sequence { caution, ..self.sequence(vec![deal.action]) })
    }
}
