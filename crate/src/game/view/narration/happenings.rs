//! Elements, corpses, creatures' tricks, and changes in the player.

use super::{Narrator, Tone};
use crate::content::rule::describe;
use crate::game::rules::{Actor, CorpseEnd, Event};
use crate::game::view::{GameEvent, Words};

impl Narrator<'_> {
    pub(super) fn tell_of_happenings(&mut self, event: &Event) {
        let content = self.known.content;
        match event {
            Event::Spilled { at, element } if self.sees(*at) => {
                let figure = content.elements[element].figure.clone();
                self.told.push(GameEvent::Spilled { at: *at, id: element.to_string(), figure });
            }
            Event::Healed { who, healed } => {
                self.show(who, |id| GameEvent::Healed { who: id, at: who.at, health: *healed });
            }
            Event::Rallied { who } => self.say_of(who, Tone::Bad, "log.rallied", &[]),
            Event::Unmoved { who } => self.say_of(who, Tone::Plain, "log.unmoved", &[]),
            Event::Stolen { by, item } => {
                self.told.push(GameEvent::Thrown {
                    from: self.here(),
                    to: by.at,
                    figure: self.known.item_figure(item),
                });
                self.say_of(by, Tone::Bad, "log.stolen", &[("name", &self.known.kind_name(item))]);
            }
            Event::PhaseBegan {
                who: who @ Actor { monster: Some(monster), in_sight_as: Some(id), .. },
                phase,
            } => {
                self.told.push(GameEvent::PhaseBegan { who: *id, at: who.at });
                self.write(
                    Tone::Notable,
                    &content.monsters[monster].phases[usize::from(*phase) - 1].text,
                );
            }
            Event::CorpseGone { at, monster, end, missed } if *missed || self.sees(*at) => {
                let name = &content.monsters[monster].name;
                match end {
                    CorpseEnd::Rots => self.say(Tone::Plain, "log.rots", &[("name", name)]),
                    CorpseEnd::Burns => self.say(Tone::Plain, "log.burns", &[("name", name)]),
                    CorpseEnd::EatenBy(who) => {
                        self.say_of(who, Tone::Bad, "log.eaten", &[("name", name)])
                    }
                }
            }
            Event::Learnt { id } => {
                let learnt = &content.moves[id];
                let (name, text) = (learnt.name.clone(), describe(&learnt.text, &learnt.rules));
                self.say(Tone::Notable, "log.learnt", &[("name", &name), ("text", &text)]);
                self.told.push(GameEvent::Learnt { name, figure: learnt.figure.clone(), text });
            }
            Event::PowerChanged { level } => {
                let stop = &content.tuning.power.stops[self.known.nearest_stop(*level)];
                let key = if stop.level == *level { "log.power_stop" } else { "log.power" };
                self.told.push(GameEvent::PowerChanged { level: *level });
                self.say(
                    Tone::Plain,
                    key,
                    &[("name", &stop.name.to_lowercase()), ("level", level)],
                );
            }
            Event::Drank { item } => {
                self.say(Tone::Good, "log.drank", &[("name", &self.known.kind_name(item))])
            }
            Event::Alarmed { at, heard } if self.sees(*at) => self.say(
                Tone::Bad,
                if *heard == 0 { "log.unanswered" } else { "log.answered" },
                &[],
            ),
            Event::CameDown => self.say(Tone::Plain, "log.came_down", &[]),
            Event::Slept => self.write(Tone::Plain, content.phrase("log.slept")),
            Event::Woke => self.write(Tone::Plain, content.phrase("log.woke")),
            _ => {}
        }
    }
}
