//! Items, Artifacts, the pack and recipes.

use super::lists::{numbered, or_none};
use crate::content::Content;
use crate::game::{ArtifactCard, ItemView, RecipeView, Snapshot, ThemeView, Words};
use crate::text::lookup::stores;
use crate::text::words::matches_name;

pub fn item_line(item: &ItemView) -> String {
    let count = if item.count > 1 { format!(" ×{}", item.count) } else { String::new() };
    format!("{}{count}. {}", item.name, item.summary)
}

pub fn item_in_full(one: &ItemView) -> String {
    let meanings = one.properties.iter().filter_map(|property| property.meaning.as_ref());
    let meanings =
        meanings.map(|meaning| format!("{}: {}.", meaning.name, meaning.effects.join("; ")));
    [item_line(one), one.text.clone()]
        .into_iter()
        .chain(one.flavor.clone())
        .chain(meanings)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn artifact_line(content: &Content, card: &ArtifactCard) -> String {
    let charge = card
        .charge
        .as_ref()
        .map(|charge| format!(" {} {}/{}.", charge.text, charge.done, charge.needed));
    let gems = content.counted("house.gems", card.gems as u32);
    let rarity = card.rare.then(|| content.say("text.rare", &[]));
    let kinds: Vec<String> =
        rarity.into_iter().chain(card.themes.iter().map(|one| one.name.clone())).collect();
    let later = card.later_gems.map(|gems| content.counted("artifact.later_gems", gems as u32));
    let line = content.say(
        "text.card",
        &[
            ("name", &card.name),
            ("kinds", &kinds.join(", ")),
            ("text", &(card.text.clone() + &charge.unwrap_or_default())),
            ("gasp", &card.last_gasp),
            ("gems", &gems),
            ("risk", &card.risk),
            ("curse", &card.curse.name),
            ("lasts", &card.curse.lasts),
            ("curse_text", &card.curse.text),
        ],
    );
    [line].into_iter().chain(later).collect::<Vec<_>>().join(" ")
}

/// Says how full each of the player's sets is, and what it does when full.
pub fn theme_lines(content: &Content, view: &Snapshot) -> Vec<String> {
    let lines = view.themes.iter().map(|ThemeView { name, count, needed, text, .. }| {
        let key = if count >= needed { "text.full_set" } else { "text.set" };
        content.say(key, &[("name", name), ("count", count), ("needed", needed), ("text", text)])
    });
    lines.collect()
}

/// Lists all that the player wears, carries and stores, and what lies underfoot.
pub fn inventory(content: &Content, view: &Snapshot) -> Vec<String> {
    let pack = &view.pack;
    let mut lines: Vec<String> = view
        .player
        .worn()
        .map(|one| content.say("text.held", &[("item", &item_line(one))]))
        .collect();
    lines.extend(view.keys.iter().map(|key| content.say("text.held", &[("item", &key.name)])));
    lines.extend((!view.artifacts.is_empty()).then(|| content.say("text.artifacts", &[])));
    lines.extend(numbered(1, view.artifacts.iter().map(|one| artifact_line(content, one))));
    lines.extend(theme_lines(content, view));
    lines.extend(view.curses.iter().map(|one| format!("{}: {} {}", one.name, one.text, one.term)));
    lines.extend(view.boons.iter().map(|one| format!("{}: {}", one.name, one.text)));
    lines.push(content.say(
        "text.pack",
        &[
            ("used", &pack.used_slots),
            ("slots", &pack.slots),
            ("gems", &content.counted("house.gems", pack.gems)),
        ],
    ));
    lines.extend(numbered(1, pack.items.iter().map(item_line)));
    lines.extend((!pack.chest.is_empty()).then(|| content.say("text.chest", &[])));
    lines.extend(numbered(pack.items.len() + 1, pack.chest.iter().map(item_line)));
    if let Some(underfoot) = &pack.underfoot {
        lines.push(format!("{}:", underfoot.title));
        lines.extend(numbered(1, underfoot.things.iter().map(|thing| item_line(&thing.item))));
    }
    lines
}

/// Lists the recipes that matter now, or else those that can be made. With `typed`, it lists all
/// whose names match.
pub fn recipe_list(
    content: &Content,
    view: &Snapshot,
    recipes: &[RecipeView],
    typed: &str,
) -> Vec<String> {
    let has_advice = recipes.iter().any(|one| one.reason.is_some());
    let wanted = recipes.iter().filter(|one| match typed {
        "" if has_advice => one.reason.is_some(),
        "" => one.craft.is_some(),
        _ => typed == "all" || matches_name(typed, &content.items[&*one.id].name),
    });
    let lines = wanted.map(|one| {
        let parts = one.parts.iter().map(|part| {
            let chosen = part.chosen.and_then(|slot| stores(view).nth(slot));
            (chosen.map_or(&part.name, |item| &item.name).clone(), part.count.into())
        });
        let (item, parts) = (item_in_full(&one.result), content.list(&content.tallied(parts)));
        let obstacle = one.obstacle.as_deref().or(one.reason.as_deref()).unwrap_or_default();
        let line = content
            .say("text.recipe", &[("item", &item), ("parts", &parts), ("obstacle", &obstacle)]);
        line.trim_end().to_owned()
    });
    let more = (typed.is_empty() && has_advice).then(|| content.say("text.more_recipes", &[]));
    or_none(content, lines.chain(more))
}
