//! Paying in gems and materials: all of the cost, or none of it.

use crate::stable_sort::StableSort as _;
use std::num::NonZeroU16;

use crate::content::{Id, Need};
use crate::game::rules::{Event, Item, Refusal, State};

/// A cost, settled down to the stacks that pay it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bill {
    pub gems: u32,
    /// The portions from each slot.
    pub claims: Vec<(usize, NonZeroU16)>,
}

impl State {
    /// The plainest and softest materials go first, since a wall gains nothing from a keen edge.
    pub fn bill(&self, gems: u32, needs: &[Need]) -> Result<Bill, Refusal> {
        let mut stacks: Vec<(usize, &Item, u16)> =
            self.stores().enumerate().map(|(slot, item)| (slot, item, item.left.get())).collect();
        stacks.stable_sort_by_key(|(_, item, _)| {
            (self.content.items[&item.kind].fills.len(), item.make.hardness, item.make.traits.len())
        });
        let mut bill = Bill { gems, claims: vec![] };
        let mut missing: Vec<(Id, u16)> = vec![];
        for need in needs {
            let mut owed = need.count.get();
            for (slot, item, left) in &mut stacks {
                let fills = self.content.items[&item.kind].fills.contains(&need.part);
                if let Some(count) = NonZeroU16::new(owed.min(*left)).filter(|_| fills) {
                    bill.claims.push((*slot, count));
                    (owed, *left) = (owed - count.get(), *left - count.get());
                }
            }
            missing.extend((owed > 0).then(|| (need.part.clone(), owed)));
        }
        match gems.saturating_sub(self.player.gems) {
            0 if missing.is_empty() => Ok(bill),
            gems => Err(Refusal::Short(gems, missing)),
        }
    }

    pub fn pay(&mut self, bill: &Bill) -> Vec<Item> {
        self.player.gems -= bill.gems;
        let paid = self.take_out(&bill.claims);
        // Two stacks of one stuff are told as one.
        let mut told: Vec<Item> = vec![];
        for item in &paid {
            match told.iter_mut().find(|other| other.stacks_with(item)) {
                Some(other) => other.left = other.left.saturating_add(item.left.get()),
                None => told.push(item.clone()),
            }
        }
        if !told.is_empty() {
            self.emit(Event::Paid { items: told });
        }
        paid
    }
}
