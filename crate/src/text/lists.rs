//! The pack, the house, the journal and the other things that are printed on request.

use super::names::{matches, stores};
use super::verbs::{self, VERBS, Verb};
use crate::content::Content;
use crate::game::VowView;
use crate::game::{
    Answer, ArtifactCard, Blueprint, Entry, GameError, ItemView, Query, RecipeView, Run, Snapshot,
    Spoilers, Words,
};
use crate::lookalike::fold;

/// `log` prints this many of the latest lines.
const LOG_LINES: usize = 20;

pub fn numbered(
    first: usize,
    lines: impl IntoIterator<Item = String>,
) -> impl Iterator<Item = String> {
    (first..).zip(lines).map(|(number, line)| format!("{number}. {line}"))
}

fn or_none(content: &Content, lines: impl IntoIterator<Item = String>) -> Vec<String> {
    let lines: Vec<String> = lines.into_iter().collect();
    if lines.is_empty() { vec![content.say("text.none", &[])] } else { lines }
}

pub fn entry(entry: &Entry) -> String {
    let colon = if entry.lines.is_empty() || entry.name.ends_with('.') { "" } else { ":" };
    format!("{}{colon} {}", entry.name, entry.lines.join(" ")).trim_end().to_owned()
}

pub fn item(item: &ItemView) -> String {
    let count = if item.count > 1 { format!(" ×{}", item.count) } else { String::new() };
    format!("{}{count}. {}", item.name, item.summary)
}

pub fn item_in_full(one: &ItemView) -> String {
    let meanings = one.properties.iter().filter_map(|property| property.meaning.as_ref());
    let meanings =
        meanings.map(|meaning| format!("{}: {}.", meaning.name, meaning.effects.join("; ")));
    [item(one), one.text.clone()]
        .into_iter()
        .chain(one.flavor.clone())
        .chain(meanings)
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn card(content: &Content, card: &ArtifactCard) -> String {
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

pub fn belongings(content: &Content, view: &Snapshot) -> Vec<String> {
    let pack = &view.pack;
    let mut lines: Vec<String> =
        view.player.worn().map(|one| content.say("text.held", &[("item", &item(one))])).collect();
    lines.extend(view.keys.iter().map(|key| content.say("text.held", &[("item", &key.name)])));
    lines.extend((!view.artifacts.is_empty()).then(|| content.say("text.artifacts", &[])));
    lines.extend(numbered(1, view.artifacts.iter().map(|one| card(content, one))));
    lines.push(content.say(
        "text.pack",
        &[
            ("used", &pack.items.len()),
            ("slots", &pack.slots),
            ("gems", &content.counted("house.gems", pack.gems)),
        ],
    ));
    lines.extend(numbered(1, pack.items.iter().map(item)));
    lines.extend((!pack.chest.is_empty()).then(|| content.say("text.chest", &[])));
    lines.extend(numbered(pack.items.len() + 1, pack.chest.iter().map(item)));
    if let Some(underfoot) = &pack.underfoot {
        lines.push(format!("{}:", underfoot.title));
        lines.extend(numbered(1, underfoot.things.iter().map(|thing| item(&thing.item))));
    }
    lines
}

/// Those that can be made, or with a name all that match it.
pub fn recipes(
    content: &Content,
    view: &Snapshot,
    recipes: &[RecipeView],
    typed: &str,
) -> Vec<String> {
    let wanted = recipes.iter().filter(|one| {
        if typed.is_empty() {
            one.craft.is_some()
        } else {
            typed == "all" || matches(typed, &content.items[&*one.id].name)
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
        content
            .say(
                "text.recipe",
                &[
                    ("item", &item(&one.result)),
                    ("parts", &content.list(&parts.collect::<Vec<_>>())),
                    ("obstacle", &one.obstacle.as_deref().unwrap_or_default()),
                ],
            )
            .trim_end()
            .to_owned()
    });
    or_none(content, lines)
}

pub fn blueprints(content: &Content, blueprints: &[Blueprint]) -> Vec<String> {
    or_none(
        content,
        blueprints.iter().map(|one| format!("{}: {} {}", one.name, one.levels[0], one.cost.terms)),
    )
}

pub fn house(run: &Run, view: &Snapshot) -> Result<Vec<String>, GameError> {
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

pub fn score(run: &Run, view: &Snapshot) -> Result<Vec<String>, GameError> {
    let content = run.content();
    let Answer::Character { power, kills, deaths, kills_per_death, seconds_played, moves, .. } =
        run.read(&Query::Character)?
    else {
        return Ok(vec![]);
    };
    let figures = content.say(
        "text.score",
        &[
            ("power", &power),
            ("kills", &kills),
            ("deaths", &deaths),
            ("ratio", &kills_per_death),
            ("minutes", &(seconds_played / 60)),
            ("seed", &view.seed),
        ],
    );
    let moves = moves.into_iter().map(|one| match one.locked {
        Some(deeds) => content.say("text.locked_move", &[("name", &one.name), ("deeds", &deeds)]),
        None => content.say(
            "text.move",
            &[("name", &one.name), ("stamina", &one.stamina), ("text", &one.text)],
        ),
    });
    Ok([super::room::vitals(content, view), figures].into_iter().chain(moves).collect())
}

pub fn vows(run: &Run) -> Result<Vec<String>, GameError> {
    let (content, Answer::Vows { vows }) = (run.content(), run.read(&Query::Vows)?) else {
        return Ok(vec![]);
    };
    if vows.is_empty() {
        return Ok(vec![content.say("text.no_vows", &[])]);
    }
    let line = |vow: VowView| {
        let key = if vow.sworn { "text.vow_sworn" } else { "text.vow" };
        content.say(key, &[("id", &vow.id), ("name", &vow.name), ("text", &vow.text)])
    };
    Ok(vows.into_iter().map(line).collect())
}

/// Only those of the level asked for, since the others have commands of their own.
pub fn facts(run: &Run, spoilers: Spoilers, search: &str) -> Result<Vec<String>, GameError> {
    let Answer::Facts { mut facts } =
        run.read(&Query::Facts { spoilers, search: Some(search.into()) })?
    else {
        return Ok(vec![]);
    };
    facts.retain(|fact| fact.level == spoilers);
    let topics = facts.chunk_by(|a, b| a.topic == b.topic);
    Ok(or_none(
        run.content(),
        topics.flat_map(|topic| {
            [format!("{}:", topic[0].topic)]
                .into_iter()
                .chain(topic.iter().map(|fact| format!("  {}", entry(&fact.entry))))
        }),
    ))
}

pub fn notes(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Journal { notes, .. } = run.read(&Query::Journal)? else { return Ok(vec![]) };
    Ok(or_none(run.content(), numbered(1, notes)))
}

pub fn aliases(run: &Run, start: &str) -> Vec<String> {
    let start = fold(start);
    let is_wanted = |name| fold(name).starts_with(&start);
    let wanted = run.aliases().iter().filter(|(name, _)| is_wanted(name));
    or_none(run.content(), wanted.map(|(name, expansion)| format!("{name} = {expansion}")))
}

pub fn log(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Log { lines } = run.read(&Query::Log)? else { return Ok(vec![]) };
    Ok(lines[lines.len().saturating_sub(LOG_LINES)..]
        .iter()
        .map(|line| line.text.clone())
        .collect())
}

pub fn briefing(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Briefing { lines } = run.read(&Query::Briefing)? else { return Ok(vec![]) };
    Ok(lines)
}

pub fn help(run: &Run, view: &Snapshot) -> Vec<String> {
    let verbs: Vec<&str> = VERBS.iter().map(|(_, words, _)| words[0]).collect();
    let moves: Vec<&str> = view.moves.iter().map(|one| &*one.id).collect();
    let content = run.content();
    vec![
        content.say("help.start", &[]),
        content.say("help.all", &[("verbs", &verbs.join(", "))]),
        content.say("help.moves", &[("moves", &moves.join(", "))]),
        content.say("help.names", &[]),
    ]
}

pub fn help_on(run: &Run, word: &str) -> Result<Vec<String>, GameError> {
    let content = run.content();
    Ok(match verbs::find(content, word)? {
        Verb::Step(_) => vec![content.say("help.step", &[])],
        Verb::Move => score(run, &run.snapshot())?
            .into_iter()
            .filter(|line| line.starts_with(&content.moves[word].name))
            .take(1)
            .chain([content.say("help.aiming", &[])])
            .collect(),
        verb => {
            let listed = VERBS.iter().filter(|(other, ..)| *other == verb);
            listed
                .flat_map(|(_, words, key)| {
                    [
                        Some(content.say(key, &[])),
                        (words.len() > 1).then(|| {
                            content.say("help.also", &[("words", &words[1..].join(", "))])
                        }),
                    ]
                })
                .flatten()
                .collect()
        }
    })
}
