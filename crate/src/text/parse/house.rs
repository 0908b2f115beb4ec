//! Parses the verbs that build and use structures.

use super::parser::{Parsed, Parser, print};
use crate::game::{Action, Answer, GameError, HouseView, Query};
use crate::text::describe;
use crate::text::lookup;
use crate::text::verbs::Verb;
use crate::text::words::{parse_direction, split_at_word};

impl Parser<'_> {
    /// Parses `build KIND on PLOT facing WAY`. The defaults are the first empty plot and a way that
    /// fits.
    pub(super) fn build(&self) -> Parsed {
        let Answer::House { house: Some(house), .. } = self.run.read(&Query::House)? else {
            return Err(GameError::plain("no_house"));
        };
        let (rest, facing) = split_at_word(self.typed, "facing");
        let (kind, plot) = split_at_word(rest, "on");
        let empty = house.plots.iter().position(|plot| plot.structure.is_none()).unwrap_or(0);
        let plot = plot.map_or(Ok(empty), |typed| find_plot(typed, &house))?;
        let Answer::Blueprints { blueprints } = self.run.read(&Query::Blueprints { plot })? else {
            return Err(self.usage());
        };
        if kind.is_empty() {
            return print(describe::blueprint_list(self.run.content(), &blueprints));
        }
        let blueprint = &blueprints[lookup::pick(kind, blueprints.iter().map(|one| &one.name))?];
        let facing = facing
            .map_or(Some(blueprint.ghosts[0].shape.facing), parse_direction)
            .ok_or_else(|| self.usage())?;
        self.act(Action::Build { plot, structure: blueprint.id.clone(), facing })
    }

    /// Finds the structure by its name or by the number of its plot.
    pub(super) fn use_structure(&self, verb: Verb) -> Parsed {
        let Answer::House { house: Some(house), structures } = self.run.read(&Query::House)? else {
            return Err(GameError::plain("no_house"));
        };
        let (typed, detail) = split_at_word(
            self.typed,
            if matches!(verb, Verb::Turn | Verb::Shift) { "to" } else { "for" },
        );
        let plot = find_plot(typed, &house)?;
        let card = structures
            .iter()
            .find(|card| card.plot == plot)
            .ok_or_else(|| GameError::plain("no_such_structure"))?;
        self.act(match verb {
            Verb::Upgrade => Action::Upgrade { plot },
            Verb::Dismantle => Action::TakeDown { plot },
            Verb::Call => Action::CallOn { plot },
            Verb::Shift => Action::MoveStructure {
                plot,
                to: find_plot(detail.ok_or_else(|| self.usage())?, &house)?,
            },
            Verb::Turn => {
                let next = card.turns.iter().find(|ghost| ghost.fits).unwrap_or(&card.turns[0]);
                let facing = detail.map_or(Some(next.shape.facing), parse_direction);
                Action::Turn { plot, facing: facing.ok_or_else(|| self.usage())? }
            }
            _ => Action::UseStructure {
                plot,
                service: detail.map_or(Ok(0), |typed| {
                    lookup::pick(typed, card.services.iter().map(|one| &one.order.label))
                })?,
            },
        })
    }
}

/// Finds a plot by its number, or by the name of the structure on it.
fn find_plot(typed: &str, house: &HouseView) -> Result<usize, lookup::LookupError> {
    let names = house.plots.iter().map(|plot| plot.structure.as_ref().map_or("", |one| &one.name));
    lookup::pick(typed.trim_start_matches("plot "), names)
}
