//! Parses `look` when it is followed by a name.

use super::parser::{Parsed, Parser, print};
use crate::game::{Answer, Query, Words};
use crate::grid::Pos;
use crate::text::describe;
use crate::text::lookup::{self, stores};

impl Parser<'_> {
    /// Looks for the name in the cave first, and then among the items, the Artifacts and what could
    /// be built.
    pub(super) fn examine(&self, typed: &str) -> Parsed {
        let (content, view, typed) =
            (self.run.content(), &self.view, typed.trim_start_matches("at "));
        // Between caves the map is still the cave's, so a structure has no tile to examine.
        let plots =
            view.house.iter().filter(|_| view.home.is_some()).flat_map(|house| &house.plots);
        let names = plots.map(|plot| plot.structure.as_ref().map_or("", |one| &one.name));
        if let Ok(plot) = lookup::pick(typed, names) {
            return print(Vec::from_iter(
                describe::house_plots(self.run, view)?.into_iter().nth(plot),
            ));
        }
        // A status or a last gasp is explained in the player's own entry.
        let tag = lookup::pick(typed, view.player.tags.iter().map(|tag| &tag.name));
        if let Ok(Pos { x, y }) =
            lookup::tile(typed, view).or(tag.map(|_| lookup::player_position(view)))
            && let Answer::Examine { entries } = self.run.read(&Query::Examine { x, y })?
        {
            return print(entries.iter().map(describe::entry_line).collect());
        }
        let items: Vec<_> = stores(view)
            .chain(view.player.worn())
            .chain(view.talk.iter().flat_map(|talk| &talk.wares).map(|ware| &ware.item))
            .collect();
        let cards: Vec<_> = view.offer.iter().chain(&view.artifacts).collect();
        let item = lookup::pick(typed, items.iter().map(|item| &item.name))
            .map(|index| describe::item_in_full(items[index]));
        let line = item.or_else(|_| {
            lookup::pick(typed, cards.iter().map(|card| &card.name))
                .map(|index| describe::artifact_line(content, cards[index]))
        });
        let conditions: Vec<_> = describe::conditions(content, view).collect();
        let line = line.or_else(|_| {
            lookup::pick(typed, conditions.iter().map(|(name, _)| name)).map(|index| {
                let (name, text) = conditions[index];
                content.say("text.condition", &[("name", &name), ("text", &text)])
            })
        });
        match line {
            Ok(line) => print(vec![line]),
            Err(unseen) => print(self.describe_blueprint(typed).ok_or(unseen)?),
        }
    }

    /// Describes a structure as it would be on the first empty plot.
    fn describe_blueprint(&self, typed: &str) -> Option<Vec<String>> {
        let Ok(Answer::House { house, .. }) = self.run.read(&Query::House) else { return None };
        let plot = house?.plots.iter().position(|plot| plot.structure.is_none())?;
        let Ok(Answer::Blueprints { blueprints }) = self.run.read(&Query::Blueprints { plot })
        else {
            return None;
        };
        let index = lookup::pick(typed, blueprints.iter().map(|one| &one.name)).ok()?;
        Some(describe::blueprint_in_full(self.run.content(), &blueprints[index]))
    }
}
