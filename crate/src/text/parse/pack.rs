//! Parses the verbs that take, store, use and drop items.

use super::command::FollowUp;
use super::parser::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind, ThingView};
use crate::grid::Pos;
use crate::text::lookup::{self, player_position};
use crate::text::verbs::Verb;
use crate::text::words::{matches_name, parse_direction, split_at_word};

/// The kinds of thing that `get` can be sent to.
const TAKEABLE: [ThingKind; 5] =
    [ThingKind::Item, ThingKind::Key, ThingKind::Snare, ThingKind::Corpse, ThingKind::Strongbox];

/// Tells a name from a direction, a number or `2.pie`, which are looked up in the whole cave rather
/// than underfoot.
fn is_a_name(typed: &str) -> bool {
    parse_direction(typed).is_none() && !typed.starts_with(|letter: char| letter.is_ascii_digit())
}

impl Parser<'_> {
    pub(super) fn get(&self) -> Parsed {
        let (view, (what, from)) = (&self.view, split_at_word(self.typed, "from"));
        match (what, from) {
            ("" | "all", None) | ("all", Some("ground")) => self.act(Action::Take),
            (_, Some("ground")) => self.take_one(what),
            ("all", Some(from)) if matches_name(from, "chest") => self.empty_the_chest(),
            (_, Some(from)) if matches_name(from, "chest") => {
                let index = lookup::pick(what, view.pack.chest.iter().map(|item| &item.name))?;
                self.act(Action::Transfer { slot: view.pack.items.len() + index })
            }
            (_, Some(from)) => {
                let at = lookup::thing(from, &[ThingKind::Corpse, ThingKind::Strongbox], view)?;
                self.check_holds_anything(at)?;
                if what != "all"
                    && let Answer::Examine { entries } =
                        self.run.read(&Query::Examine { x: at.x, y: at.y })?
                {
                    lookup::pick(what, entries.iter().flat_map(|entry| &entry.lines))?;
                }
                self.fetch(at, what)
            }
            (_, None) if is_a_name(what) && lookup::underfoot(what, view).is_ok() => {
                self.take_one(what)
            }
            (_, None) => {
                let at = lookup::thing(what, &TAKEABLE, view)?;
                self.check_holds_anything(at)?;
                // A corpse, a key or a direction stands for everything on its tile.
                let name = what.split_once('.').map_or(what, |(_, name)| name);
                let items = self
                    .things_at(at)
                    .filter(|thing| matches!(thing.kind, ThingKind::Item | ThingKind::Snare));
                let is_an_item =
                    is_a_name(name) && lookup::pick(name, items.map(|one| &one.name)).is_ok();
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

    /// Takes what is on a tile, travelling there first if need be. `what` is a name or "all".
    fn fetch(&self, at: Pos, what: &str) -> Parsed {
        match (what, at == player_position(&self.view)) {
            ("all", true) => self.act(Action::Take),
            (name, true) => self.take_one(name),
            ("all", false) => self.travel_then(at, FollowUp::TakeAll),
            (name, false) => self.travel_then(at, FollowUp::TakeNamed(name.to_owned())),
        }
    }

    fn take_one(&self, typed: &str) -> Parsed {
        self.act(Action::TakeOne { index: lookup::underfoot(typed, &self.view)? })
    }

    pub(super) fn swap(&self) -> Parsed {
        let (given, wanted) = split_at_word(self.typed, "for");
        let index = wanted.map(|typed| lookup::underfoot(typed, &self.view)).transpose()?;
        self.act(Action::Swap { slot: lookup::slot(given, &self.view)?, index })
    }

    /// Finds the actions by trying them on a copy of the run, because each stack that comes out
    /// changes the number of the chest's first slot.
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
        let (what, Some(into)) = split_at_word(self.typed, "in") else { return Err(self.usage()) };
        if !matches_name(into, "chest") {
            return Err(GameError::plain("only_the_chest"));
        }
        self.act(Action::Transfer {
            slot: lookup::pick(what, self.view.pack.items.iter().map(|item| &item.name))?,
        })
    }

    /// A bare `eat` picks the best meal.
    pub(super) fn use_or_drop(&self, verb: Verb) -> Parsed {
        let wants_a_meal = self.verb == "eat" && self.typed.is_empty();
        if let Some(reason) = self.view.pack.no_meal.clone().filter(|_| wants_a_meal) {
            return print(vec![reason]);
        }
        let best_meal = self.view.pack.best_meal.filter(|_| wants_a_meal);
        let slot = best_meal.map_or_else(|| lookup::slot(self.typed, &self.view), Ok);
        let is_worn =
            lookup::pick(self.typed, self.view.player.worn().map(|item| &item.name)).is_ok();
        if slot.is_err() && is_worn && verb != Verb::Drop {
            return Err(GameError::plain("already_worn"));
        }
        let slot = slot?;
        self.act(if verb == Verb::Drop { Action::Drop { slot } } else { Action::Use { slot } })
    }

    /// Finds the gear by its name, or by where it is worn, such as "weapon".
    pub(super) fn stow(&self) -> Parsed {
        let worn = self.view.player.worn().filter_map(|item| {
            Some((self.run.content().items.get(&*item.id)?.role.gear()?, &item.name))
        });
        let worn: Vec<_> = worn.collect();
        let by_place =
            worn.iter().position(|(gear, _)| format!("{gear:?}").to_lowercase() == self.typed);
        let index = by_place
            .map_or_else(|| lookup::pick(self.typed, worn.iter().map(|(_, name)| name)), Ok)?;
        self.act(Action::Stow { gear: worn[index].0 })
    }
}
