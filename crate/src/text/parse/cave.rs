//! Looking, going, fighting and gathering.

use super::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query, ThingKind};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::text::verbs::Verb;
use crate::text::{lists, names};

pub(super) fn travel(Pos { x, y }: Pos) -> Action {
    Action::Travel { x, y }
}

impl Parser<'_> {
    /// What is in the cave comes before what is carried.
    pub(super) fn examine(&self) -> Parsed {
        let (content, view, typed) =
            (self.run.content(), &self.view, self.typed.trim_start_matches("at "));
        if let Ok(Pos { x, y }) = names::tile(typed, view)
            && let Answer::Examine { entries } = self.run.read(&Query::Examine { x, y })?
        {
            return print(entries.iter().map(lists::entry).collect());
        }
        let items: Vec<_> = names::stores(view)
            .chain(view.player.worn())
            .chain(view.talk.iter().flat_map(|talk| &talk.wares).map(|ware| &ware.item))
            .collect();
        let cards: Vec<_> = view.offer.iter().chain(&view.artifacts).collect();
        let item = names::pick(typed, items.iter().map(|item| &item.name))
            .map(|index| lists::item_in_full(items[index]));
        print(vec![item.or_else(|_| {
            names::pick(typed, cards.iter().map(|card| &card.name))
                .map(|index| lists::card(content, cards[index]))
        })?])
    }

    pub(super) fn go(&self) -> Parsed {
        let typed = self.typed.trim_start_matches("to ");
        self.act(match (names::direction(typed), typed) {
            (Some(dir), _) => Action::Move { dir },
            (_, "down") => Action::Descend,
            (_, "up") => Action::ClimbOut,
            _ => names::tile(typed, &self.view)
                .map(travel)
                .or_else(|unseen| self.thread(typed).ok_or(unseen))?,
        })
    }

    /// The nearest open thread of the journal that matches, such as a side branch.
    fn thread(&self, typed: &str) -> Option<Action> {
        let Ok(Answer::Journal { mut threads, .. }) = self.run.read(&Query::Journal) else {
            return None;
        };
        let steps = |action: &Action| {
            if let &Action::Travel { x, y } = action {
                Pos::new(x, y).steps_to(names::here(&self.view))
            } else {
                0
            }
        };
        threads.stable_sort_by_key(|thread| steps(&thread.travel));
        names::pick(typed, threads.iter().map(|thread| &thread.text))
            .ok()
            .map(|index| threads.swap_remove(index).travel)
    }

    pub(super) fn power(&self) -> Parsed {
        let power = &self.view.player.power;
        let (levels, tuning) =
            (power.stops.iter().map(|stop| stop.level), &self.run.content().tuning.power);
        let level = match self.typed {
            "up" => levels.filter(|&level| level > power.level).min().unwrap_or(tuning.range.high),
            "down" => levels.filter(|&level| level < power.level).max().unwrap_or(tuning.range.low),
            "stop" => crate::game::STEADY,
            typed if let Ok(level) = typed.trim_end_matches('%').parse() => level,
            typed => {
                power.stops[names::pick(typed, power.stops.iter().map(|stop| &stop.name))
                    .map_err(|_| self.usage())?]
                .level
            }
        };
        self.act(Action::Power { level })
    }

    /// It closes in on what is out of reach.
    pub(super) fn attack(&self) -> Parsed {
        let mut creatures: Vec<Pos> =
            self.view.creatures.iter().map(|one| Pos::new(one.x, one.y)).collect();
        creatures.stable_sort_by_key(|at| at.steps_to(names::here(&self.view)));
        let at = if self.typed.is_empty() {
            creatures.first().copied()
        } else {
            Some(names::tile(self.typed, &self.view)?)
        };
        self.act(travel(
            at.filter(|at| creatures.contains(at))
                .ok_or_else(|| GameError::plain("nobody_in_sight"))?,
        ))
    }

    /// With no target named, the nearest. A direction stands for the nearest target that way.
    pub(super) fn perform(&self) -> Parsed {
        let (view, here) = (&self.view, names::here(&self.view));
        if self.verb == "land" && view.hooked.is_some() && self.typed.is_empty() {
            return self.act(Action::Reel { land: true });
        }
        let targets = view
            .moves
            .iter()
            .filter(|one| one.id == self.verb)
            .flat_map(|one| &one.targets)
            .map(|target| Pos::new(target.x, target.y));
        let typed = self.typed.trim_start_matches("at ");
        let Pos { x, y } = match names::direction(typed) {
            None if !typed.is_empty() => names::tile(typed, view)?,
            way => targets
                .filter(|&at| way.is_none_or(|dir| here.facing(at) == dir))
                .min_by_key(|at| at.steps_to(here))
                .unwrap_or(way.map_or(here, |dir| here.step(dir))),
        };
        self.act(Action::Perform { id: self.verb.into(), x, y })
    }

    pub(super) fn gather(&self, verb: Verb) -> Parsed {
        let kind = if verb == Verb::Mine { ThingKind::Outcrop } else { ThingKind::Pool };
        self.act(travel(names::thing(self.typed, &[kind], &self.view)?))
    }
}
