//! Paying in goods. A trader asks more for a thing than they would give, so no round of trades
//! pays.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use crate::content::{Content, Role};
use crate::game::rules::{Item, Pack, Payment, Refusal};
use crate::stable_sort::StableSort as _;

impl Item {
    /// What a trader gives for one portion or one piece. Properties make no difference to it.
    pub fn value(&self, content: &Content) -> u32 {
        let worth = content.items[&self.kind].worth as u32;
        let hardness = self.composition.hardness.unwrap_or(0) as u32;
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

    /// What a trader asks for it.
    pub fn price(&self, content: &Content) -> u32 {
        self.value(content) * content.waystations.markup
    }

    /// How many parts it can be handed over in. A piece of gear is one.
    pub fn portions(&self, content: &Content) -> u16 {
        self.role(content).stack().map_or(1, |_| self.left.get())
    }
}

/// `slots` names a slot once for each portion that is handed over from it.
pub(super) fn pay_in_goods(
    content: &Content,
    pack: &Pack,
    price: u32,
    slots: &[usize],
) -> Result<Payment, Refusal> {
    let mut counts: BTreeMap<usize, u16> = BTreeMap::new();
    let mut offered = 0;
    for &slot in slots {
        let count = counts.entry(slot).or_default();
        let item = pack.slot(slot).filter(|item| *count < item.portions(content));
        offered += item.ok_or(Refusal::EmptySlot)?.value(content);
        *count += 1;
    }
    if offered < price {
        return Err(Refusal::OfferTooLow(price - offered));
    }
    let claims = counts.into_iter().filter_map(|(slot, count)| {
        let item = pack.slot(slot)?;
        Some((slot, item.role(content).stack().and(NonZeroU16::new(count)).unwrap_or(item.left)))
    });
    Ok(Payment { gems: 0, claims: claims.collect() })
}

/// Picks the cheapest materials, then the cheapest of the rest, and drops any that are not needed.
pub(super) fn suggest_goods(
    content: &Content,
    pack: &Pack,
    price: u32,
    food_last: bool,
) -> Vec<usize> {
    let mut goods: Vec<_> = pack.stored().enumerate().collect();
    goods.stable_sort_by_key(|(_, item)| {
        let role = item.role(content);
        (!role.is_material(), food_last && matches!(role, Role::Food { .. }), item.value(content))
    });
    let portions = (goods.into_iter())
        .flat_map(|(slot, item)| vec![(slot, item.value(content)); item.portions(content).into()]);
    let (mut offer, mut total) = (vec![], 0);
    for (slot, value) in portions {
        if total >= price {
            break;
        }
        offer.push((slot, value));
        total += value;
    }
    offer.retain(|&(_, value)| {
        let is_needed = total < price + value;
        total -= if is_needed { 0 } else { value };
        is_needed
    });
    offer.into_iter().map(|(slot, _)| slot).collect()
}
