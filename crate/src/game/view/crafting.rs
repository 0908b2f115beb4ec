//! What can be made, of what, and how it would turn out.

use super::{Answer, Choice, GameError, Known, PartView, RecipeView};
use crate::content::Id;
use crate::game::rules::{Action, Refusal};
use crate::stable_sort::StableSort as _;

impl<'a> Known<'a> {
    pub(in crate::game) fn recipes(self) -> Answer {
        let views = self
            .recipes_in_order()
            .into_iter()
            .map(|id| self.recipe_view(id, &self.suggest(id, &[])));
        let mut recipes: Vec<RecipeView> = views.collect();
        recipes.stable_sort_by_key(|view| view.parts.iter().any(|part| part.chosen.is_none()));
        Answer::Recipes { recipes }
    }

    pub(in crate::game) fn recipe(self, id: &str, slots: &[usize]) -> Result<Answer, GameError> {
        let found = self.content.recipes.get_key_value(id);
        let (id, recipe) = found.ok_or_else(|| self.refusal(&Refusal::NoSuchRecipe))?;
        let sound = (0..slots.len().min(recipe.needs.len()))
            .take_while(|&index| self.would_fill(id, &slots[..index], slots[index]));
        Ok(Answer::Recipe {
            recipe: self.recipe_view(id, &self.suggest(id, &slots[..sound.count()])).into(),
        })
    }

    fn recipes_in_order(self) -> Vec<&'a Id> {
        let mut ids: Vec<&Id> = self.content.recipes.keys().collect();
        ids.stable_sort_by_key(|&id| self.content.recipes[id].order);
        ids
    }

    /// One for each recipe that can be made now, of the materials suggested.
    pub(super) fn craft_choices(self) -> impl Iterator<Item = Choice> {
        let fillers = self.stores().filter(|_| !self.is_hunted());
        let at_hand: Vec<&Id> =
            fillers.flat_map(|item| &self.content.items[&item.kind].fills).collect();
        let mut likely: Vec<_> = self
            .content
            .recipes
            .iter()
            .filter(|(_, recipe)| recipe.needs.iter().all(|need| at_hand.contains(&&need.part)))
            .collect();
        likely.stable_sort_by_key(|(_, recipe)| recipe.order);
        likely.into_iter().filter_map(move |(id, _)| {
            let slots = self.suggest(id, &[]);
            (slots.len() == self.content.recipes[id].needs.len())
                .then(|| self.craft_choice(id, &slots))?
        })
    }

    fn craft_choice(self, id: &Id, slots: &[usize]) -> Option<Choice> {
        let action = Action::Craft { recipe: id.to_string(), slots: slots.to_vec() };
        self.offer(action, "label.craft", &[("name", &self.content.items[id].name)])
    }

    /// `slots` meets the first of its needs, and perhaps all.
    fn recipe_view(self, id: &Id, slots: &[usize]) -> RecipeView {
        let content = self.content;
        let parts = content.recipes[id].needs.iter().enumerate().map(|(index, need)| {
            let part = &content.parts[&need.part];
            // Past a need that is not met, nothing has been claimed for the ones between.
            let mut earlier = slots[..index.min(slots.len())].to_vec();
            earlier.resize(index, usize::MAX);
            PartView {
                name: part.name.clone(),
                stuff: part.stuff.clone(),
                figure: part.figure.clone(),
                text: part.text.clone(),
                count: need.count.get(),
                chosen: slots.get(index).copied(),
                options: (0..self.stores().count())
                    .filter(|&slot| self.would_fill(id, &earlier, slot))
                    .collect(),
            }
        });
        let action = Action::Craft { recipe: id.to_string(), slots: slots.to_vec() };
        RecipeView {
            id: id.to_string(),
            result: self.item_view(&self.product(id, slots)),
            parts: parts.collect(),
            craft: self.craft_choice(id, slots),
            obstacle: self.plan(&action).err().map(|refusal| self.refusal(&refusal).message),
        }
    }
}
