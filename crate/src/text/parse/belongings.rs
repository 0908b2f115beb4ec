//! Items, recipes and Artifacts.

use super::cave::travel;
use super::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind};
use crate::text::verbs::Verb;
use crate::text::{lists, names};

const LOOSE: [ThingKind; 5] =
    [ThingKind::Item, ThingKind::Key, ThingKind::Snare, ThingKind::Corpse, ThingKind::Strongbox];

impl Parser<'_> {
    pub(super) fn get(&self) -> Parsed {
        let (view, (what, from)) = (&self.view, names::split(self.typed, "from"));
        let at = match (what, from) {
            (_, Some(from)) if names::matches(from, "chest") => {
                let first = view.pack.items.len();
                let slot = if what == "all" {
                    return self.empty_the_chest();
                } else {
                    first + names::pick(what, view.pack.chest.iter().map(|item| &item.name))?
                };
                return self.act(Action::Transfer { slot });
            }
            (_, Some(from)) => {
                names::thing(from, &[ThingKind::Corpse, ThingKind::Strongbox], view)?
            }
            ("" | "all", None) => names::here(view),
            (_, None) => names::thing(what, &LOOSE, view)?,
        };
        if view.things.iter().any(|thing| (thing.x, thing.y) == (at.x, at.y))
            && view.things.iter().all(|thing| thing.done || (thing.x, thing.y) != (at.x, at.y))
        {
            return Err(GameError::plain("nothing_here"));
        }
        if from.is_some()
            && what != "all"
            && let Answer::Examine { entries } =
                self.run.read(&Query::Examine { x: at.x, y: at.y })?
        {
            names::pick(what, entries.iter().flat_map(|entry| &entry.lines))?;
        }
        self.act_in_turn(if at == names::here(view) {
            vec![Action::Take]
        } else {
            vec![travel(at), Action::Take]
        })
    }

    /// Each stack that comes out may add a slot to the pack, so each is looked for afresh.
    fn empty_the_chest(&self) -> Parsed {
        let (mut trial, mut actions) = (self.run.clone(), vec![]);
        loop {
            let action = Action::Transfer { slot: trial.snapshot().pack.items.len() };
            match trial.step(&action) {
                Ok(_) => actions.push(action),
                Err(refusal) if actions.is_empty() => return Err(refusal),
                Err(_) => return self.act_in_turn(actions),
            }
        }
    }

    pub(super) fn put(&self) -> Parsed {
        let (what, Some(into)) = names::split(self.typed, "in") else { return Err(self.usage()) };
        if !names::matches(into, "chest") {
            return Err(GameError::plain("only_the_chest"));
        }
        self.act(Action::Transfer {
            slot: names::pick(what, self.view.pack.items.iter().map(|item| &item.name))?,
        })
    }

    pub(super) fn handle(&self, verb: Verb) -> Parsed {
        let best_meal =
            self.view.pack.best_meal.filter(|_| self.verb == "eat" && self.typed.is_empty());
        let slot = best_meal.map_or_else(|| names::slot(self.typed, &self.view), Ok)?;
        self.act(match verb {
            Verb::Drop => Action::Drop { slot },
            Verb::Swap => Action::Swap { slot },
            _ => Action::Use { slot },
        })
    }

    /// By its name, or by its place, such as "weapon".
    pub(super) fn stow(&self) -> Parsed {
        let worn = self.view.player.worn().filter_map(|item| {
            Some((self.run.content().items.get(&*item.id)?.role.gear()?, &item.name))
        });
        let worn: Vec<_> = worn.collect();
        let by_place =
            worn.iter().position(|(gear, _)| format!("{gear:?}").to_lowercase() == self.typed);
        let index = by_place
            .map_or_else(|| names::pick(self.typed, worn.iter().map(|(_, name)| name)), Ok)?;
        self.act(Action::Stow { gear: worn[index].0 })
    }

    pub(super) fn craft(&self) -> Parsed {
        let (content, (what, with)) = (self.run.content(), names::split(self.typed, "with"));
        let Answer::Recipes { recipes } = self.run.read(&Query::Recipes)? else {
            return Err(self.usage());
        };
        if self.verb == "recipes" || what.is_empty() {
            return print(lists::recipes(content, &self.view, &recipes, what));
        }
        let id = recipes
            [names::pick(what, recipes.iter().map(|one| &content.items[&*one.id].name))?]
        .id
        .clone();
        let slots = with
            .into_iter()
            .flat_map(|with| with.split(','))
            .map(|typed| names::slot(typed.trim(), &self.view));
        let mut slots = slots.collect::<Result<Vec<_>, _>>()?;
        if let Answer::Recipe { recipe } =
            self.run.read(&Query::Recipe { id: id.clone(), slots: slots.clone() })?
        {
            slots.extend(recipe.parts.iter().skip(slots.len()).map_while(|part| part.chosen));
        }
        self.act(Action::Craft { recipe: id, slots })
    }

    pub(super) fn choose(&self) -> Parsed {
        let is_meal = ["none", "meal"].contains(&self.typed) || self.view.offer.is_empty();
        let index = (!is_meal)
            .then(|| names::pick(self.typed, self.view.offer.iter().map(|card| &card.name)))
            .transpose()?;
        self.act(Action::ChooseArtifact { index })
    }

    pub(super) fn artifact(&self, verb: Verb) -> Parsed {
        let index = names::pick(self.typed, self.view.artifacts.iter().map(|card| &card.name))?;
        self.act(if verb == Verb::Break {
            Action::BreakArtifact { index }
        } else {
            Action::Invoke { index }
        })
    }
}
