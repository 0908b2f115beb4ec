//! Parses `craft`.

use super::parser::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query};
use crate::text::describe;
use crate::text::lookup;
use crate::text::words::split_at_word;

impl Parser<'_> {
    /// Parses `craft ITEM with A, B`. Any materials that are not named are suggested.
    pub(super) fn craft(&self) -> Parsed {
        let (content, (what, with)) = (self.run.content(), split_at_word(self.typed, "with"));
        let Answer::Recipes { recipes } = self.run.read(&Query::Recipes)? else {
            return Err(self.usage());
        };
        if self.verb != "recipes" && what.is_empty() && self.view.player.hunted {
            return Err(GameError::plain("hunted"));
        }
        if self.verb == "recipes" || what.is_empty() {
            return print(describe::recipe_list(content, &self.view, &recipes, what));
        }
        let recipe_named =
            |typed| lookup::pick(typed, recipes.iter().map(|one| &content.items[&*one.id].name));
        // A result is named for its material, so "karsite shiv" asks for that rock even if
        // another is suggested.
        let made_of = || {
            let (material, rest) = what.split_once(' ').filter(|_| with.is_none())?;
            lookup::slot(material, &self.view).ok()?;
            Some((recipe_named(rest).ok()?, Some(material)))
        };
        let listed = recipe_named(what)
            .or_else(|_| lookup::pick(what, recipes.iter().map(|one| &one.result.name)));
        let (index, with) =
            listed.map(|index| (index, with)).or_else(|unlisted| made_of().ok_or(unlisted))?;
        let id = recipes[index].id.clone();
        let slots = with
            .into_iter()
            .flat_map(|with| with.split(','))
            .map(|typed| lookup::slot(typed.trim(), &self.view));
        let mut slots = slots.collect::<Result<Vec<_>, _>>()?;
        if let Answer::Recipe { recipe } =
            self.run.read(&Query::Recipe { id: id.clone(), slots: slots.clone() })?
        {
            slots.extend(recipe.parts.iter().skip(slots.len()).map_while(|part| part.chosen));
        }
        self.act(Action::Craft { recipe: id, slots })
    }
}
