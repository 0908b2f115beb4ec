//! Narrates the stop at home, and arriving in a new cave, a waystation or a drawn floor.

use super::place::PlacePresenter;
use crate::content::Id;
use crate::content::rule::describe;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::{KnownHouse, KnownProfile};
use crate::game::view::shared::{Narrator, Tone};

pub fn arrived(out: &mut Narrator, places: &PlacePresenter) {
    let (place, depth) = (places.view(), places.descent.depth());
    out.emit(GameEvent::Arrived { depth });
    if places.dungeon.is_drawn() {
        out.log(Tone::Notable, "log.floor", &[("name", &place.name)]);
    } else if let Some((_, station)) = places.waystation.current() {
        out.log_text(Tone::Notable, &station.text);
    } else if places.descent.has_entered_a_network() {
        out.log_text(Tone::Notable, &out.content.networks[places.descent.network()].text);
    } else {
        out.log(Tone::Notable, "log.arrived", &[("depth", &depth)]);
    }
    if places.descent.is_short() && place.section == 1 {
        out.log(Tone::Plain, "log.short", &[]);
    }
    if let Some(destination) = place.destination {
        out.log_text(Tone::Notable, &out.content.destinations[&*destination.id].arrival);
        out.log_text(Tone::Plain, &destination.text);
    }
}

pub fn ways_sighted(out: &mut Narrator) {
    out.log(Tone::Notable, "log.sighted_ways", &[]);
}

/// Only a first time is news. It stays out of the log, since a save must not depend on the profile.
pub fn feat_done(out: &mut Narrator, profile: KnownProfile, id: &Id) {
    let (content, feat) = (out.content, &out.content.feats[id]);
    if !profile.as_stored().has_done(id, feat) {
        out.emit(GameEvent::FeatDone {
            name: feat.name.clone(),
            figure: feat.figure.clone(),
            text: describe(&feat.text, &feat.rules),
            opens: content.origin_opened_by(id).map(|origin| origin.name.clone()),
        });
    }
}

pub fn exit_sighted(out: &mut Narrator) {
    out.log(Tone::Notable, "log.sighted_exit", &[]);
}

pub fn came_home(out: &mut Narrator, house: KnownHouse) {
    out.log(Tone::Plain, if house.get().is_some() { "log.came_home" } else { "log.camped" }, &[]);
}

pub fn supped(out: &mut Narrator, healed: i32) {
    out.emit(GameEvent::Healed { who: 0, at: out.here, health: healed });
    out.log(Tone::Good, "log.supped", &[("amount", &healed)]);
}

pub fn redrawn(out: &mut Narrator) {
    out.log(Tone::Notable, "log.redrawn", &[]);
}
