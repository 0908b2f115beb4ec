//! Home: the stop between caves, the house, and what could be built in it.

use super::lists::{numbered, or_none};
use super::pack::{artifact_line, theme_lines};
use crate::content::Content;
use crate::game::{
    Answer, Blueprint, BonusView, GameError, HomeView, PlotView, Query, Run, Slots, Snapshot, Words,
};

/// Lists what each structure would do on the plot. `blueprint_in_full` has the rest.
pub fn blueprint_list(content: &Content, blueprints: &[Blueprint]) -> Vec<String> {
    let lines = blueprints.iter().map(|one| {
        let bonuses = one.bonuses.iter().filter(|bonus| bonus.active);
        let bonuses = bonuses.map(|bonus| bonus_line(content, bonus));
        [blueprint_line(one)].into_iter().chain(bonuses).collect::<Vec<_>>().join(" ")
    });
    [or_none(content, lines), vec![content.say("text.look_for_more", &[])]].concat()
}

pub fn blueprint_in_full(content: &Content, blueprint: &Blueprint) -> Vec<String> {
    let top = blueprint.levels.last().map(|text| content.say("text.top_level", &[("text", text)]));
    let bonuses = blueprint.bonuses.iter().map(|bonus| bonus_line(content, bonus));
    [blueprint_line(blueprint)].into_iter().chain(top).chain(bonuses).collect()
}

fn blueprint_line(one: &Blueprint) -> String {
    format!("{} ({}): {}", one.name, one.cost.text, one.levels[one.level - 1])
}

fn bonus_line(content: &Content, bonus: &BonusView) -> String {
    let key = if bonus.active { "text.bonus" } else { "text.no_bonus" };
    content.say(key, &[("text", &bonus.text)])
}

/// Says where a plot lies among the others.
fn plot_line(content: &Content, plot: &PlotView) -> String {
    let numbers: Vec<String> =
        plot.neighbours.iter().map(|other| (other + 1).to_string()).collect();
    let beside = content.say("text.plot_beside", &[("plots", &content.list(&numbers))]);
    match &plot.spot {
        Some(spot) => content
            .say("text.spot", &[("beside", &beside), ("name", &spot.name), ("text", &spot.text)]),
        None => beside,
    }
}

/// Describes the stop between caves: the offer, and whatever else is worth doing before going on.
pub fn home_lines(run: &Run, view: &Snapshot, home: &HomeView) -> Vec<String> {
    let (content, player) = (run.content(), &view.player);
    let slots: &Slots = &[
        ("name", &home.name),
        ("health", &player.health),
        ("most", &player.max_health),
        ("gems", &content.counted("house.gems", view.pack.gems)),
        ("places", &view.artifact_places),
        ("held", &view.artifacts.len()),
        ("amount", &home.supper_heals),
    ];
    let mut lines = vec![content.say("text.home", slots)];
    lines.extend(theme_lines(content, view));
    if let Ok(Answer::Recipes { recipes }) = run.read(&Query::Recipes) {
        lines.extend(recipes.iter().filter_map(|one| {
            let slots: &Slots = &[("name", &one.result.name), ("reason", one.reason.as_ref()?)];
            Some(content.say("text.advice", slots))
        }));
    }
    let gift = view.house.as_ref().map(|house| &house.gift).filter(|names| !names.is_empty());
    lines.extend(gift.map(|names| content.say("text.gift", &[("names", &content.list(names))])));
    lines.extend(growth_line(content, view));
    lines
        .push(content.say(if view.offer.is_empty() { "text.go_on" } else { "text.choose" }, slots));
    lines.extend((home.more_offers > 0).then(|| content.say("text.more_offers", &[])));
    lines.extend(numbered(1, view.offer.iter().map(|card| artifact_line(content, card))));
    lines.extend(view.pack.overflow.clone());
    lines
}

/// Lists each plot with what stands on it, and then how the house can grow.
pub fn house_plots(run: &Run, view: &Snapshot) -> Result<Vec<String>, GameError> {
    let content = run.content();
    let mut lines = vec![];
    if let Answer::House { house: Some(house), structures } = run.read(&Query::House)? {
        let plots = (0..house.plots.len()).map(|plot| {
            let place = plot_line(content, &house.plots[plot]);
            let Some(card) = structures.iter().find(|card| card.plot == plot) else {
                return format!("{}. {place}", content.say("house.plot", &[]));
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
                .chain(card.bonuses.iter().map(|bonus| bonus_line(content, bonus)))
                .chain(services)
                .chain(upgrade)
                .chain([place])
                .collect::<Vec<_>>()
                .join(" ")
        });
        lines.extend(numbered(1, plots));
    }
    lines.extend(growth_line(content, view));
    Ok(lines)
}

fn growth_line(content: &Content, view: &Snapshot) -> Option<String> {
    view.pack.growth.as_ref().map(|next| {
        content.say(
            "text.growth",
            &[
                ("name", &next.name),
                ("text", &next.text),
                ("gems", &content.counted("house.gems", next.gems)),
            ],
        )
    })
}
