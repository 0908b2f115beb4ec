//! The house, its structures and its chest.

use super::{Narrator, Tone};
use crate::game::rules::{Event, Item, Placing};
use crate::game::view::GameEvent;

impl Narrator<'_> {
    pub(super) fn tell_of_the_house(&mut self, event: &Event) {
        let (known, content) = (self.known, self.known.content);
        let Some(house) = known.house() else { return };
        let stage = &content.house.stages[house.stage];
        let mut of_item =
            |tone, key, item: &Item| self.say(tone, key, &[("name", &known.item_name(item))]);
        match event {
            Event::Produced { item } => of_item(Tone::Good, "log.produced", item),
            Event::Stored { item } => of_item(Tone::Plain, "log.stored", item),
            Event::Fetched { item } => of_item(Tone::Plain, "log.fetched", item),
            Event::ChestEmptied { items } => {
                self.say(Tone::Plain, "log.chest_emptied", &[("things", &known.item_tally(items))])
            }
            Event::PackGrew => {
                self.told.push(GameEvent::PackGrew {
                    name: stage.name.clone(),
                    figure: stage.figure.clone(),
                    text: stage.text.clone(),
                });
                self.say(
                    Tone::Notable,
                    "log.pack_grew",
                    &[("name", &stage.name), ("text", &stage.text)],
                );
            }
            Event::ClimbedIn | Event::ClimbedOut => {
                let indoors = *event == Event::ClimbedIn;
                self.told.push(GameEvent::Climbed { indoors });
                if !known.is_besieged() {
                    self.say(
                        Tone::Plain,
                        if indoors { "log.climbed_in" } else { "log.climbed_out" },
                        &[],
                    );
                }
            }
            Event::Besieged { by } => {
                self.show(by, |who| GameEvent::Besieged { who, at: by.at });
                self.say_of(by, Tone::Bad, "log.besieged", &[]);
            }
            Event::Approached { plot } => self.told.push(GameEvent::Approached { plot: *plot }),
            Event::TakenDown { at, kind, gems } => {
                let kind = &content.structures[kind];
                self.told.push(GameEvent::Built { at: *at, figure: kind.figure.clone() });
                self.told
                    .extend((*gems > 0).then_some(GameEvent::GemsFound { at: *at, count: *gems }));
                self.say(Tone::Plain, "log.taken_down", &[("name", &kind.name)]);
            }
            Event::Built { plot } | Event::Turned { plot } | Event::Served { plot, .. } => {
                let structure = &house.structures[plot];
                let (kind, at) =
                    (&content.structures[&structure.kind], Placing::pivot(content, *plot));
                let figure = kind.figure.clone();
                let (shown, key) = match event {
                    Event::Served { .. } => (
                        GameEvent::Served { at: known.is_indoors().then_some(at), figure },
                        "log.served",
                    ),
                    Event::Turned { .. } => (GameEvent::Built { at, figure }, "log.turned_round"),
                    _ => (
                        GameEvent::Built { at, figure },
                        if structure.level == 1 { "log.built" } else { "log.upgraded" },
                    ),
                };
                self.told.push(shown);
                self.say(Tone::Good, key, &[("name", &kind.name), ("level", &structure.level)]);
            }
            _ => {}
        }
    }
}
