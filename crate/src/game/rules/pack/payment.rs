//! Paying in gems and materials: all of the cost, or none of it.

use std::num::NonZeroU16;

use super::{Item, Pack};
use crate::content::{Content, Id, Need};
use crate::game::rules::{Event, Refusal};
use crate::stable_sort::StableSort as _;

/// A cost, worked out down to the stacks that will pay it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Payment {
    pub gems: u32,
    /// Each slot, with the portions that are taken from it.
    pub claims: Vec<(usize, NonZeroU16)>,
}

impl Pack {
    /// The plainest and softest materials go first, since a wall gains nothing from a keen edge.
    pub fn plan_payment(
        &self,
        content: &Content,
        gems: u32,
        needs: &[Need],
    ) -> Result<Payment, Refusal> {
        let mut stacks: Vec<(usize, &Item, u16)> =
            self.stored().enumerate().map(|(slot, item)| (slot, item, item.left.get())).collect();
        stacks.stable_sort_by_key(|(_, item, _)| {
            let parts = content.items[&item.kind].fills.len();
            (parts, item.composition.hardness, item.composition.traits.len())
        });
        let mut payment = Payment { gems, claims: vec![] };
        let mut missing: Vec<(Id, u16)> = vec![];
        for need in needs {
            let mut owed = need.count.get();
            for (slot, item, left) in &mut stacks {
                let fills = content.items[&item.kind].fills.contains(&need.part);
                if let Some(count) = NonZeroU16::new(owed.min(*left)).filter(|_| fills) {
                    payment.claims.push((*slot, count));
                    (owed, *left) = (owed - count.get(), *left - count.get());
                }
            }
            missing.extend((owed > 0).then(|| (need.part.clone(), owed)));
        }
        match gems.saturating_sub(self.gems) {
            0 if missing.is_empty() => Ok(payment),
            gems => Err(Refusal::CannotAfford(gems, missing)),
        }
    }

    /// Returns the items that were paid.
    pub fn pay(&mut self, payment: &Payment, events: &mut Vec<Event>) -> Vec<Item> {
        self.gems -= payment.gems;
        let paid = self.take_portions(&payment.claims);
        if !paid.is_empty() {
            events.push(Event::Paid { items: paid.clone() });
        }
        paid
    }
}
