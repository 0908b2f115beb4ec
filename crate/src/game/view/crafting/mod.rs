//! Recipes: what can be made, from which materials, and how it would turn out.

mod advice;
pub mod narration;

use serde::Serialize;
use tsify::Tsify;

use super::gate::{KnownCrafting, KnownPack};
use super::pack::{ItemPresenter, ItemView};
use super::shared::{Choice, ChoiceBuilder};
use crate::content::{Content, Figure, Id, Need};
use crate::game::rules::{Action, Refusal};
use crate::stable_sort::StableSort as _;

/// A recipe, with the materials that have been chosen or suggested for it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct RecipeView {
    pub id: String,
    /// What the chosen materials would make, as far as the player knows their properties.
    pub result: ItemView,
    pub parts: Vec<PartView>,
    /// The action that crafts it, or `null` if there is an `obstacle`.
    pub craft: Option<Choice>,
    /// The reason that it cannot be crafted now, or `null` if it can.
    pub obstacle: Option<String>,
    /// Why it is worth making now. Only a few recipes have a reason, and they are listed first.
    pub reason: Option<String>,
}

/// One part that a recipe needs, such as a rock or a haft.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct PartView {
    pub name: String,
    pub figure: Figure,
    /// A sentence on where to find such a material.
    pub text: String,
    pub count: u16,
    /// The slot of the material that fills the part, or `null` if none does.
    pub chosen: Option<usize>,
    /// Every slot that could fill the part.
    pub options: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct CraftingPresenter<'a> {
    pub content: &'a Content,
    pub crafting: KnownCrafting<'a>,
    pub pack: KnownPack<'a>,
    pub items: ItemPresenter<'a>,
    pub offers: ChoiceBuilder<'a>,
}

impl CraftingPresenter<'_> {
    /// Returns every recipe with suggested materials. Those that are worth making now come first,
    /// and then the others that have all their parts.
    pub fn recipes(&self) -> Vec<RecipeView> {
        let mut ids: Vec<&Id> = self.content.recipes.keys().collect();
        ids.stable_sort_by_key(|&id| self.content.recipes[id].order);
        let mut recipes: Vec<_> = ids.into_iter().map(|id| self.view(id, &[])).collect();
        self.advise(&mut recipes);
        recipes.stable_sort_by_key(|view| {
            (view.reason.is_none(), view.parts.iter().any(|part| part.chosen.is_none()))
        });
        recipes
    }

    /// Returns one recipe. It keeps `slots` up to the first that does not fit, and suggests the
    /// rest.
    pub fn recipe(&self, id: &str, slots: &[usize]) -> Result<RecipeView, Refusal> {
        let (id, _) = self.content.recipes.get_key_value(id).ok_or(Refusal::NoSuchRecipe)?;
        let needs = self.crafting.needs(id);
        let fitting = (0..slots.len().min(needs.len()))
            .take_while(|&index| self.crafting.would_fill(&needs, &slots[..index], slots[index]));
        Ok(self.view(id, &slots[..fitting.count()]))
    }

    /// Returns a choice for each recipe that can be made now from the suggested materials.
    pub fn choices(&self) -> Vec<Choice> {
        // Suggesting materials is costly, so recipes that lack a part altogether are skipped first.
        let at_hand: Vec<&Id> =
            self.pack.stores().flat_map(|item| &self.content.items[&item.kind].fills).collect();
        let mut likely: Vec<_> = self.content.recipes.iter().collect();
        likely.retain(|(_, recipe)| recipe.needs.iter().all(|need| at_hand.contains(&&need.part)));
        likely.stable_sort_by_key(|(_, recipe)| recipe.order);
        let choices = likely
            .into_iter()
            .filter_map(|(id, _)| self.craft_choice(id, self.crafting.suggest_slots(id, &[])));
        choices.collect()
    }

    fn craft_choice(&self, id: &Id, slots: Vec<usize>) -> Option<Choice> {
        let action = Action::Craft { recipe: id.to_string(), slots };
        self.offers.choice(action, "label.craft", &[("name", &self.content.items[id].name)])
    }

    /// `chosen` fills the first parts of the recipe, and the rest are suggested.
    fn view(&self, id: &Id, chosen: &[usize]) -> RecipeView {
        let slots = self.crafting.suggest_slots(id, chosen);
        let needs = self.crafting.needs(id);
        let parts = (0..needs.len()).map(|index| self.part_view(&needs, &slots, index));
        RecipeView {
            id: id.to_string(),
            result: self.items.view(&self.crafting.product(id, &slots)),
            parts: parts.collect(),
            craft: self.craft_choice(id, slots.clone()),
            obstacle: self.offers.obstacle(&Action::Craft { recipe: id.to_string(), slots }),
            reason: None,
        }
    }

    fn part_view(&self, needs: &[Need], slots: &[usize], index: usize) -> PartView {
        let need = &needs[index];
        let part = &self.content.parts[&need.part];
        // An earlier part that is unfilled gets a slot that does not exist, so that it claims
        // nothing.
        let mut earlier = slots[..index.min(slots.len())].to_vec();
        earlier.resize(index, usize::MAX);
        let options = (0..self.pack.stores().count())
            .filter(|&slot| self.crafting.would_fill(needs, &earlier, slot));
        PartView {
            name: part.name.clone(),
            figure: part.figure.clone(),
            text: part.text.clone(),
            count: need.count.get(),
            chosen: slots.get(index).copied(),
            options: options.collect(),
        }
    }
}
