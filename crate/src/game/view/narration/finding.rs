//! Items, locks and signs.

use super::{Narrator, Tone};

use crate::game::rules::{Event, Item, What};
use crate::game::view::{GameEvent, ThingKind, Words};

impl Narrator<'_> {
    pub(super) fn tell_of_finding(&mut self, event: &Event) {
        let (known, at) = (self.known, self.here());
        let content = known.content;
        let item_name = |item: &Item| known.kind_name(item);
        match event {
            Event::Took { what } => {
                let look = known.look(what);
                let tone = if look.kind == ThingKind::Key { Tone::Notable } else { Tone::Plain };
                let count =
                    if let What::Item { item, .. } = what { known.portions(item) } else { 1 };
                self.told.push(GameEvent::Took { at, figure: look.figure, count });
                self.say(tone, "log.took", &[("name", &look.name)]);
            }
            Event::Gained { item } => {
                self.told.push(GameEvent::Took {
                    at,
                    figure: known.item_figure(item),
                    count: known.portions(item),
                });
                self.say(Tone::Good, "log.gained", &[("name", &known.item_name(item))]);
            }
            Event::NoRoom { item } => {
                let is_at_home = known.is_indoors() && !known.is_besieged();
                let key = if is_at_home { "log.no_room_indoors" } else { "log.no_room" };
                self.say(Tone::Bad, key, &[("name", &known.item_name(item))])
            }
            Event::Withheld => self.say(Tone::Plain, "log.withheld", &[]),
            Event::Dropped { item } => {
                self.say(Tone::Plain, "log.dropped", &[("name", &known.item_name(item))])
            }
            Event::Held { item } => {
                self.say(Tone::Plain, "log.held", &[("name", &item_name(item))])
            }
            Event::Stowed { item } => {
                self.say(Tone::Plain, "log.stowed", &[("name", &item_name(item))])
            }
            Event::Ate { item, healed } => {
                self.told.push(GameEvent::Healed { who: 0, at, health: *healed });
                self.say(Tone::Good, "log.ate", &[("name", &item_name(item)), ("amount", healed)]);
            }
            Event::NearlyBroken { item } => {
                self.say(Tone::Notable, "log.nearly_broken", &[("name", &item_name(item))]);
            }
            Event::Broke { item } => {
                self.told.push(GameEvent::Broke {
                    at,
                    figure: known.item_figure(item),
                    artifact: None,
                });
                self.say(Tone::Bad, "log.broke", &[("name", &item_name(item))]);
            }
            Event::SightedTrap { trap } => {
                let name = content.indefinite(&content.traps[trap].name);
                self.say(Tone::Plain, "log.sighted", &[("name", &name)]);
            }
            Event::ReadSign { branch } => self.write(Tone::Notable, &known.sign_words(*branch)),
            Event::Worked { at, what, left } => {
                let look = known.look(what);
                let key = match (look.kind, left) {
                    (ThingKind::Switch, _) => "log.pulled",
                    (ThingKind::Valve, _) => "log.turned",
                    (_, 0) => "log.lit_last",
                    _ => "log.lit",
                };
                self.told.push(GameEvent::Worked { at: *at, figure: look.figure });
                self.say(Tone::Notable, key, &[("name", &look.name), ("left", left)]);
            }
            Event::Opened { what, tiles, distant } => self.tell_of_opening(what, tiles, *distant),
            _ => {}
        }
    }

    fn tell_of_opening(&mut self, what: &What, tiles: &[crate::grid::Pos], distant: bool) {
        let look = self.known.look(what);
        let key = match look.kind {
            ThingKind::Portcullis => "log.raised",
            ThingKind::Flood => "log.drained",
            ThingKind::Seal => "log.unsealed",
            ThingKind::Shortcut => "log.unbarred",
            ThingKind::Bars => "log.snapped",
            ThingKind::FortGate => "log.groans",
            _ => "log.unlocked",
        };
        let bearing =
            self.known.content.bearing(self.here(), tiles.first().copied().unwrap_or_default());
        self.told.push(GameEvent::GateOpened { tiles: tiles.to_vec(), distant });
        self.say(Tone::Notable, key, &[("name", &look.name), ("where", &bearing)]);
    }
}
