//! Narrates the growth of the house, and what is done in it.

use crate::content::{Figure, Id};
use crate::game::rules::{ActorSnapshot, Item, Placement};
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownHouse;
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Narrator, Tone};
use crate::grid::Pos;

pub fn grew(out: &mut Narrator, house: KnownHouse) {
    let Some(house) = house.get() else { return };
    let stage = &out.content.house.stages[house.stage];
    out.emit(GameEvent::PackGrew {
        name: stage.name.clone(),
        figure: stage.figure.clone(),
        text: stage.text.clone(),
    });
    out.log(Tone::Notable, "log.pack_grew", &[("name", &stage.name), ("text", &stage.text)]);
}

pub fn climbed_in(out: &mut Narrator, house: KnownHouse) {
    climbed(out, house, true);
}

pub fn climbed_out(out: &mut Narrator, house: KnownHouse) {
    climbed(out, house, false);
}

pub fn besieged(out: &mut Narrator, guardian: &ActorSnapshot) {
    out.emit_if_seen(guardian, |who| GameEvent::Besieged { who, at: guardian.at });
    out.log_if_seen(guardian, Tone::Bad, "log.besieged", &[]);
}

pub fn approached(out: &mut Narrator, plot: usize) {
    out.emit(GameEvent::Approached { plot });
}

pub fn built_or_upgraded(out: &mut Narrator, house: KnownHouse, plot: usize) {
    let is_new = house.get().is_some_and(|house| house.structures[&plot].level == 1);
    let key = if is_new { "log.built" } else { "log.upgraded" };
    tell_of_structure(out, house, plot, key, |at, figure| GameEvent::Built { at, figure });
}

pub fn placed(out: &mut Narrator, house: KnownHouse, plot: usize) {
    tell_of_structure(out, house, plot, "log.placed", |at, figure| GameEvent::Built { at, figure });
}

pub fn served(out: &mut Narrator, house: KnownHouse, plot: usize) {
    let event = |at, figure| GameEvent::Served { at: house.is_indoors().then_some(at), figure };
    tell_of_structure(out, house, plot, "log.served", event);
}

pub fn produced(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Good, "log.produced", &[("name", &names.counted_name(item))]);
}

pub fn taken_down(out: &mut Narrator, at: Pos, kind: &Id, gems: u32) {
    let kind = &out.content.structures[kind];
    out.emit(GameEvent::Built { at, figure: kind.figure.clone() });
    if gems > 0 {
        out.emit(GameEvent::GemsFound { at, count: gems });
    }
    out.log(Tone::Plain, "log.taken_down", &[("name", &kind.name)]);
}

fn climbed(out: &mut Narrator, house: KnownHouse, indoors: bool) {
    out.emit(GameEvent::Climbed { indoors });
    // A siege pulls the player indoors, and has a line of its own.
    if !house.is_besieged() {
        out.log(Tone::Plain, if indoors { "log.climbed_in" } else { "log.climbed_out" }, &[]);
    }
}

/// Emits the `event` that is made of a structure's pivot and figure, and logs the sentence under
/// `key`.
fn tell_of_structure(
    out: &mut Narrator,
    house: KnownHouse,
    plot: usize,
    key: &str,
    event: impl FnOnce(Pos, Figure) -> GameEvent,
) {
    let Some(house) = house.get() else { return };
    let structure = &house.structures[&plot];
    let kind = &out.content.structures[&structure.kind];
    out.emit(event(Placement::pivot(out.content, plot), kind.figure.clone()));
    out.log(
        Tone::Good,
        key,
        &[("name", &kind.name), ("level", &house.working_level(out.content, plot))],
    );
}
