//! Items, recipes and Artifacts.

use super::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind, ThingView};
use crate::grid::Pos;
use crate::text::verbs::Verb;
use crate::text::{lists, names};

const LOOSE: [ThingKind; 5] =
    [ThingKind::Item, ThingKind::Key, ThingKind::Snare, ThingKind::Corpse, ThingKind::Strongbox];

/// As against a direction, a number or `2.pie`, which go by all the things in the cave.
fn is_a_name(typed: &str) -> bool {
    names::direction(typed).is_none() && !typed.starts_with(|letter: char| letter.is_ascii_digit())
}

impl Parser<'_> {
    pub(super) fn get(&self) -> Parsed {
        let (view, (what, from)) = (&self.view, names::split(self.typed, "from"));
        match (what, from) {
            ("" | "all", None) | ("all", Some("ground")) => self.act(Action::Take),
            (_, Some("ground")) => self.take_one(what),
            ("all", Some(from)) if names::matches(from, "chest") => self.empty_the_chest(),
            (_, Some(from)) if names::matches(from, "chest") => {
                let index = names::pick(what, view.pack.chest.iter().map(|item| &item.name))?;
                self.act(Action::Transfer { slot: view.pack.items.len() + index })
            }
            (_, Some(from)) => {
                let at = names::thing(from, &[ThingKind::Corpse, ThingKind::Strongbox], view)?;
                self.check_holds_anything(at)?;
                if what != "all"
                    && let Answer::Examine { entries } =
                        self.run.read(&Query::Examine { x: at.x, y: at.y })?
                {
                    names::pick(what, entries.iter().flat_map(|entry| &entry.lines))?;
                }
                self.fetch(at, what)
            }
            (_, None) if is_a_name(what) && names::underfoot(what, view).is_ok() => {
                self.take_one(what)
            }
            (_, None) => {
                let at = names::thing(what, &LOOSE, view)?;
                self.check_holds_anything(at)?;
                // A corpse, a key or a direction stands for everything on its tile.
                let name = what.split_once('.').map_or(what, |(_, name)| name);
                let items = self
                    .things_at(at)
                    .filter(|thing| matches!(thing.kind, ThingKind::Item | ThingKind::Snare));
                let is_an_item =
                    is_a_name(name) && names::pick(name, items.map(|one| &one.name)).is_ok();
                self.fetch(at, if is_an_item { name } else { "all" })
            }
        }
    }

    fn things_at(&self, at: Pos) -> impl Iterator<Item = &ThingView> {
        self.view.things.iter().filter(move |thing| Pos::new(thing.x, thing.y) == at)
    }

    fn check_holds_anything(&self, at: Pos) -> Result<(), GameError> {
        let is_spent = self.things_at(at).all(|thing| thing.done);
        if is_spent { Err(GameError::plain("nothing_here")) } else { Ok(()) }
    }

    /// `what` is a name, or "all".
    fn fetch(&self, at: Pos, what: &str) -> Parsed {
        match what {
            _ if at != names::here(&self.view) => {
                self.go_and(at, format!("get {what} from ground"))
            }
            "all" => self.act(Action::Take),
            name => self.take_one(name),
        }
    }

    fn take_one(&self, typed: &str) -> Parsed {
        self.act(Action::TakeOne { index: names::underfoot(typed, &self.view)? })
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
