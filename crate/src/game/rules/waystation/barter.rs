//! Goods for goods. A trader asks more for a thing than it would give, so no round of trades pays.

use crate::stable_sort::StableSort as _;
use std::collections::BTreeMap;
use std::num::NonZeroU16;

use super::TalkDeed;
use crate::content::{Content, Role};
use crate::game::rules::{Bill, Item, Refusal, State};

impl Item {
    /// What a trader gives for one portion or one piece. It pays no heed to properties.
    pub fn value(&self, content: &Content) -> u32 {
        let (worth, hardness) =
            (content.items[&self.kind].worth as u32, self.make.hardness.unwrap_or(0) as u32);
        match (self.role(content), self.uses_when_new(content)) {
            (_, Some(new)) => {
                (2 * worth + 1 + hardness) * u32::from(self.left.min(new).get())
                    / u32::from(new.get())
            }
            (Role::Food { heals, .. }, _) => (heals as u32).div_ceil(2),
            (Role::Material { .. }, _) => 2 * worth - 1 + hardness,
            _ => worth,
        }
    }

    pub fn price(&self, content: &Content) -> u32 {
        self.value(content) * content.waystations.markup
    }

    /// A piece of gear is one.
    pub fn portions(&self, content: &Content) -> u16 {
        self.role(content).stack().map_or(1, |_| self.left.get())
    }
}

impl State {
    /// Empty unless the talk is at a trader's stall.
    pub fn wares(&self) -> &[Item] {
        let station =
            self.section.station.as_ref().filter(|_| self.node().is_some_and(|node| node.trades));
        station.map_or(&[], |station| &station.wares)
    }

    pub fn plan_barter(&self, ware: usize, slots: &[usize]) -> Result<TalkDeed, Refusal> {
        self.talking_to().ok_or(Refusal::NotTalking)?;
        let price = self.wares().get(ware).ok_or(Refusal::NoSuchChoice)?.price(&self.content);
        Ok(TalkDeed::Barter(ware, self.bill_in_goods(price, slots)?))
    }

    pub fn bill_in_goods(&self, price: u32, slots: &[usize]) -> Result<Bill, Refusal> {
        let mut counts: BTreeMap<usize, u16> = BTreeMap::new();
        let mut offered = 0;
        for &slot in slots {
            let count = counts.entry(slot).or_default();
            let item = self
                .stored(slot)
                .filter(|item| *count < item.portions(&self.content))
                .ok_or(Refusal::EmptySlot)?;
            (*count, offered) = (*count + 1, offered + item.value(&self.content));
        }
        if offered < price {
            return Err(Refusal::Stingy(price - offered));
        }
        let claims = counts.into_iter().filter_map(|(slot, count)| {
            let item = self.stored(slot)?;
            Some((
                slot,
                item.role(&self.content).stack().and(NonZeroU16::new(count)).unwrap_or(item.left),
            ))
        });
        Ok(Bill { gems: 0, claims: claims.collect() })
    }

    /// The cheapest materials, then the cheapest of the rest, with nothing that is not needed. Food
    /// comes last for a ware, which is often food itself, and not for a wage.
    pub fn suggest_payment(&self, price: u32) -> Vec<usize> {
        let (content, is_for_a_ware) = (&self.content, !self.wares().is_empty());
        let mut goods: Vec<_> = self.stores().enumerate().collect();
        goods.stable_sort_by_key(|(_, item)| {
            let role = item.role(content);
            let is_spared = is_for_a_ware && matches!(role, Role::Food { .. });
            (!role.is_material(), is_spared, item.value(content))
        });
        let portions = goods.into_iter().flat_map(|(slot, item)| {
            vec![(slot, item.value(content)); item.portions(content).into()]
        });
        let mut total = 0;
        let mut offer: Vec<_> = portions
            .take_while(|(_, value)| {
                total += value;
                total - value < price
            })
            .collect();
        let mut spare = offer.iter().map(|(_, value)| value).sum::<u32>().checked_sub(price);
        offer.retain(|&(_, value)| {
            spare
                .and_then(|spare| spare.checked_sub(value))
                .map(|left| spare = Some(left))
                .is_none()
        });
        offer.into_iter().map(|(slot, _)| slot).collect()
    }

    pub(super) fn barter(&mut self, ware: usize, bill: &Bill) {
        self.pay(bill);
        if let Some(item) = self.section.station.as_mut().map(|station| station.wares.remove(ware))
        {
            self.give(item);
        }
    }
}
