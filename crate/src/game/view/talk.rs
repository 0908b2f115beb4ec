//! What is said, read and offered at a waystation.

use super::words::{capitalised, fill};
use super::*;
use crate::content::{CompanionKind, Id};
use crate::game::rules::{Action, Refusal, What};

impl<'a> Known<'a> {
    pub(super) fn talk_view(self) -> Option<TalkView> {
        let (content, (at, what)) = (self.content, self.talk()?);
        let look = self.look(what);
        let accept = |label| Some(self.prospect(Action::Accept, label, &[("name", &look.name)]));
        let (lines, accept) = match what {
            What::Recruit(id) => {
                let kind = &content.companions[id];
                let greeting = content.say("talk.quoted", &[("text", &kind.greeting)]);
                (
                    vec![greeting, self.companion_words(id), self.wage_words(id)],
                    accept("label.hire"),
                )
            }
            What::Curio(crate::cave::Curio::Writing(writing)) => {
                let text = self.text_of(writing, at).replace("\r\n", "\n");
                (text.split("\n\n").map(str::to_owned).collect(), None)
            }
            What::Book { taken: true, .. } => (vec![content.say("talk.no_book", &[])], None),
            What::Book { id, truth, .. } => {
                (vec![self.book_words(id, *truth)], accept("label.borrow"))
            }
            _ => (vec![self.with_bounty(self.saying()?)], None),
        };
        let replies = self.replies().enumerate().map(|(index, reply)| Choice {
            label: match &reply.price[..] {
                [] => reply.text.clone(),
                price => content.say(
                    "talk.priced",
                    &[("text", &reply.text), ("price", &self.cost_words(0, price))],
                ),
            },
            action: Action::Reply { index },
        });
        let wares = self
            .wares()
            .iter()
            .map(|item| WareView { item: self.item_view(item), price: item.price(content) });
        Some(TalkView {
            at,
            name: capitalised(&look.name),
            figure: look.figure,
            lines,
            replies: replies.collect(),
            accept,
            wage: self.recruit().map(|kind| kind.wage),
            readable: matches!(what, What::Curio(_)),
            wares: wares.collect(),
        })
    }

    pub(super) fn talk_choices(self, talk: &TalkView) -> Vec<Choice> {
        let replies = talk.replies.iter().map(|reply| Choice {
            label: self.content.say("label.say", &[("text", &reply.label)]),
            action: reply.action.clone(),
        });
        let deals = (0..talk.wares.len()).filter_map(|ware| {
            self.deal(ware, self.suggest_payment(talk.wares[ware].price)).choice()
        });
        let others = talk.accept.as_ref().and_then(Prospect::choice).into_iter().chain(self.offer(
            Action::EndTalk,
            "label.end_talk",
            &[],
        ));
        replies.chain(deals).chain(others).collect()
    }

    pub(super) fn wage_words(self, id: &Id) -> String {
        self.content.say("talk.wage", &[("wage", &self.content.companions[id].wage)])
    }

    fn recruit(self) -> Option<&'a CompanionKind> {
        let (_, What::Recruit(id)) = self.talk()? else { return None };
        Some(&self.content.companions[id])
    }

    pub(in crate::game) fn hire(self, slots: Option<&[usize]>) -> Result<Answer, GameError> {
        self.talk().ok_or_else(|| self.refusal(&Refusal::NotTalking))?;
        let recruit = self.recruit().ok_or_else(|| self.refusal(&Refusal::NoSuchChoice))?;
        let price = recruit.wage;
        let slots = slots.map_or_else(|| self.suggest_payment(price), <[usize]>::to_vec);
        let (goods, offered) = self.offer_of(&slots);
        let deal = self.prospect(Action::Hire { slots }, "label.hire", &[("name", &recruit.name)]);
        Ok(Answer::Hire { goods, offered, price, deal })
    }

    fn deal(self, ware: usize, slots: Vec<usize>) -> Prospect {
        self.prospect(
            Action::Barter { ware, slots },
            "label.barter",
            &[("name", &self.kind_name(&self.wares()[ware]))],
        )
    }

    pub(in crate::game) fn barter(
        self,
        ware: usize,
        slots: Option<&[usize]>,
    ) -> Result<Answer, GameError> {
        let content = self.content;
        let price = self
            .wares()
            .get(ware)
            .ok_or_else(|| self.refusal(&Refusal::NoSuchChoice))?
            .price(content);
        let slots = slots.map_or_else(|| self.suggest_payment(price), <[usize]>::to_vec);
        let (goods, offered) = self.offer_of(&slots);
        Ok(Answer::Barter { goods, offered, price, deal: self.deal(ware, slots) })
    }

    /// Every stack with how much of it `slots` hands over, and what that is worth in all.
    fn offer_of(self, slots: &[usize]) -> (Vec<GoodsView>, u32) {
        let content = self.content;
        let goods = self.stores().enumerate().map(|(slot, item)| {
            let portions = item.portions(content);
            GoodsView {
                slot,
                value: item.value(content),
                portions,
                offered: slots.iter().filter(|&&one| one == slot).count().min(portions.into()),
            }
        });
        let goods: Vec<GoodsView> = goods.collect();
        let offered = goods.iter().map(|one| one.value * one.offered as u32).sum();
        (goods, offered)
    }

    /// Opening the book has taught all that it says.
    fn book_words(self, id: &Id, truth: Option<u8>) -> String {
        let (content, text) = (self.content, &self.content.readables[id].text);
        let Some(seen) = truth.map(|resource| self.resource(resource, |_| false)) else {
            return text.clone();
        };
        let properties: Vec<String> =
            seen.traits.iter().map(|one| content.properties[&one.property].name.clone()).collect();
        fill(
            text,
            &[
                ("network", &content.networks[self.network()].name.replacen("The ", "the ", 1)),
                ("site", &self.terco_name(seen.terco)),
                ("name", &seen.identity.map_or("", |(name, _)| name)),
                ("properties", &content.list(&properties)),
            ],
        )
    }

    /// Fills in `{camp}`, `{depth}` and `{reward}`.
    pub(super) fn with_bounty(self, text: &str) -> String {
        let (content, Some((bounty, _))) = (self.content, self.bounty()) else {
            return text.to_owned();
        };
        let reward = &content.waystations.bounty.rewards[&bounty.camp];
        let reward = self.goods(
            reward.gems,
            reward.items.iter().map(|id| content.indefinite(&content.items[id].name)),
        );
        fill(
            text,
            &[
                ("camp", &content.camps.kinds[&bounty.camp].name),
                ("depth", &bounty.depth),
                ("reward", &reward),
            ],
        )
    }
}
