//! Items, recipes and Artifacts.

use super::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind};
use crate::grid::Pos;
use crate::text::verbs::Verb;
use crate::text::{lists, names};

const LOOSE: [ThingKind; 5] =
    [ThingKind::Item, ThingKind::Key, ThingKind::Snare, ThingKind::Corpse, ThingKind::Strongbox];

/// Whether it is a number or as in `2.pie`, which count through all the things in the cave.
fn is_counted(typed: &str) -> bool {
    typed.starts_with(|letter: char| letter.is_ascii_digit())
}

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
            ("all", Some("ground")) => names::here(view),
            (_, Some("ground")) => {
                return self.act(Action::TakeOne { index: names::underfoot(what, view)? });
            }
            (_, Some(from)) => {
                names::thing(from, &[ThingKind::Corpse, ThingKind::Strongbox], view)?
            }
            ("" | "all", None) => names::here(view),
            (_, None) if !is_counted(what) && names::underfoot(what, view).is_ok() => {
                names::here(view)
            }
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
        let name = self.item_meant(what, from.is_some(), at);
        match name {
            _ if at != names::here(view) => {
                self.go_and(at, format!("get {} from ground", name.unwrap_or("all")))
            }
            Some(name) => self.act(Action::TakeOne { index: names::underfoot(name, view)? }),
            None => self.act(Action::Take),
        }
    }

    /// The name to look for among the things on `at`, or `None` if all of them are meant.
    fn item_meant<'a>(&'a self, what: &'a str, is_inside: bool, at: Pos) -> Option<&'a str> {
        let is_here = at == names::here(&self.view);
        if ["", "all"].contains(&what) || names::direction(what).is_some() {
            return None;
        } else if is_inside
            || is_here && !is_counted(what) && names::underfoot(what, &self.view).is_ok()
        {
            return Some(what);
        }
        let name = what.split_once('.').map_or(what, |(_, name)| name);
        let items: Vec<_> = (self.view.things.iter())
            .filter(|thing| Pos::new(thing.x, thing.y) == at)
            .filter(|thing| matches!(thing.kind, ThingKind::Item | ThingKind::Snare))
            .collect();
        let is_named =
            !is_counted(name) && names::pick(name, items.iter().map(|one| &one.name)).is_ok();
        is_named.then_some(name)
    }

    pub(super) fn swap(&self) -> Parsed {
        let (own, wanted) = names::split(self.typed, "for");
        let index = wanted.map(|typed| names::underfoot(typed, &self.view)).transpose()?;
        self.act(Action::Swap { slot: names::slot(own, &self.view)?, index })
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
        let wants_a_meal = self.verb == "eat" && self.typed.is_empty();
        if let Some(reason) = self.view.pack.no_meal.clone().filter(|_| wants_a_meal) {
            return print(vec![reason]);
        }
        let best_meal = self.view.pack.best_meal.filter(|_| wants_a_meal);
        let slot = best_meal.map_or_else(|| names::slot(self.typed, &self.view), Ok)?;
        self.act(if verb == Verb::Drop { Action::Drop { slot } } else { Action::Use { slot } })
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
