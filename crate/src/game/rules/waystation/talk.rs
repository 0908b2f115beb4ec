//! Talking to a person, hiring an adventurer, trading, and reading a book. None of it takes a turn.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::barter::{pay_in_goods, suggest_goods};
use crate::content::rule::Trigger;
use crate::content::{Content, FIRST_NODE, Id, Node, Reply, Saying};
use crate::game::rules::{
    Actors, Company, Event, Item, Pack, Payment, Refusal, Rulebook, Source, State, ThingKind, Who,
};
use crate::grid::Pos;

/// The talk that the player is in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Talk {
    /// The tile of the person, recruit or book that it is with.
    pub at: Pos,
    /// For a person, the node of their dialogue that it has reached.
    pub node: Id,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TalkAction {
    /// Starts a talk with whatever is on this tile.
    Begin(Pos),
    Reply(Reply, Payment),
    Hire(Id, Payment),
    BorrowBook,
    /// Buys the ware with this index.
    Barter(usize, Payment),
    End,
}

/// Says what is being said in the present talk, and what the player can answer.
#[derive(Clone, Copy)]
pub struct Dialogue<'a> {
    content: &'a Content,
    talk: Option<&'a Talk>,
    notes: &'a BTreeSet<Id>,
    pack: &'a Pack,
    actors: Actors<'a>,
    rules: Rulebook<'a>,
}

impl State {
    pub fn dialogue(&self) -> Dialogue<'_> {
        Dialogue {
            content: &self.content,
            talk: self.talk.as_ref(),
            notes: &self.notes,
            pack: &self.pack,
            actors: self.actors(),
            rules: self.rulebook(),
        }
    }
}

impl<'a> Dialogue<'a> {
    /// The person, recruit or book that the talk is with.
    pub fn partner(self) -> Option<&'a ThingKind> {
        self.actors.section.things_at(self.talk?.at).find(|thing| thing.starts_a_talk())
    }

    /// The node's lines whose conditions hold. Which is said also depends on the profile, which the
    /// rules never read.
    pub fn lines(self) -> impl Iterator<Item = &'a Saying> {
        let scope = self.actors.scope(Who::Player, None);
        let all = self.node().into_iter().flat_map(|node| &node.says);
        all.filter(move |one| self.rules.holds(&one.conditions.0, scope))
    }

    /// The replies that the player can give and can afford, each with its payment.
    pub fn replies(self) -> impl Iterator<Item = (&'a Reply, Payment)> {
        let scope = self.actors.scope(Who::Player, None);
        (self.node().into_iter().flat_map(|node| &node.replies))
            .filter(move |reply| reply.once.as_ref().is_none_or(|note| !self.notes.contains(note)))
            .filter(move |reply| self.rules.holds(&reply.conditions.0, scope))
            .filter_map(move |reply| {
                Some((reply, self.pack.plan_payment(self.content, 0, &reply.price).ok()?))
            })
    }

    /// What is for sale, which is nothing unless the talk has reached a trader's stall.
    pub fn wares(self) -> &'a [Item] {
        let is_trading = self.node().is_some_and(|node| node.trades);
        let waystation = self.actors.section.waystation.as_ref().filter(|_| is_trading);
        waystation.map_or(&[], |waystation| &waystation.wares)
    }

    /// The slots of goods that would meet `price`. A ware is often food, so food is spent last on
    /// one.
    pub fn suggest_payment(self, price: u32) -> Vec<usize> {
        suggest_goods(self.content, self.pack, price, !self.wares().is_empty())
    }

    pub fn plan_reply(self, index: usize) -> Result<TalkAction, Refusal> {
        self.partner().ok_or(Refusal::NotTalking)?;
        let (reply, payment) = self.replies().nth(index).ok_or(Refusal::NoSuchChoice)?;
        Ok(TalkAction::Reply(reply.clone(), payment))
    }

    pub fn plan_accept(self) -> Result<TalkAction, Refusal> {
        match self.partner().ok_or(Refusal::NotTalking)? {
            ThingKind::Recruit(kind) => {
                self.plan_hire(&self.suggest_payment(self.content.companions[kind].wage))
            }
            ThingKind::Book { taken: false, .. } => Ok(TalkAction::BorrowBook),
            _ => Err(Refusal::NoSuchChoice),
        }
    }

    pub fn plan_hire(self, slots: &[usize]) -> Result<TalkAction, Refusal> {
        let ThingKind::Recruit(kind) = self.partner().ok_or(Refusal::NotTalking)? else {
            return Err(Refusal::NoSuchChoice);
        };
        if self.actors.company.len() >= Company::places(self.content, self.rules) {
            return Err(Refusal::CompanyFull);
        }
        let wage = self.content.companions[kind].wage;
        Ok(TalkAction::Hire(kind.clone(), pay_in_goods(self.content, self.pack, wage, slots)?))
    }

    pub fn plan_barter(self, ware: usize, slots: &[usize]) -> Result<TalkAction, Refusal> {
        self.partner().ok_or(Refusal::NotTalking)?;
        let price = self.wares().get(ware).ok_or(Refusal::NoSuchChoice)?.price(self.content);
        Ok(TalkAction::Barter(ware, pay_in_goods(self.content, self.pack, price, slots)?))
    }

    pub fn plan_end(self) -> Result<TalkAction, Refusal> {
        self.talk.map(|_| TalkAction::End).ok_or(Refusal::NotTalking)
    }

    fn node(self) -> Option<&'a Node> {
        let ThingKind::Person(id) = self.partner()? else { return None };
        self.content.people[id].nodes.get(&self.talk?.node)
    }
}

impl TalkAction {
    pub(in crate::game::rules) fn perform(&self, state: &mut State) {
        let at = state.talk.as_ref().map_or(state.here(), |talk| talk.at);
        match *self {
            Self::Begin(at) => {
                state.talk = Some(Talk { at, node: FIRST_NODE.into() });
                state.emit(Event::Spoke);
                match state.dialogue().partner().cloned() {
                    Some(ThingKind::Book { truth: Some(resource), taken: false, .. }) => {
                        let own = state.geology.resource(resource).network.as_ref();
                        let network = own.unwrap_or(&state.section.layout.network);
                        state.resources.study(&state.geology, network, resource);
                    }
                    Some(ThingKind::Person(id)) => {
                        state.sightings.people.entry(id).or_default().insert(state.depth);
                    }
                    _ => {}
                }
            }
            Self::Reply(ref reply, ref payment) => {
                state.pack.pay(payment, &mut state.events);
                state.notes.extend(reply.once.clone());
                let scope = state.actors().scope(Who::Player, None);
                state.fire_rules(&reply.rules, Source::Circumstance, Trigger::Used, scope);
                state.talk = reply.to.clone().map(|node| Talk { at, node });
                state.emit(Event::Spoke);
            }
            Self::Hire(ref kind, ref payment) => {
                state.pack.pay(payment, &mut state.events);
                state.section.take_thing(|thing| thing.kind == ThingKind::Recruit(kind.clone()));
                state.company.hire(&state.content, kind, at, state.sightings.next_visible_id());
                state.emit(Event::Hired { kind: kind.clone() });
                state.talk = None;
            }
            Self::BorrowBook => {
                let book = state.section.take_book(&state.content, at);
                state.give(book);
                state.talk = None;
            }
            Self::Barter(ware, ref payment) => {
                state.pack.pay(payment, &mut state.events);
                if let Some(waystation) = &mut state.section.waystation {
                    let item = waystation.wares.remove(ware);
                    state.give(item);
                }
            }
            Self::End => state.talk = None,
        }
    }
}
