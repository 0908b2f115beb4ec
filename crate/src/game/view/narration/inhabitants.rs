//! Camps, companions, people and the glow.

use super::{Narrator, Tone};
use crate::game::rules::{Actor, Event};
use crate::game::view::words::Slots;
use crate::game::view::{GameEvent, Words};

impl Narrator<'_> {
    pub(super) fn tell_of_inhabitants(&mut self, event: &Event) {
        let (known, content) = (self.known, self.known.content);
        match event {
            Event::CampFound { kind } | Event::CampCleared { kind } => {
                let (kind, cleared) =
                    (&content.camps.kinds[kind], matches!(event, Event::CampCleared { .. }));
                self.told.push(GameEvent::Camp {
                    name: kind.name.clone(),
                    figure: kind.figure.clone(),
                    cleared,
                });
                self.say(
                    Tone::Notable,
                    if cleared { "log.camp_cleared" } else { "log.camp_found" },
                    &[("name", &kind.name)],
                );
            }
            Event::Seized { at } => {
                self.told.push(GameEvent::Seized { at: *at });
                self.say(Tone::Good, "log.seized", &[]);
            }
            Event::GlowTurned => {
                let glow = known.glow_view();
                self.say(Tone::Plain, "log.climate", &[("name", &glow.name), ("text", &glow.text)]);
                self.told.push(GameEvent::GlowTurned {
                    name: glow.name,
                    figure: glow.figure,
                    text: glow.text,
                });
            }
            Event::Helped { who, at } => {
                let colour = content.hues["steel"].result.clone();
                self.told.push(GameEvent::Attacked {
                    by: who.in_sight_as,
                    from: who.in_sight_as.map(|_| who.at),
                    tiles: vec![*at],
                    colour,
                });
            }
            Event::Hired { kind } => {
                let kind = &content.companions[kind];
                self.told.push(GameEvent::Hired {
                    name: kind.name.clone(),
                    figure: kind.figure.clone(),
                });
                self.say(Tone::Notable, "log.hired", &[("name", &kind.name)]);
            }
            Event::Died { who: Actor { companion: Some(kind), .. } } => {
                let kind = &content.companions[kind];
                self.told
                    .push(GameEvent::Lost { name: kind.name.clone(), figure: kind.figure.clone() });
            }
            Event::Dismissed { kind } => {
                self.say(Tone::Plain, "log.dismissed", &[("name", &content.companions[kind].name)])
            }
            Event::Ordered { kind, order } => {
                self.say(
                    Tone::Plain,
                    "log.ordered",
                    &[
                        ("name", &content.companions[kind].name),
                        ("text", &known.order_words(*order).1),
                    ],
                );
            }
            Event::Fed { who, item } => {
                self.say_of(who, Tone::Good, "log.fed", &[("name", &known.kind_name(item))])
            }
            Event::Paid { items } => {
                let names: Vec<_> = items.iter().map(|item| known.item_name(item)).collect();
                self.say(Tone::Plain, "log.paid", &[("things", &content.list(&names))])
            }
            Event::Spoke => {
                if let Some(talk) = known.talk_view() {
                    let key = if talk.readable { "log.read" } else { "log.spoke" };
                    let slots: &Slots = &[("name", &talk.name), ("text", &talk.lines.join(" "))];
                    self.say(Tone::Plain, key, slots);
                }
            }
            Event::Sheltered { entered } => self.say(
                Tone::Good,
                if *entered { "log.sheltered" } else { "log.unsheltered" },
                &[],
            ),
            Event::LeftLying { id } => {
                self.say(Tone::Bad, "log.left_lying", &[("name", &content.artifacts[id].name)])
            }
            Event::Crossed { says: text } => {
                self.told.push(GameEvent::Hailed { text: text.clone() });
                self.write(Tone::Notable, text);
            }
            Event::Pledged => {
                self.write(Tone::Notable, &known.with_bounty(content.phrase("camp.bounty_open")))
            }
            Event::BountyAhead { sign } => self.say(
                Tone::Notable,
                "log.bounty_ahead",
                &[("where", &content.bearing(self.here(), *sign))],
            ),
            Event::BountyPaid => self.say(Tone::Good, "log.bounty_paid", &[]),
            _ => {}
        }
    }
}
