//! The house, and what could be built in it.

use super::lists::{numbered, or_none};
use crate::content::Content;
use crate::game::{Answer, Blueprint, GameError, Query, Run, Snapshot, Words};

pub fn blueprint_list(content: &Content, blueprints: &[Blueprint]) -> Vec<String> {
    or_none(
        content,
        blueprints.iter().map(|one| format!("{}: {} {}", one.name, one.levels[0], one.cost.terms)),
    )
}

/// Lists each plot with what stands on it, and then how the house can grow.
pub fn house_plots(run: &Run, view: &Snapshot) -> Result<Vec<String>, GameError> {
    let content = run.content();
    let mut lines = vec![];
    if let Answer::House { house: Some(house), structures } = run.read(&Query::House)? {
        let plots = (0..house.plots.len()).map(|plot| {
            let Some(card) = structures.iter().find(|card| card.plot == plot) else {
                return content.say("house.plot", &[]);
            };
            let services =
                card.services.iter().map(|one| format!("{}: {}", one.order.label, one.text));
            let upgrade = card.upgrade.iter().map(|next| {
                content.say("text.upgrade", &[("text", &next.text), ("cost", &next.cost.text)])
            });
            let title =
                content.say("house.titled", &[("name", &card.name), ("level", &card.level)]);
            [format!("{title}: {}", card.text)]
                .into_iter()
                .chain(card.bonuses.iter().map(|bonus| bonus.text.clone()))
                .chain(services)
                .chain(upgrade)
                .collect::<Vec<_>>()
                .join(" ")
        });
        lines.extend(numbered(1, plots));
    }
    lines.extend(view.pack.growth.as_ref().map(|next| {
        content.say(
            "text.growth",
            &[
                ("name", &next.name),
                ("text", &next.text),
                ("gems", &content.counted("house.gems", next.gems)),
            ],
        )
    }));
    Ok(lines)
}
