//! The talk that is open, and the replies that the player can give.

use serde::Serialize;
use tsify::Tsify;

use super::books::{book_appearance, book_text};
use super::bounty::fill_bounty_slots;
use super::people::{person_appearance, recruit_appearance, recruit_lines};
use super::speech::speech;
use crate::cave::Curio;
use crate::content::{Content, Figure, Id};
use crate::game::rules::{Action, ThingKind};
use crate::game::view::dungeon::{curio_appearance, readable_paragraphs};
use crate::game::view::gate::{
    KnownCompany, KnownDungeon, KnownGeology, KnownProfile, KnownWaystation,
};
use crate::game::view::pack::{ItemPresenter, ItemView, price_text};
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect, Words, capitalised};
use crate::grid::Pos;

/// An open talk with a person or an adventurer, or an open book. Any action that is not part of the
/// talk ends it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct TalkView {
    /// The tile of whoever or whatever the talk is with.
    pub at: Pos,
    pub name: String,
    pub figure: Figure,
    pub lines: Vec<String>,
    /// The replies that the player can give now.
    pub replies: Vec<Choice>,
    /// The action that hires the adventurer for the suggested payment, or that takes the book.
    pub accept: Option<Prospect>,
    /// An adventurer's wage. The `hire` query prices an offer against it.
    pub wage: Option<u32>,
    /// The talk is with a readable from a drawn sheet, whose `lines` are too long to go in the log.
    pub readable: bool,
    /// What a trader sells. An action's `ware` is an index into this list, and the `barter` query
    /// prices an offer for one.
    pub wares: Vec<WareView>,
}

/// An item that a trader sells.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WareView {
    pub item: ItemView,
    pub price: u32,
}

#[derive(Clone, Copy)]
pub struct TalkPresenter<'a> {
    pub content: &'a Content,
    pub waystation: KnownWaystation<'a>,
    pub company: KnownCompany<'a>,
    pub dungeon: KnownDungeon<'a>,
    pub geology: KnownGeology<'a>,
    pub network: &'a Id,
    pub profile: KnownProfile<'a>,
    pub items: ItemPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl TalkPresenter<'_> {
    pub fn view(&self) -> Option<TalkView> {
        let (content, (at, kind)) = (self.content, self.waystation.talk_partner()?);
        let (partner, lines, accept_label) = match kind {
            ThingKind::Person(id) => {
                let said = speech(
                    content,
                    id,
                    self.waystation.sayings().collect(),
                    &self.profile.with_this_run(),
                )?;
                let speech = fill_bounty_slots(content, self.waystation, &said);
                (person_appearance(content, id), vec![speech], None)
            }
            ThingKind::Recruit(id) => {
                let greeting =
                    content.say("talk.quoted", &[("text", &content.companions[id].greeting)]);
                let lines = recruit_lines(content, self.company, id, greeting);
                (recruit_appearance(content, id), lines, Some("label.hire"))
            }
            ThingKind::Book { id, taken: true, .. } => {
                (book_appearance(content, id), vec![content.say("talk.no_book", &[])], None)
            }
            ThingKind::Book { id, truth, .. } => {
                let subject = truth.map(|resource| self.geology.resource(resource));
                let text = book_text(content, id, subject, &self.networks_with(*truth));
                (book_appearance(content, id), vec![text], Some("label.borrow"))
            }
            ThingKind::Curio(curio @ Curio::Writing(writing)) => (
                curio_appearance(content, curio),
                readable_paragraphs(self.dungeon, writing, at),
                None,
            ),
            _ => return None,
        };
        let accept = accept_label
            .map(|label| self.offers.prospect(Action::Accept, label, &[("name", &partner.name)]));
        let wares = self
            .waystation
            .wares()
            .iter()
            .map(|item| WareView { item: self.items.view(item), price: item.price(content) });
        Some(TalkView {
            at,
            name: capitalised(&partner.name),
            figure: partner.figure,
            lines,
            replies: self.replies(),
            accept,
            wage: if let ThingKind::Recruit(id) = kind {
                Some(content.companions[id].wage)
            } else {
                None
            },
            readable: matches!(kind, ThingKind::Curio(_)),
            wares: wares.collect(),
        })
    }

    /// Returns the choices to reply, to accept and to leave.
    pub fn choices(&self, talk: &TalkView) -> Vec<Choice> {
        let replies = talk.replies.iter().map(|reply| Choice {
            label: self.content.say("label.say", &[("text", &reply.label)]),
            action: reply.action.clone(),
        });
        let accept = talk.accept.as_ref().and_then(Prospect::choice);
        replies
            .chain(accept)
            .chain(self.offers.choice(Action::EndTalk, "label.end_talk", &[]))
            .collect()
    }

    /// The networks that a book's resource may be found in. A waystation's tell of both ways on.
    fn networks_with(&self, resource: Option<u8>) -> Vec<&Id> {
        let ahead =
            self.waystation.current().map(|(_, station)| self.content.networks_at(station.depth));
        let own = resource.and_then(|index| self.geology.own_network(index));
        own.map(|id| vec![id]).or(ahead).unwrap_or_else(|| vec![self.network])
    }

    fn replies(&self) -> Vec<Choice> {
        let content = self.content;
        let replies = self.waystation.replies().enumerate().map(|(index, reply)| {
            let label = match &reply.price[..] {
                [] => reply.text.clone(),
                price => content.say(
                    "talk.priced",
                    &[("text", &reply.text), ("price", &price_text(content, 0, price))],
                ),
            };
            Choice { label, action: Action::Reply { index } }
        });
        replies.collect()
    }
}
