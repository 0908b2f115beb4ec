//! A recipe asks for parts, and the materials that fill them decide what comes out.

use std::num::NonZeroU16;

use crate::content::rule::{Quantity, Trigger};
use crate::content::{Id, Nature, Need, Role};
use crate::game::rules::gear::Make;
use crate::game::rules::{Deed, Event, Gear, Item, Refusal, State, Who};

impl State {
    pub fn plan_craft(&self, id: &str, slots: &[usize]) -> Result<Deed, Refusal> {
        let (id, recipe) = self.content.recipes.get_key_value(id).ok_or(Refusal::NoSuchRecipe)?;
        if slots.len() > recipe.needs.len() {
            return Err(Refusal::NoSuchChoice);
        }
        for index in 0..recipe.needs.len() {
            if !slots
                .get(index)
                .is_some_and(|&slot| self.would_fill(&recipe.needs, &slots[..index], slot))
            {
                return Err(Refusal::Lacking(id.clone(), index));
            }
        }
        if self.is_hunted() {
            return Err(Refusal::Hunted);
        }
        self.check_litter()?;
        Ok(Deed::Craft { recipe: id.clone(), slots: slots.to_vec() })
    }

    /// Whether `slot` meets the next of `needs`, once the `earlier` slots have met theirs.
    pub fn would_fill(&self, needs: &[Need], earlier: &[usize], slot: usize) -> bool {
        let need = &needs[earlier.len()];
        let claims = needs.iter().zip(earlier).filter(|&(_, &other)| other == slot);
        let claimed: u16 = claims.map(|(need, _)| need.count.get()).sum();
        self.stored(slot).is_some_and(|item| {
            self.content.items[&item.kind].fills.contains(&need.part)
                && item.left.get() >= claimed + need.count.get()
        })
    }

    /// The `chosen` slots, then one for each other need, as far as they can be met.
    /// It goes only by what the player knows.
    pub fn suggest(&self, id: &Id, chosen: &[usize]) -> Vec<usize> {
        let content = &self.content;
        let (needs, role) = (&content.recipes[id].needs, content.items[id].role);
        let merit = |&(_, item): &(usize, &Item)| {
            let known = item.make.traits.iter().filter(|one| self.lore.understands(one));
            let virtue: i32 = known
                .map(|one| match content.properties[&one.property].nature {
                    Nature::Good => 1,
                    Nature::Mixed => 0,
                    Nature::Bad => -1,
                })
                .sum();
            let hardness = item.make.hardness.unwrap_or(0);
            let (first, second) = match role {
                Role::Mattock { .. } => (hardness, virtue),
                Role::Weapon { .. } | Role::Shield { .. } | Role::Armour { .. } => {
                    (hardness + virtue, virtue)
                }
                // Hard rock is scarce, and these are soon gone.
                _ => (-hardness, virtue),
            };
            // What could fill another part is kept back for it.
            (std::cmp::Reverse(content.items[&item.kind].fills.len()), first, second)
        };
        let mut slots = chosen.to_vec();
        while slots.len() < needs.len() {
            let fitting =
                self.stores().enumerate().filter(|&(slot, _)| self.would_fill(needs, &slots, slot));
            let Some((slot, _)) = fitting.min_by_key(|one| std::cmp::Reverse(merit(one))) else {
                break;
            };
            slots.push(slot);
        }
        slots
    }

    /// What the recipe makes of `materials`. Previews and outcomes both come through here.
    pub fn product(&self, id: &Id, materials: &[Item]) -> Item {
        let content = &self.content;
        let makes = || materials.iter().map(|material| &material.make);
        let make = Make {
            resource: makes().find_map(|make| make.resource),
            hardness: makes().find_map(|make| make.hardness),
            traits: makes().flat_map(|make| make.traits.iter().cloned()).collect(),
            temper: content.items[id]
                .role
                .gear()
                .map_or(0, |_| self.own(Quantity::Temper, 100) - 100),
        };
        let mut item = Item::made(content, id, make, content.recipes[id].makes);
        if item.role(content).stack().is_some() {
            let count = item.modified(content, Quantity::Uses, item.left.get().into());
            let is_dish = matches!(item.role(content), Role::Food { .. });
            let count = if is_dish { self.own(Quantity::Dishes, count) } else { count };
            item.left = NonZeroU16::new(count as u16).unwrap_or(NonZeroU16::MIN);
        }
        item
    }

    pub fn craft(&mut self, id: &Id, slots: &[usize]) {
        let content = self.content.clone();
        let counts = content.recipes[id].needs.iter().map(|need| need.count);
        let materials = self.take_out(&slots.iter().copied().zip(counts).collect::<Vec<_>>());
        let item = self.product(id, &materials);
        self.emit(Event::Crafted { item: item.clone() });
        // Working a material shows what it is, so the numbers on gear are always true. A dish has to be tasted.
        if !matches!(item.role(&content), Role::Food { .. } | Role::Draught { .. }) {
            self.confirm(&item);
        }
        let strength = |item: &Item| item.hardness(&content).or(item.damage(&content));
        let outdoes =
            |&gear: &Gear| self.held(gear).is_some_and(|old| strength(&item) > strength(old));
        let spare = match item.role(&content).gear().filter(outdoes) {
            Some(gear) => self.player.worn.insert(gear, item),
            None => Some(item),
        };
        spare.into_iter().for_each(|spare| self.keep(spare));
        self.fire(Trigger::Crafts, Who::Player, None);
    }
}
