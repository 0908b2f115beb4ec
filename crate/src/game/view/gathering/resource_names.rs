//! Names and figures for minerals, fish and the sites where they are found.

use crate::content::{Content, Figure, Id, SiteKind};
use crate::game::rules::HookedFish;
use crate::game::view::gate::{KnownGeology, SeenResource};
use crate::game::view::pack::cue_text;
use crate::game::view::shared::Words;

/// Returns a name such as "outcrop set in a wall".
pub fn terco_name(content: &Content, id: &Id) -> String {
    let terco = &content.tercos[id];
    let key = if terco.source == SiteKind::Outcrop { "geology.outcrop" } else { "geology.pool" };
    content.say(key, &[("terco", &terco.name)])
}

/// Returns the terco's name, followed by the resource's once that is known.
pub(super) fn site_name(content: &Content, seen: &SeenResource) -> String {
    let name = terco_name(content, seen.terco);
    match seen.name {
        Some(stuff) => content.say("geology.known_site", &[("stuff", &stuff), ("name", &name)]),
        None => name,
    }
}

/// Returns a site's cues as prose. The cues of a pool describe its fish.
pub(super) fn site_flavor(content: &Content, seen: &SeenResource) -> String {
    let cues = cue_text(content, &seen.traits).unwrap_or_default();
    if seen.hardness.is_some() { cues } else { content.say("geology.a_fish", &[("flavor", &cues)]) }
}

pub(super) fn resource_figure(content: &Content, seen: &SeenResource) -> Figure {
    let figure = &content.tercos[seen.terco].figure;
    Figure { icon: figure.icon.clone(), tint: seen.tint.unwrap_or(&figure.tint).clone() }
}

/// Returns a name such as "huge dorel".
pub(super) fn fish_name(content: &Content, geology: KnownGeology, fish: HookedFish) -> String {
    let size = &content.geology.fishing.sizes[usize::from(fish.haul.size)].name;
    let name = geology.resource(fish.resource).name.unwrap_or_default();
    content.say("geology.sized", &[("size", size), ("name", &name)])
}
