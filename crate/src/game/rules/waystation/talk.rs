//! Talking to a person, sizing up an adventurer, and reading a book. None of it takes a turn.

use serde::{Deserialize, Serialize};

use crate::content::rule::Trigger;
use crate::content::{FIRST_NODE, Id, Node, Reply};
use crate::game::rules::{Bill, Event, Refusal, Source, State, What, Who};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    /// Where the other party is.
    pub at: Pos,
    /// For a person, how far the talk has got.
    pub node: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TalkDeed {
    Meet(Pos),
    Reply(Reply, Bill),
    Hire(Id, Bill),
    Borrow,
    Barter(usize, Bill),
    End,
}

impl State {
    pub fn talking_to(&self) -> Option<&What> {
        self.section.things_at(self.talk.as_ref()?.at).find(|what| what.is_met())
    }

    pub fn node(&self) -> Option<&Node> {
        let What::Person(id) = self.talking_to()? else { return None };
        self.content.people[id].nodes.get(&self.talk.as_ref()?.node)
    }

    pub fn saying(&self) -> Option<&str> {
        let scope = self.scope(Who::Player, None);
        self.node()?
            .says
            .iter()
            .find(|one| self.all_hold(&one.conditions.0, scope))
            .map(|one| &*one.text)
    }

    /// Only those that can be given.
    pub fn replies(&self) -> impl Iterator<Item = (&Reply, Bill)> {
        let is_fresh =
            |reply: &&Reply| reply.once.as_ref().is_none_or(|note| !self.notes.contains(note));
        let fitting = self.node().into_iter().flat_map(|node| &node.replies).filter(is_fresh);
        fitting
            .filter(|reply| self.all_hold(&reply.conditions.0, self.scope(Who::Player, None)))
            .filter_map(|reply| Some((reply, self.bill(0, &reply.price).ok()?)))
    }

    pub fn plan_reply(&self, index: usize) -> Result<TalkDeed, Refusal> {
        self.talking_to().ok_or(Refusal::NotTalking)?;
        self.replies()
            .nth(index)
            .map(|(reply, bill)| TalkDeed::Reply(reply.clone(), bill))
            .ok_or(Refusal::NoSuchChoice)
    }

    pub fn plan_accept(&self) -> Result<TalkDeed, Refusal> {
        match self.talking_to().ok_or(Refusal::NotTalking)? {
            What::Recruit(kind) => {
                self.plan_hire(&self.suggest_payment(self.content.companions[kind].wage))
            }
            What::Book { taken: false, .. } => Ok(TalkDeed::Borrow),
            _ => Err(Refusal::NoSuchChoice),
        }
    }

    pub fn plan_hire(&self, slots: &[usize]) -> Result<TalkDeed, Refusal> {
        let What::Recruit(kind) = self.talking_to().ok_or(Refusal::NotTalking)? else {
            return Err(Refusal::NoSuchChoice);
        };
        if self.company.len() >= self.company_places() {
            return Err(Refusal::CompanyFull);
        }
        let bill = self.bill_in_goods(self.content.companions[kind].wage, slots)?;
        Ok(TalkDeed::Hire(kind.clone(), bill))
    }

    pub fn perform_in_talk(&mut self, deed: &TalkDeed) {
        let at = self.talk.as_ref().map_or(self.here(), |talk| talk.at);
        match *deed {
            TalkDeed::Meet(at) => {
                self.go_to(at, Some(FIRST_NODE.into()));
                if let Some(&What::Book { truth: Some(resource), taken: false, .. }) =
                    self.talking_to()
                {
                    self.study(resource);
                }
            }
            TalkDeed::Reply(ref reply, ref bill) => {
                self.pay(bill);
                self.notes.extend(reply.once.clone());
                self.fire_rules(
                    &reply.rules,
                    Source::Circumstance,
                    Trigger::Used,
                    self.scope(Who::Player, None),
                );
                self.go_to(at, reply.to.clone());
            }
            TalkDeed::Hire(ref kind, ref bill) => {
                self.pay(bill);
                self.section.things.retain(|thing| thing.what != What::Recruit(kind.clone()));
                self.hire(kind, at);
                self.talk = None;
            }
            TalkDeed::Borrow => {
                self.borrow(at);
                self.talk = None;
            }
            TalkDeed::Barter(ware, ref bill) => self.barter(ware, bill),
            TalkDeed::End => self.talk = None,
        }
    }

    fn go_to(&mut self, at: Pos, node: Option<Id>) {
        self.talk = node.map(|node| Talk { at, node });
        self.emit(Event::Spoke);
    }
}
