//! What building or upgrading costs, and what taking a structure down returns.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Level};
use crate::game::rules::{Item, Payment, Structure};
use crate::game::view::gate::{KnownHouse, KnownPack};
use crate::game::view::pack::{ItemNames, gems_and, price_text};
use crate::game::view::shared::{ChoiceBuilder, Words};

/// The price of a structure or an upgrade, and whether the player can pay it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CostView {
    pub gems: u32,
    /// The whole price in a few words.
    pub text: String,
    /// A sentence on which of the player's things would be taken, or on what is missing.
    pub terms: String,
    pub affordable: bool,
    /// It can be had for nothing, as the gift of a growth.
    pub free: bool,
}

#[derive(Clone, Copy)]
pub struct CostPresenter<'a> {
    pub content: &'a Content,
    pub house: KnownHouse<'a>,
    pub pack: KnownPack<'a>,
    pub names: ItemNames<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl CostPresenter<'_> {
    pub(super) fn view(&self, level: &Level) -> CostView {
        let bill = self.house.bill(level.gems, &level.materials);
        let terms = match &bill {
            Ok(bill) => self.content.say("house.takes", &[("things", &self.bill_text(bill))]),
            Err(refusal) => self.offers.explain(refusal).message,
        };
        let text = price_text(self.content, level.gems, &level.materials);
        CostView { gems: level.gems, text, terms, affordable: bill.is_ok(), free: false }
    }

    pub(super) fn gift(&self) -> CostView {
        let (text, terms) =
            (self.content.say("house.free", &[]), self.content.say("house.gift", &[]));
        CostView { gems: 0, text, terms, affordable: true, free: true }
    }

    pub fn refund_text(&self, structure: &Structure) -> String {
        let (gems, materials) = structure.refund(self.content);
        match self.gems_and_items(gems, &materials) {
            things if things.is_empty() => self.content.say("house.no_refund", &[]),
            things => self.content.say("house.refund", &[("things", &things)]),
        }
    }

    fn bill_text(&self, bill: &Payment) -> String {
        let taken = bill.claims.iter().filter_map(|&(slot, left)| {
            Some(Item { left, ..self.pack.stores().nth(slot)?.clone() })
        });
        self.gems_and_items(bill.gems, &taken.collect::<Vec<_>>())
    }

    fn gems_and_items(&self, gems: u32, items: &[Item]) -> String {
        gems_and(self.content, gems, self.names.totals(items).into_iter())
    }
}
