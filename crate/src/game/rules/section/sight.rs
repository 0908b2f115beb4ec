//! Keeping the player's memory up to date, and reporting what they see for the first time.

use super::memory::RememberedCreature;
use super::{Section, ThingKind};
use crate::cave::Site;
use crate::content::rule::Secret;
use crate::game::rules::{Creature, Event, State};
use crate::grid::Pos;
use crate::terrain::Terrain;

impl State {
    /// Works out the field of view afresh. Call it when the player has moved, or a gate has.
    pub fn look(&mut self) {
        if !self.section.lit {
            let radius = self.player.sight_radius(&self.content, self.rulebook());
            self.sightings.ground_seen += self.section.look_from(self.here(), radius);
        }
        self.update_memory();
    }

    /// Brings memory up to date with the things and creatures in the present field of view.
    pub fn update_memory(&mut self) {
        let new_things = self.section.remember_visible_things(&mut self.sightings);
        self.report_new_things(new_things);
        self.remember_creatures();
    }

    pub(in crate::game::rules) fn remember_creatures(&mut self) {
        self.glimpse_creatures(|_| false);
    }

    /// Remembers the creatures in sight, and those on tiles that pass `is_glimpsed` as well.
    pub(in crate::game::rules) fn glimpse_creatures(&mut self, is_glimpsed: impl Fn(Pos) -> bool) {
        let (stealth, section) = (self.stealth(), &self.section);
        let seen = (section.living_creatures())
            .filter(|(_, one)| section.memory.sees(one.body.at) || is_glimpsed(one.body.at))
            .map(|(index, one)| {
                (index, (!one.is_hunting()).then(|| stealth.steady_notice_range(index)))
            });
        let seen: Vec<_> = seen.collect();
        self.section.remember_creatures(&seen, &mut self.sightings, &mut self.events);
    }

    /// A hunter that the player has seen and shaken off is remembered where they first found it, so
    /// that Explore does not lead them straight back to it.
    pub(in crate::game::rules) fn remember_at_home(&mut self, index: usize) {
        let notice_range = self.stealth().steady_notice_range(index);
        let Section { creatures, memory, .. } = &mut self.section;
        let Creature { visible_id: Some(id), home: at, ref monster, .. } = creatures[index] else {
            return;
        };
        if memory.terrain_at(at).is_some() {
            memory.creatures.retain(|old| old.id != id);
            let monster = monster.clone();
            memory.creatures.push(RememberedCreature { id, monster, at, notice_range });
        }
    }

    /// Puts `tiles` and what lies on them on the player's map, without their being in sight.
    pub(in crate::game::rules) fn add_to_map(&mut self, tiles: &[Pos]) {
        let new_things = self.section.remember_tiles(tiles, &mut self.sightings);
        self.report_new_things(new_things);
    }

    /// It is always the cave that is revealed, even to someone inside the house.
    pub fn reveal(&mut self, secret: Secret) {
        let swap_with_outside = |state: &mut Self| {
            if let Some(outside) = &mut state.outside {
                std::mem::swap(&mut state.section, &mut outside.section);
            }
        };
        swap_with_outside(self);
        self.add_to_map(&tiles_that_show(&self.section, secret));
        swap_with_outside(self);
    }

    fn report_new_things(&mut self, things: Vec<ThingKind>) {
        for thing in things.clone() {
            match thing {
                ThingKind::Exit if self.section.waystation.is_none() && self.outside.is_none() => {
                    self.emit(Event::SightedExit)
                }
                ThingKind::Way(heading)
                    if self
                        .section
                        .layout
                        .ways
                        .first()
                        .is_some_and(|way| way.heading == heading) =>
                {
                    self.emit(Event::SightedWays)
                }
                ThingKind::Trap { trap, armed: true } => {
                    // A map of the cave may show a dozen at once.
                    let sighted = Event::SightedTrap { trap };
                    if !self.events.contains(&sighted) {
                        self.emit(sighted);
                    }
                }
                gate @ (ThingKind::Gate { open: false, .. }
                | ThingKind::Bars { open: false, .. }) => {
                    // A flooded passage is several tiles of one gate, which may be seen one by one.
                    let known = self.section.memory.things.iter().filter(|one| one.kind == gate);
                    let is_new = known.count() <= things.iter().filter(|&one| *one == gate).count()
                        || matches!(gate, ThingKind::Bars { .. });
                    let sighted = Event::SightedGate { gate };
                    if is_new && !self.events.contains(&sighted) {
                        self.emit(sighted);
                    }
                }
                ThingKind::Site(site) => {
                    self.resources.glimpse(&self.section.layout.network, &site);
                    if self.section.memory.sees(site.at) {
                        let is_a_choice = self.gatherer().plan(&site).is_ok()
                            && !self.section.has_passed_by_the_like_of(&site);
                        self.emit(Event::SightedSite { site, is_a_choice });
                    }
                }
                _ => {}
            }
        }
    }
}

impl Section {
    /// Whether the player knows of another site with the same resource, and has left some in it.
    fn has_passed_by_the_like_of(&self, site: &Site) -> bool {
        self.memory.things.iter().any(|thing| {
            matches!(&thing.kind, ThingKind::Site(other)
                if other.resource == site.resource && other.at != site.at && !other.hauls.is_empty())
        })
    }
}

fn tiles_that_show(section: &Section, secret: Secret) -> Vec<Pos> {
    use ThingKind::{BoneKey, FloodValve, Item, Key, Opener, Site};
    let holding = |wanted: fn(&ThingKind) -> bool| {
        section.things.iter().filter(move |thing| wanted(&thing.kind)).map(|thing| thing.at)
    };
    let layout = &section.layout;
    match secret {
        Secret::Items => holding(|kind| matches!(kind, Item { .. })).collect(),
        Secret::Sites => {
            holding(|kind| matches!(kind, Site(_))).flat_map(|at| at.disc(1)).collect()
        }
        Secret::Openers => {
            holding(|kind| matches!(kind, Key { .. } | BoneKey | Opener { .. } | FloodValve { .. }))
                .collect()
        }
        Secret::Map => (layout.terrain.positions())
            .filter(|at| at.disc(1).any(|near| layout.terrain_at(near) != Terrain::Rock))
            .collect(),
    }
}
