//! Puts into words the secrets that the gate lets through when the player asks for spoilers.

use crate::content::{Content, Figure};
use crate::game::view::creatures::bestiary_entry;
use crate::game::view::descent::sign_entry;
use crate::game::view::gate::{Hints, ResourceQuality, Solutions};
use crate::game::view::gathering::terco_name;
use crate::game::view::section::ThingPresenter;
use crate::game::view::shared::{Appearance, Entry, Slots, Words, capitalised};
use crate::geology::Resource;

/// Groups of entries, each with the key of its heading.
pub(super) type Topics = Vec<(&'static str, Vec<Entry>)>;

pub(super) fn hint_topics(content: &Content, hints: &Hints) -> Topics {
    let places = [
        ("hint.opener", hints.next_opener),
        ("hint.exit", hints.exit),
        ("hint.bone_key", hints.bone_key),
        ("hint.branch", hints.branch_with_treasure),
        ("hint.guardian", hints.guardian),
    ];
    let directions = places.into_iter().filter_map(|(key, at)| {
        Some(content.say(key, &[("way", &content.compass(hints.from, at?))]))
    });
    let resources = hints.resources.iter().map(|&(terco, quality)| {
        let key = match quality {
            ResourceQuality::AllGood => "hint.good_site",
            ResourceQuality::HasFault => "hint.bad_site",
        };
        content.say(key, &[("site", &terco_name(content, terco))])
    });
    let signs = hints.ways.iter().map(|id| sign_entry(content, id));
    vec![("topic.hints", directions.chain(resources).map(Entry::heading).chain(signs).collect())]
}

pub(super) fn solution_topics(
    content: &Content,
    solutions: &Solutions,
    things: &ThingPresenter,
) -> Topics {
    let prizes = solutions.unseen_prizes.iter().map(|thing| {
        let Appearance { name, figure, .. } = things.appearance(&thing.kind);
        let bearing = content.bearing(solutions.from, thing.at);
        one_line_entry(&name, figure, content.say("hint.lay", &[("where", &bearing)]))
    });
    let curses = solutions.artifacts.iter().map(|&(id, is_cursed)| {
        let artifact = &content.artifacts[id];
        let key = if is_cursed { "hint.cursed" } else { "hint.clean" };
        let line = content.say(key, &[("curse", &content.curses[&artifact.curse].name)]);
        one_line_entry(&artifact.name, artifact.figure.clone(), line)
    });
    vec![
        ("topic.unseen", prizes.collect()),
        ("topic.inside", curses.collect()),
        ("topic.guardian", vec![bestiary_entry(content, solutions.guardian)]),
        (
            "topic.table",
            solutions.resources.iter().map(|one| resource_entry(content, one)).collect(),
        ),
    ]
}

fn resource_entry(content: &Content, resource: &Resource) -> Entry {
    let properties: Vec<String> =
        resource.traits.iter().map(|one| content.properties[&one.property].name.clone()).collect();
    let icon = content.tercos[&resource.terco].figure.icon.clone();
    let slots: &Slots = &[
        ("site", &terco_name(content, &resource.terco)),
        ("first", &resource.depths[0]),
        ("last", &resource.depths[1]),
        ("properties", &content.list(&properties)),
    ];
    let figure = Figure { icon, tint: resource.tint.clone() };
    one_line_entry(&resource.name, figure, content.say("hint.resource", slots))
}

fn one_line_entry(name: &str, figure: Figure, line: String) -> Entry {
    Entry { name: capitalised(name), figure: Some(figure), lines: vec![line] }
}
