//! Narrates taking, using, storing and losing items.

use super::item_names::ItemNames;
use crate::game::rules::{self, ActorSnapshot, Item};
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownHouse;
use crate::game::view::shared::{Appearance, Narrator, ThingKind, Tone, Words};

pub fn took(out: &mut Narrator, thing: &rules::ThingKind, appearance: Appearance) {
    let tone = if appearance.kind == ThingKind::Key { Tone::Notable } else { Tone::Plain };
    let count = if let rules::ThingKind::Item { item, .. } = thing {
        item.portions(out.content).into()
    } else {
        1
    };
    out.emit(GameEvent::Took { at: out.here, figure: appearance.figure, count });
    let key = if *thing == rules::ThingKind::BoneKey { "log.took_bone_key" } else { "log.took" };
    out.log(tone, key, &[("name", &appearance.name)]);
}

pub fn gained(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.emit(GameEvent::Took {
        at: out.here,
        figure: names.figure(item),
        count: names.portions(item),
    });
    out.log(Tone::Good, "log.gained", &[("name", &names.counted_name(item))]);
}

pub fn gems_found(out: &mut Narrator, count: u32) {
    out.emit(GameEvent::GemsFound { at: out.here, count });
    out.log(Tone::Good, if count == 1 { "log.gem" } else { "log.gems" }, &[("count", &count)]);
}

pub fn gems_spent(out: &mut Narrator, count: u32) {
    out.log(Tone::Bad, "log.paid", &[("things", &out.content.counted("house.gems", count))]);
}

pub fn salvaged(out: &mut Narrator, names: ItemNames, item: &Item, scrap: &Item) {
    out.log(
        Tone::Plain,
        "log.salvaged",
        &[("name", &names.name(item)), ("scrap", &names.name(scrap))],
    );
}

pub fn no_room(out: &mut Narrator, names: ItemNames, house: KnownHouse, item: &Item) {
    let key = if house.is_at_home() { "log.no_room_indoors" } else { "log.no_room" };
    out.log(Tone::Bad, key, &[("name", &names.counted_name(item))]);
}

pub fn dropped(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Plain, "log.dropped", &[("name", &names.counted_name(item))]);
}

pub fn equipped(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Plain, "log.held", &[("name", &names.name(item))]);
}

pub fn stowed(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Plain, "log.stowed", &[("name", &names.name(item))]);
}

pub fn ate(out: &mut Narrator, names: ItemNames, item: &Item, healed: i32) {
    out.emit(GameEvent::Healed { who: 0, at: out.here, health: healed });
    out.log(Tone::Good, "log.ate", &[("name", &names.name(item)), ("amount", &healed)]);
}

pub fn drank(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Good, "log.drank", &[("name", &names.name(item))]);
}

pub fn nearly_broken(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Notable, "log.nearly_broken", &[("name", &names.name(item))]);
}

pub fn broke(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.emit(GameEvent::Broke { at: out.here, figure: names.figure(item), artifact: None });
    out.log(Tone::Bad, "log.broke", &[("name", &names.name(item))]);
}

pub fn snare_set(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.emit(GameEvent::Worked { at: out.here, figure: names.figure(item) });
    out.log(Tone::Plain, "log.snare_set", &[("name", &names.name(item))]);
}

pub fn snared(out: &mut Narrator, names: ItemNames, who: &ActorSnapshot, item: &Item) {
    out.emit_if_seen(who, |_| GameEvent::Worked { at: who.at, figure: names.figure(item) });
}

pub fn paid(out: &mut Narrator, names: ItemNames, items: &[Item]) {
    out.log(Tone::Plain, "log.paid", &[("things", &names.list_totals(items))]);
}

pub fn stored(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Plain, "log.stored", &[("name", &names.counted_name(item))]);
}

pub fn fetched(out: &mut Narrator, names: ItemNames, item: &Item) {
    out.log(Tone::Plain, "log.fetched", &[("name", &names.counted_name(item))]);
}

pub fn chest_emptied(out: &mut Narrator, names: ItemNames, items: &[Item]) {
    out.log(Tone::Plain, "log.chest_emptied", &[("things", &names.list_totals(items))]);
}
