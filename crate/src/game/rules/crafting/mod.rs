//! A recipe asks for parts, and the materials that fill them decide what comes out.

use std::cmp::Reverse;
use std::num::NonZeroU16;

use super::pack::{Composition, Litter};
use super::{Event, Gear, Item, Pack, Refusal, ResourceKnowledge, Rulebook, State, Who};
use crate::content::rule::{Quantity, Trigger};
use crate::content::{Content, Id, Nature, Need, Role};

/// The action of making one recipe.
#[derive(Clone, Debug, PartialEq)]
pub struct Craft {
    pub recipe: Id,
    /// The slot that fills each of the recipe's needs, in order.
    pub slots: Vec<usize>,
}

/// Says what can be made of the materials in the pack and the chest.
#[derive(Clone, Copy)]
pub struct Crafter<'a> {
    content: &'a Content,
    pack: &'a Pack,
    knowledge: &'a ResourceKnowledge,
    rules: Rulebook<'a>,
    litter: Litter<'a>,
    in_a_fight: bool,
}

impl State {
    pub fn crafter(&self) -> Crafter<'_> {
        Crafter {
            content: &self.content,
            pack: &self.pack,
            knowledge: &self.resources,
            rules: self.rulebook(),
            litter: self.litter(),
            in_a_fight: self.section.has_hunter(),
        }
    }
}

impl Crafter<'_> {
    pub fn plan(self, id: &str, slots: &[usize]) -> Result<Craft, Refusal> {
        let (id, recipe) = self.content.recipes.get_key_value(id).ok_or(Refusal::NoSuchRecipe)?;
        if slots.len() > recipe.needs.len() {
            return Err(Refusal::NoSuchChoice);
        }
        for index in 0..recipe.needs.len() {
            let fills = |&slot: &usize| self.would_fill(&recipe.needs, &slots[..index], slot);
            if !slots.get(index).is_some_and(fills) {
                return Err(Refusal::Lacking(id.clone(), index));
            }
        }
        if self.in_a_fight {
            return Err(Refusal::Hunted);
        }
        self.litter.check()?;
        Ok(Craft { recipe: id.clone(), slots: slots.to_vec() })
    }

    /// Whether `slot` meets the next of `needs`, once the `earlier` slots have met theirs.
    pub fn would_fill(self, needs: &[Need], earlier: &[usize], slot: usize) -> bool {
        let need = &needs[earlier.len()];
        let claims = needs.iter().zip(earlier).filter(|&(_, &other)| other == slot);
        let claimed: u16 = claims.map(|(need, _)| need.count.get()).sum();
        self.pack.slot(slot).is_some_and(|item| {
            self.content.items[&item.kind].fills.contains(&need.part)
                && item.left.get() >= claimed + need.count.get()
        })
    }

    /// The `chosen` slots, then the best slot for each remaining need, as far as those can be met.
    pub fn suggest(self, recipe: &Id, chosen: &[usize]) -> Vec<usize> {
        let (needs, role) = (&self.content.recipes[recipe].needs, self.content.items[recipe].role);
        let mut slots = chosen.to_vec();
        while slots.len() < needs.len() {
            let stored = self.pack.stored().enumerate();
            let fitting = stored.filter(|&(slot, _)| self.would_fill(needs, &slots, slot));
            let best = fitting.min_by_key(|(_, item)| Reverse(self.merit(item, role)));
            let Some((slot, _)) = best else { break };
            slots.push(slot);
        }
        slots
    }

    /// How well `material` suits a product with this role, going only by what the player knows.
    fn merit(self, material: &Item, role: Role) -> (Reverse<usize>, i32, i32) {
        let known =
            material.composition.traits.iter().filter(|one| self.knowledge.understands(one));
        let quality: i32 = known
            .map(|one| match self.content.properties[&one.property].nature {
                Nature::Good => 1,
                Nature::Mixed => 0,
                Nature::Bad => -1,
            })
            .sum();
        let hardness = material.composition.hardness.unwrap_or(0);
        let fitness = match role {
            Role::Mattock { .. } => hardness,
            Role::Weapon { .. } | Role::Shield { .. } | Role::Armour { .. } => hardness + quality,
            // Hard rock is scarce, and the other products are soon used up.
            _ => -hardness,
        };
        // A material that could fill other parts is kept back for them.
        (Reverse(self.content.items[&material.kind].fills.len()), fitness, quality)
    }

    /// What the recipe makes of `materials`. Previews and outcomes both come through here.
    pub fn product(self, recipe: &Id, materials: &[Item]) -> Item {
        let content = self.content;
        let parts = || materials.iter().map(|material| &material.composition);
        let is_gear = content.items[recipe].role.gear().is_some();
        let composition = Composition {
            resource: parts().find_map(|part| part.resource),
            hardness: parts().find_map(|part| part.hardness),
            traits: parts().flat_map(|part| part.traits.iter().cloned()).collect(),
            temper: if is_gear { self.rules.for_player(Quantity::Temper, 100) - 100 } else { 0 },
        };
        let mut item = Item::made(content, recipe, composition, content.recipes[recipe].makes);
        if item.role(content).stack().is_some() {
            let mut count = item.modified(content, Quantity::Uses, item.left.get().into());
            if matches!(item.role(content), Role::Food { .. }) {
                count = self.rules.for_player(Quantity::Dishes, count);
            }
            item.left = NonZeroU16::new(count as u16).unwrap_or(NonZeroU16::MIN);
        }
        item
    }

    /// The place of the worn gear that `item` is stronger than, if there is any.
    fn gear_outdone_by(self, item: &Item) -> Option<Gear> {
        let strength = |item: &Item| item.hardness(self.content).or(item.damage(self.content));
        let gear = item.role(self.content).gear()?;
        (strength(item) > strength(self.pack.worn(gear)?)).then_some(gear)
    }
}

impl Craft {
    pub(super) fn perform(&self, state: &mut State) {
        let counts = state.content.recipes[&self.recipe].needs.iter().map(|need| need.count);
        let claims: Vec<_> = self.slots.iter().copied().zip(counts).collect();
        let materials = state.pack.take_portions(&claims);
        let item = state.crafter().product(&self.recipe, &materials);
        state.emit(Event::Crafted { item: item.clone() });
        // Working a material shows what it is, so the numbers on gear are always true. A dish has
        // to be tasted.
        if !matches!(item.role(&state.content), Role::Food { .. } | Role::Draught { .. }) {
            state.resources.confirm(&item, &mut state.events);
        }
        let spare = match state.crafter().gear_outdone_by(&item) {
            Some(gear) => state.pack.equip(gear, item),
            None => Some(item),
        };
        if let Some(spare) = spare {
            state.store_or_drop(spare);
        }
        state.fire(Trigger::Crafts, Who::Player, None);
    }
}
