//! Blows, moves and what comes of them.

use super::{Narrator, Tone};
use crate::content::Beats;
use crate::game::rules::{Actor, Cause, Event};
use crate::game::view::grammar::{self, Sentence};
use crate::game::view::{Gait, GameEvent, Words};

#[derive(Clone, Copy)]
enum Beat {
    Telegraph,
    Announce,
    Result(i32),
}

impl Narrator<'_> {
    pub(super) fn tell_of_fighting(&mut self, event: &Event) {
        let content = self.known.content;
        let you = &Actor::player(self.here());
        match event {
            Event::Sighted { who: Actor { monster: Some(id), .. } } => {
                let name = grammar::introduced(content, id);
                self.say(Tone::Plain, "log.sighted", &[("name", &name)]);
            }
            Event::Noticed { who } => {
                self.show(who, |id| GameEvent::Noticed { who: id, at: who.at });
                self.say_of(who, Tone::Bad, "log.noticed", &[]);
            }
            Event::GaveUp { who } => self.say_of(who, Tone::Plain, "log.gave_up", &[]),
            Event::Spoiled { who } => self.say_of(who, Tone::Good, "log.spoiled", &[]),
            Event::Telegraphed { who, attack, target } => {
                self.show(who, |id| GameEvent::Telegraphed { who: id, at: who.at });
                self.beat(&content.attacks[attack].beats, Beat::Telegraph, Some(who), Some(target));
            }
            Event::Attacked { who, attack, tiles } => {
                let beats = &content.attacks[attack].beats;
                self.flash(who, beats, tiles);
                self.beat(beats, Beat::Announce, Some(who), None);
            }
            Event::Performed { id, tiles } => {
                let beats = &content.moves[id].beats;
                self.flash(you, beats, tiles);
                self.beat(beats, Beat::Announce, Some(you), None);
            }
            Event::Succeeded { id, on } => {
                self.beat(&content.moves[id].beats, Beat::Result(0), Some(you), on.as_ref());
            }
            Event::Thrown { item, to } => {
                let figure = self.known.item_figure(item);
                self.told.push(GameEvent::Thrown { from: you.at, to: *to, figure });
            }
            Event::Hurt { who, by, damage, cause } if who.in_sight_as.is_some() => {
                let is_harmless = matches!(cause, Cause::Blow { attack, .. } if content.attacks[attack].damage == 0);
                if !is_harmless {
                    self.show(who, |id| GameEvent::Hurt { who: id, at: who.at, damage: *damage });
                }
                self.tell_of_harm(who, by.as_ref(), *damage, cause);
            }
            Event::Blocked { at } => self.told.push(GameEvent::Blocked { who: 0, at: *at }),
            Event::Afflicted { who, status } => {
                let status = &content.statuses[status];
                let (name, figure) = (status.name.clone(), status.figure.clone());
                self.show(who, |id| GameEvent::Afflicted { who: id, at: who.at, name, figure });
                self.say_of(who, Tone::Notable, "log.afflicted", &[("name", &status.name)]);
            }
            Event::Fell { who, into } => {
                self.show(who, |id| GameEvent::Moved {
                    who: id,
                    from: who.at,
                    to: *into,
                    gait: Gait::Pushed,
                });
                self.tell_of_death(&Actor { at: *into, ..who.clone() }, "log.fell");
            }
            Event::Died { who } => self.tell_of_death(who, "log.died"),
            Event::Sprung { at, trap, by } if self.sees(*at) => {
                let trap = &content.traps[trap];
                self.told.push(GameEvent::Worked { at: *at, figure: trap.figure.clone() });
                let template = &by.as_ref().map_or_else(
                    || content.say("log.set_off", &[("name", &trap.name)]),
                    |_| trap.sprung.clone(),
                );
                let sentence =
                    Sentence { template, attacker: None, defender: by.as_ref(), damage: 0 };
                self.write(Tone::Bad, &sentence.tell(content));
            }
            _ => {}
        }
    }

    fn flash(&mut self, who: &Actor, beats: &Beats, tiles: &[crate::grid::Pos]) {
        let tiles: Vec<_> = tiles.iter().copied().filter(|&tile| self.sees(tile)).collect();
        if !tiles.is_empty() {
            let colour = self.known.content.hues[&beats.hue].result.clone();
            let from = who.in_sight_as.map(|_| who.at);
            self.told.push(GameEvent::Attacked { by: who.in_sight_as, from, tiles, colour });
        }
    }

    fn beat(
        &mut self,
        beats: &Beats,
        beat: Beat,
        attacker: Option<&Actor>,
        defender: Option<&Actor>,
    ) {
        let content = self.known.content;
        let hue = &content.hues[&beats.hue];
        let (template, colour, damage) = match beat {
            Beat::Telegraph => (&beats.telegraph, &hue.telegraph, 0),
            Beat::Announce => (&beats.announce, &hue.announce, 0),
            Beat::Result(damage) => (&beats.result, &hue.result, damage),
        };
        if attacker.into_iter().chain(defender).any(|actor| actor.in_sight_as.is_some()) {
            self.write_in(colour, &Sentence { template, attacker, defender, damage }.tell(content));
        }
    }

    fn tell_of_harm(&mut self, who: &Actor, by: Option<&Actor>, damage: i32, cause: &Cause) {
        let content = self.known.content;
        let tone = if who.monster.is_none() { Tone::Bad } else { Tone::Plain };
        let meant_harm = match cause {
            Cause::Blow { attack, .. } => content.attacks[attack].damage > 0,
            Cause::Rule(_) | Cause::Slam => true,
            Cause::PlayerMove(_) | Cause::Abandoned => false,
        };
        match cause {
            _ if meant_harm && damage == 0 => self.say_of(who, Tone::Plain, "log.unhurt", &[]),
            Cause::Blow { attack, .. } => {
                self.beat(&content.attacks[attack].beats, Beat::Result(damage), by, Some(who));
            }
            Cause::PlayerMove(id) => {
                self.beat(&content.moves[id].beats, Beat::Result(damage), by, Some(who))
            }
            Cause::Rule(source) => {
                let name = self.known.source_look(source).0;
                self.say_of(who, tone, "log.harmed", &[("amount", &damage), ("name", &name)]);
            }
            Cause::Slam => self.say_of(who, tone, "log.slammed", &[("amount", &damage)]),
            Cause::Abandoned => {}
        }
    }

    fn tell_of_death(&mut self, who: &Actor, key: &str) {
        let content = self.known.content;
        let figure = match (&who.monster, &who.companion) {
            (Some(id), _) => &content.monsters[id].figure,
            (_, Some(id)) => &content.companions[id].figure,
            _ => &content.tuning.player.figure,
        };
        self.show(who, |id| GameEvent::Died { who: id, at: who.at, figure: figure.clone() });
        self.say_of(who, if who.monster.is_none() { Tone::Bad } else { Tone::Good }, key, &[]);
    }
}
