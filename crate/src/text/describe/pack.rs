//! Items, Artifacts, the pack and recipes.

use super::lists::{numbered, or_none};
use crate::content::Content;
use crate::game::{ArtifactCard, ItemView, RecipeView, Snapshot, Words};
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
    content.say(
        "text.card",
        &[
            ("name", &card.name),
            ("text", &(card.text.clone() + &charge.unwrap_or_default())),
            ("gasp", &card.last_gasp),
            ("gems", &gems),
            ("risk", &card.risk),
            ("curse", &card.curse.name),
            ("curse_text", &card.curse.text),
        ],
    )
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
    lines.push(content.say(
        "text.pack",
        &[
            ("used", &pack.items.len()),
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

/// Lists the recipes that can be made now, or all those whose names match `typed`.
pub fn recipe_list(
    content: &Content,
    view: &Snapshot,
    recipes: &[RecipeView],
    typed: &str,
) -> Vec<String> {
    let wanted = recipes.iter().filter(|one| {
        if typed.is_empty() {
            one.craft.is_some()
        } else {
            typed == "all" || matches_name(typed, &content.items[&*one.id].name)
        }
    });
    let lines = wanted.map(|one| {
        let parts = one.parts.iter().map(|part| {
            let name = part
                .chosen
                .and_then(|slot| stores(view).nth(slot))
                .map_or(&part.name, |item| &item.name);
            content.say("name.several", &[("name", name), ("count", &part.count)])
        });
        let (item, parts) = (item_line(&one.result), content.list(&parts.collect::<Vec<_>>()));
        let obstacle = one.obstacle.as_deref().unwrap_or_default();
        let line = content
            .say("text.recipe", &[("item", &item), ("parts", &parts), ("obstacle", &obstacle)]);
        line.trim_end().to_owned()
    });
    or_none(content, lines)
}
