//! Prices the goods that the player offers for a trader's ware or an adventurer's wage.

use serde::Serialize;
use tsify::Tsify;

use super::talk::TalkView;
use crate::content::Content;
use crate::game::rules::{Action, Refusal, ThingKind};
use crate::game::view::gate::{KnownPack, KnownWaystation};
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Choice, ChoiceBuilder, Prospect};

/// One of the player's stacks, as a trader values it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GoodsView {
    pub slot: usize,
    /// The value of one portion.
    pub value: u32,
    /// How many portions the stack has.
    pub portions: u16,
    /// How many of those portions are in the offer.
    pub offered: usize,
}

/// An offer of goods, set against the price that it has to meet.
pub struct Quote {
    pub goods: Vec<GoodsView>,
    pub offered: u32,
    pub price: u32,
    pub deal: Prospect,
}

#[derive(Clone, Copy)]
pub struct BarterPresenter<'a> {
    pub content: &'a Content,
    pub waystation: KnownWaystation<'a>,
    pub pack: KnownPack<'a>,
    pub names: ItemNames<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl BarterPresenter<'_> {
    /// Quotes an offer of `slots` for a ware. With no slots, it suggests a payment.
    pub fn ware_quote(&self, ware: usize, slots: Option<&[usize]>) -> Result<Quote, Refusal> {
        let price =
            self.waystation.wares().get(ware).ok_or(Refusal::NoSuchChoice)?.price(self.content);
        Ok(self.quote(price, slots, |slots| self.deal(ware, slots)))
    }

    /// Does the same for the wage of the adventurer that the open talk is with.
    pub fn wage_quote(&self, slots: Option<&[usize]>) -> Result<Quote, Refusal> {
        let (_, partner) = self.waystation.talk_partner().ok_or(Refusal::NotTalking)?;
        let ThingKind::Recruit(id) = partner else { return Err(Refusal::NoSuchChoice) };
        let recruit = &self.content.companions[id];
        Ok(self.quote(recruit.wage, slots, |slots| {
            self.offers.prospect(Action::Hire { slots }, "label.hire", &[("name", &recruit.name)])
        }))
    }

    /// Returns a choice for each ware that the suggested payment would buy.
    pub fn choices(&self, talk: &TalkView) -> Vec<Choice> {
        let wares = talk.wares.iter().enumerate();
        wares
            .filter_map(|(index, ware)| {
                self.deal(index, self.waystation.suggest_payment(ware.price)).choice()
            })
            .collect()
    }

    fn deal(&self, ware: usize, slots: Vec<usize>) -> Prospect {
        let name = self.names.name(&self.waystation.wares()[ware]);
        self.offers.prospect(Action::Barter { ware, slots }, "label.barter", &[("name", &name)])
    }

    fn quote(
        &self,
        price: u32,
        slots: Option<&[usize]>,
        deal: impl FnOnce(Vec<usize>) -> Prospect,
    ) -> Quote {
        let slots = slots.map_or_else(|| self.waystation.suggest_payment(price), <[usize]>::to_vec);
        let goods = self.pack.stores().enumerate().map(|(slot, item)| {
            let portions = item.portions(self.content);
            let offered = slots.iter().filter(|&&one| one == slot).count().min(portions.into());
            GoodsView { slot, value: item.value(self.content), portions, offered }
        });
        let goods: Vec<GoodsView> = goods.collect();
        let offered = goods.iter().map(|one| one.value * one.offered as u32).sum();
        Quote { goods, offered, price, deal: deal(slots) }
    }
}
