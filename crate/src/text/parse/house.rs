//! Building, and what is built.

use super::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, Query};
use crate::text::verbs::Verb;
use crate::text::{lists, names};

impl Parser<'_> {
    /// `build KIND on PLOT facing WAY`. The first empty plot and a way that fits are the defaults.
    pub(super) fn build(&self) -> Parsed {
        let Answer::House { house: Some(house), .. } = self.run.read(&Query::House)? else {
            return Err(GameError::plain("no_house"));
        };
        let (rest, facing) = names::split(self.typed, "facing");
        let (kind, plot) = names::split(rest, "on");
        let empty = house.plots.iter().position(|plot| plot.structure.is_none()).unwrap_or(0);
        let plot = plot.map_or(Ok(empty), |typed| {
            names::pick(typed.trim_start_matches("plot "), house.plots.iter().map(|_| ""))
        })?;
        let Answer::Blueprints { blueprints } = self.run.read(&Query::Blueprints { plot })? else {
            return Err(self.usage());
        };
        if kind.is_empty() {
            return print(lists::blueprints(self.run.content(), &blueprints));
        }
        let blueprint = &blueprints[names::pick(kind, blueprints.iter().map(|one| &one.name))?];
        let facing = facing
            .map_or(Some(blueprint.ghosts[0].shape.facing), names::direction)
            .ok_or_else(|| self.usage())?;
        self.act(Action::Build { plot, structure: blueprint.id.clone(), facing })
    }

    /// A structure is named by its name or its plot's number.
    pub(super) fn structure(&self, verb: Verb) -> Parsed {
        let Answer::House { house: Some(house), structures } = self.run.read(&Query::House)? else {
            return Err(GameError::plain("no_house"));
        };
        let (typed, detail) =
            names::split(self.typed, if verb == Verb::Turn { "to" } else { "for" });
        let plot = names::pick(
            typed,
            house.plots.iter().map(|plot| plot.structure.as_ref().map_or("", |one| &one.name)),
        )?;
        let card = structures
            .iter()
            .find(|card| card.plot == plot)
            .ok_or_else(|| GameError::plain("no_such_structure"))?;
        self.act(match verb {
            Verb::Upgrade => Action::Upgrade { plot },
            Verb::Dismantle => Action::TakeDown { plot },
            Verb::Call => Action::CallOn { plot },
            Verb::Turn => {
                let next = card
                    .turns
                    .iter()
                    .find(|ghost| ghost.fits)
                    .unwrap_or(&card.turns[0])
                    .shape
                    .facing;
                Action::Turn {
                    plot,
                    facing: detail
                        .map_or(Some(next), names::direction)
                        .ok_or_else(|| self.usage())?,
                }
            }
            _ => Action::UseStructure {
                plot,
                service: detail.map_or(Ok(0), |typed| {
                    names::pick(typed, card.services.iter().map(|one| &one.order.label))
                })?,
            },
        })
    }
}
