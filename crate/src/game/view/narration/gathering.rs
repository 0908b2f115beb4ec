//! Mining, fishing, crafting, and what they teach.

use super::{Narrator, Tone};
use crate::game::rules::{Event, Hooked};
use crate::game::view::words::capitalised;
use crate::game::view::{GameEvent, Words};

impl Narrator<'_> {
    pub(super) fn tell_of_gathering(&mut self, event: &Event) {
        let (known, here) = (self.known, self.here());
        let content = known.content;
        match event {
            Event::SightedSite { site, .. } => {
                let (name, flavor) =
                    (content.indefinite(&known.site_name(site)), known.site_flavor(site));
                self.say(Tone::Plain, "log.sighted_site", &[("name", &name), ("flavor", &flavor)]);
            }
            Event::Mined { at, tool: Some(tool) } => {
                self.told.push(GameEvent::Mined { at: *at, figure: known.item_figure(tool) });
            }
            Event::Cast { at, tool: Some(tool) } => {
                self.told.push(GameEvent::Cast { at: *at, figure: known.item_figure(tool) });
            }
            Event::Hooked(fish) => {
                self.say(
                    Tone::Notable,
                    "log.hooked",
                    &[("name", &content.indefinite(&known.fish_name(*fish)))],
                );
            }
            Event::Landed(fish) => self.reeled(*fish, true),
            Event::LetGo(fish) => {
                self.reeled(*fish, false);
                self.say(Tone::Plain, "log.let_go", &[("name", &known.fish_name(*fish))]);
            }
            Event::RanOut => self.say(Tone::Plain, "log.ran_out", &[]),
            Event::Handled { resource } => {
                let seen = known.resource(*resource, |_| false);
                let (name, flavor) =
                    (seen.identity.map_or("", |(name, _)| name), known.flavor(&seen.traits));
                self.say(
                    Tone::Notable,
                    "log.handled",
                    &[("name", &name), ("flavor", &flavor.unwrap_or_default())],
                );
            }
            Event::Confirmed { traits, item } => {
                for one in traits {
                    let meaning = known.meaning(one, Some(item.role(content)));
                    let key = if item.role(content).is_material() {
                        "log.assayed"
                    } else {
                        "log.confirmed"
                    };
                    let text = content.say(
                        key,
                        &[
                            ("cue", &capitalised(one.cue(content).unwrap_or_default())),
                            ("name", &meaning.name),
                            ("text", &meaning.effects.join("; ")),
                        ],
                    );
                    self.write(Tone::Notable, &text);
                    self.told.push(GameEvent::Confirmed {
                        name: meaning.name,
                        figure: meaning.figure,
                        text,
                    });
                }
            }
            Event::GemsFound { count } => {
                self.told.push(GameEvent::GemsFound { at: here, count: *count });
                self.say(
                    Tone::Good,
                    if *count == 1 { "log.gem" } else { "log.gems" },
                    &[("count", count)],
                );
            }
            Event::Crafted { item } => {
                let name = known.item_name(item);
                self.say(Tone::Good, "log.crafted", &[("name", &name)]);
                self.told.push(GameEvent::Crafted {
                    at: here,
                    name,
                    figure: known.item_figure(item),
                });
            }
            Event::SnareSet { item } => {
                self.told.push(GameEvent::Worked { at: here, figure: known.item_figure(item) });
                self.say(Tone::Plain, "log.snare_set", &[("name", &known.kind_name(item))]);
            }
            Event::Snared { who, item } => {
                self.show(who, |_| GameEvent::Worked {
                    at: who.at,
                    figure: known.item_figure(item),
                });
            }
            _ => {}
        }
    }

    fn reeled(&mut self, fish: Hooked, landed: bool) {
        let figure = self.known.item_figure(&self.known.catch(fish).0);
        self.told.push(GameEvent::Reeled { at: fish.at, figure, landed });
    }
}
