//! Narrates mining and fishing, and what they teach.

use super::resource_names::{fish_name, site_flavor, site_name};
use crate::cave::Site;
use crate::game::rules::{HookedFish, Item};
use crate::game::view::event::GameEvent;
use crate::game::view::gate::{KnownGathering, KnownGeology};
use crate::game::view::pack::{ItemNames, Meaning, cue_text, meaning_of};
use crate::game::view::shared::{Narrator, Tone, Words, capitalised};
use crate::geology::Trait;
use crate::grid::Pos;

pub fn site_sighted(out: &mut Narrator, geology: KnownGeology, site: &Site) {
    let (content, seen) = (out.content, geology.resource_at(site));
    let (name, cues) =
        (content.indefinite(&site_name(content, &seen)), site_flavor(content, &seen));
    out.log(Tone::Plain, "log.sighted_site", &[("name", &name), ("flavor", &cues)]);
}

pub fn mined(out: &mut Narrator, names: ItemNames, at: Pos, tool: Option<&Item>) {
    if let Some(tool) = tool {
        out.emit(GameEvent::Mined { at, figure: names.figure(tool) });
    }
}

pub fn cast(out: &mut Narrator, names: ItemNames, at: Pos, tool: Option<&Item>) {
    if let Some(tool) = tool {
        out.emit(GameEvent::Cast { at, figure: names.figure(tool) });
    }
}

pub fn hooked(out: &mut Narrator, geology: KnownGeology, fish: HookedFish) {
    let name = out.content.indefinite(&fish_name(out.content, geology, fish));
    out.log(Tone::Notable, "log.hooked", &[("name", &name)]);
}

pub fn landed(out: &mut Narrator, names: ItemNames, gathering: KnownGathering, fish: HookedFish) {
    let figure = names.figure(&gathering.catch(fish));
    out.emit(GameEvent::Reeled { at: fish.at, figure, landed: true });
}

pub fn let_go(out: &mut Narrator, names: ItemNames, gathering: KnownGathering, fish: HookedFish) {
    let figure = names.figure(&gathering.catch(fish));
    out.emit(GameEvent::Reeled { at: fish.at, figure, landed: false });
    out.log(Tone::Plain, "log.let_go", &[("name", &fish_name(out.content, names.geology, fish))]);
}

pub fn site_ran_out(out: &mut Narrator) {
    out.log(Tone::Plain, "log.ran_out", &[]);
}

pub fn surveyed(out: &mut Narrator) {
    out.log(Tone::Good, "log.surveyed", &[]);
}

pub fn resource_identified(out: &mut Narrator, geology: KnownGeology, resource: u8) {
    let seen = geology.resource(resource);
    let cues = cue_text(out.content, &seen.traits).unwrap_or_default();
    out.log(
        Tone::Notable,
        "log.handled",
        &[("name", &seen.name.unwrap_or_default()), ("flavor", &cues)],
    );
}

/// Tells the meaning of each cue that making, eating or assaying `item` has revealed.
pub fn cues_confirmed(out: &mut Narrator, traits: &[Trait], item: &Item) {
    let (content, role) = (out.content, item.role(out.content));
    let key = if role.is_material() { "log.assayed" } else { "log.confirmed" };
    for one in traits {
        let Meaning { name, figure, effects, .. } = meaning_of(content, one, Some(role));
        let cue = capitalised(one.cue(content).unwrap_or_default());
        let text =
            content.say(key, &[("cue", &cue), ("name", &name), ("text", &effects.join("; "))]);
        out.log_text(Tone::Notable, &text);
        out.emit(GameEvent::Confirmed { name, figure, text });
    }
}
