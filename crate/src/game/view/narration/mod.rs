//! Turns all that happened into what the player saw, with a line for the log where one is due.

mod artifacts;
mod fighting;
mod finding;
mod gathering;
mod happenings;
mod home;
mod inhabitants;

use super::grammar::Sentence;
use super::words::{Slots, capitalised};
use super::{GameEvent, Known, Line, Words};
use crate::game::rules::{Actor, Event, Halt};
use crate::grid::Pos;

/// The hue, in content/hues.toml, of a line that belongs to no move.
#[derive(Clone, Copy)]
enum Tone {
    Plain,
    Good,
    Bad,
    Notable,
}

struct Narrator<'a> {
    known: Known<'a>,
    told: Vec<GameEvent>,
}

impl Known<'_> {
    pub(in crate::game) fn narrate(self, events: &[Event]) -> Vec<GameEvent> {
        let mut narrator = Narrator { known: self, told: vec![] };
        for event in events {
            narrator.tell_of_going(event);
            narrator.tell_of_fighting(event);
            narrator.tell_of_finding(event);
            narrator.tell_of_gathering(event);
            narrator.tell_of_happenings(event);
            narrator.tell_of_artifacts(event);
            narrator.tell_of_the_house(event);
            narrator.tell_of_inhabitants(event);
        }
        narrator.told
    }
}

impl Narrator<'_> {
    fn tell_of_going(&mut self, event: &Event) {
        let content = self.known.content;
        match event {
            Event::Arrived => {
                let (place, depth) = (self.known.place(), self.known.depth());
                self.told.push(GameEvent::Arrived { depth });
                match (self.known.waystation(), place.section) {
                    _ if self.known.dungeon().is_some() => {
                        self.say(Tone::Notable, "log.floor", &[("name", &place.name)])
                    }
                    (Some((_, station)), _) => self.write(Tone::Notable, &station.text),
                    (_, 1) => {
                        self.write(Tone::Notable, &content.networks[self.known.network()].text)
                    }
                    _ => self.say(Tone::Notable, "log.arrived", &[("depth", &depth)]),
                }
                if let Some(weather) = self.known.weather_view() {
                    self.say(
                        Tone::Plain,
                        "log.climate",
                        &[("name", &weather.name), ("text", &weather.text)],
                    );
                }
            }
            Event::Moved { who, to, gait } if who.is_player() || self.sees(*to) => {
                self.show(who, |id| GameEvent::Moved {
                    who: id,
                    from: who.at,
                    to: *to,
                    gait: *gait,
                });
            }
            Event::Halted(halt) => {
                let (key, monster) = match halt {
                    Halt::AtExit if self.known.is_on_the_last_floor() => ("log.at_last_exit", None),
                    Halt::AtExit => ("log.at_exit", None),
                    Halt::NothingLeft => ("log.nothing_left", None),
                    Halt::InTheWay(monster) => ("log.in_the_way", Some(monster)),
                    Halt::GuardianBars(monster) => ("log.guardian_bars", Some(monster)),
                    Halt::KeeperHasKey(monster) => ("log.keeper_has_key", Some(monster)),
                    Halt::KeeperFlies(monster) => ("log.keeper_flies", Some(monster)),
                };
                let name = monster.map_or("", |id| &content.monsters[id].name);
                self.say(Tone::Plain, key, &[("name", &name)]);
            }
            Event::Progress { go_on } => self.told.push(GameEvent::Progress { go_on: *go_on }),
            _ => {}
        }
    }

    fn sees(&self, at: Pos) -> bool {
        self.known.memory().sees(at)
    }

    fn here(&self) -> Pos {
        self.known.player().body.at
    }

    /// Shows what happens to `who`, if it was in sight.
    fn show(&mut self, who: &Actor, event: impl FnOnce(u32) -> GameEvent) {
        self.told.extend(who.in_sight_as.map(event));
    }

    fn say(&mut self, tone: Tone, key: &str, slots: &Slots) {
        self.write(tone, &self.known.content.say(key, slots));
    }

    /// Says something of `who`, if it was in sight. In the sentence it is `{attacker}`.
    fn say_of(&mut self, who: &Actor, tone: Tone, key: &str, slots: &Slots) {
        if who.in_sight_as.is_some() {
            let template = &self.known.content.say(key, slots);
            let sentence = Sentence { template, attacker: Some(who), defender: None, damage: 0 };
            self.write(tone, &sentence.tell(self.known.content));
        }
    }

    fn write(&mut self, tone: Tone, text: &str) {
        let hue = match tone {
            Tone::Plain => "steel",
            Tone::Good => "moss",
            Tone::Bad => "blood",
            Tone::Notable => "gold",
        };
        self.write_in(&self.known.content.hues[hue].announce, text);
    }

    fn write_in(&mut self, colour: &str, text: &str) {
        let line =
            Line { text: capitalised(text), colour: colour.to_owned(), turn: self.known.turn() };
        self.told.push(GameEvent::Said { line });
    }
}
