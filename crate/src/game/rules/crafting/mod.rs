//! A recipe asks for parts, and the materials that fill them decide what comes out.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::num::NonZeroU16;

use super::pack::{Composition, Litter, retire};
use super::{Event, Gear, Item, Pack, Refusal, ResourceKnowledge, Rulebook, State, Who};
use crate::content::rule::{Ability, Quantity, Trigger};
use crate::content::{Content, Id, Nature, Need, Role, SiteKind};
use crate::geology::Trait;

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

impl<'a> Crafter<'a> {
    /// The parts of a recipe. With fusing, one of the rocks in gear is a part of its own, so that it
    /// can be another mineral.
    pub fn needs(self, recipe: &Id) -> Cow<'a, [Need]> {
        let content = self.content;
        let mut needs = Cow::from(&content.recipes[recipe].needs);
        let rock = &content.items[content.geology.item(SiteKind::Outcrop)].fills;
        let several =
            needs.iter().position(|need| rock.contains(&need.part) && need.count.get() > 1);
        if let Some(index) = several.filter(|_| content.items[recipe].role.gear().is_some())
            && let Some(rest) = NonZeroU16::new(needs[index].count.get() - 1)
            && self.rules.grants(Ability::Fusing)
        {
            let second = Need { part: needs[index].part.clone(), count: NonZeroU16::MIN };
            needs.to_mut()[index].count = rest;
            needs.to_mut().insert(index + 1, second);
        }
        needs
    }

    pub fn plan(self, id: &str, slots: &[usize]) -> Result<Craft, Refusal> {
        let (id, _) = self.content.recipes.get_key_value(id).ok_or(Refusal::NoSuchRecipe)?;
        let needs = self.needs(id);
        if slots.len() > needs.len() {
            return Err(Refusal::NoSuchChoice);
        }
        for (index, need) in needs.iter().enumerate() {
            let fills = |&slot: &usize| self.would_fill(&needs, &slots[..index], slot);
            if !slots.get(index).is_some_and(fills) {
                return Err(Refusal::Lacking(need.clone()));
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
        let (needs, role) = (&self.needs(recipe), self.content.items[recipe].role);
        let mut slots = chosen.to_vec();
        while slots.len() < needs.len() {
            let stored = self.pack.stored().enumerate();
            let fitting = stored.filter(|&(slot, _)| self.would_fill(needs, &slots, slot));
            // A material that is in already brings no property a second time.
            let best = fitting
                .min_by_key(|(slot, item)| Reverse(self.merit(item, role, !slots.contains(slot))));
            let Some((slot, _)) = best else { break };
            slots.push(slot);
        }
        slots
    }

    /// How well `material` suits a product with this role, going only by what the player knows.
    fn merit(self, material: &Item, role: Role, is_new: bool) -> (Reverse<usize>, i32, i32) {
        let worth = |one: &Trait| match self.known_nature(one) {
            Some(Nature::Good) => 2,
            Some(Nature::Mixed) => 1,
            Some(Nature::Bad) => -2,
            None => 0,
        };
        let quality: i32 = material.composition.traits.iter().filter(|_| is_new).map(worth).sum();
        let hardness = material.composition.hardness.unwrap_or(0);
        let (first, second) = match role {
            Role::Mattock { .. } => (hardness, quality),
            Role::Weapon { .. } | Role::Shield { .. } | Role::Armour { .. } => (quality, hardness),
            // Hard rock is scarce, and the other products are soon used up.
            _ => (-hardness, quality),
        };
        // A material that could fill other parts is kept back for them.
        (Reverse(self.content.items[&material.kind].fills.len()), first, second)
    }

    fn known_nature(self, one: &Trait) -> Option<Nature> {
        self.knowledge.understands(one).then(|| self.content.properties[&one.property].nature)
    }

    /// The properties that a product has of its parts, and for gear of what a forge adds and removes.
    fn traits_of(self, gear: Option<Gear>, materials: &[Item]) -> Vec<Trait> {
        let model = gear.and_then(|gear| self.pack.worn(gear));
        let model = model.filter(|_| self.rules.grants(Ability::Inheriting));
        let refines = gear.is_some() && self.rules.grants(Ability::Refining);
        let mut traits: Vec<Trait> = vec![];
        for one in materials.iter().chain(model).flat_map(|item| &item.composition.traits) {
            let is_removed = refines && self.known_nature(one) == Some(Nature::Bad);
            if !is_removed && !traits.contains(one) {
                traits.push(one.clone());
            }
        }
        traits
    }

    /// What the recipe makes of `materials`. Previews and outcomes both come through here.
    pub fn product(self, recipe: &Id, materials: &[Item]) -> Item {
        let content = self.content;
        let parts = || materials.iter().map(|material| &material.composition);
        let gear = content.items[recipe].role.gear();
        let composition = Composition {
            resource: parts().find_map(|part| part.resource),
            hardness: parts().filter_map(|part| part.hardness).max(),
            traits: self.traits_of(gear, materials),
            temper: gear.map_or(0, |_| self.rules.for_player(Quantity::Temper, 100) - 100),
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

    /// The place in which `item` is put on at once, unless what is worn there is stronger and sound.
    fn gear_replaced_by(self, item: &Item) -> Option<Gear> {
        let (content, gear) = (self.content, item.role(self.content).gear()?);
        let worn = self.pack.worn(gear)?;
        (item.strength(content) >= worn.strength(content) || worn.is_nearly_broken(content))
            .then_some(gear)
    }
}

impl Craft {
    pub(super) fn perform(&self, state: &mut State) {
        let needs = state.crafter().needs(&self.recipe);
        let claims: Vec<_> =
            self.slots.iter().copied().zip(needs.iter().map(|need| need.count)).collect();
        let materials = state.pack.take_portions(&claims);
        let item = state.crafter().product(&self.recipe, &materials);
        state.emit(Event::Crafted { item: item.clone() });
        // Working a material shows what it is, so the numbers on gear are always true. A dish has
        // to be tasted.
        if !matches!(item.role(&state.content), Role::Food { .. } | Role::Draught { .. }) {
            state.resources.confirm(&item, &mut state.events);
        }
        match state.crafter().gear_replaced_by(&item) {
            Some(gear) => {
                state.pack.equip(gear, item).into_iter().for_each(|old| retire(state, gear, old))
            }
            None => state.store_or_drop(item),
        }
        state.fire(Trigger::Crafts, Who::Player, None);
    }
}
