//! What the player sees and remembers of a section. Travel and the view read only this.

use crate::stable_sort::StableSort as _;
use serde::{Deserialize, Serialize};

use super::{Event, Mind, State, Thing, What, Who};
use crate::cave::Layout;
use crate::content::rule::{Quantity, Secret};
use crate::grid::{Cell, Grid, Pos};
use crate::terrain::Terrain;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knowledge {
    pub terrain: Grid<Option<Terrain>>,
    pub visible: Grid<bool>,
    /// What has been in sight, as against only put on the map.
    pub seen: Grid<bool>,
    /// Copies as last seen, in the order of their ids.
    pub things: Vec<Thing>,
    pub lurkers: Vec<Lurker>,
    pub branches_entered: Vec<u8>,
}

/// Where a creature that had not noticed the player was last seen. Without this memory, travel
/// would skirt it, lose sight of it and turn back, for ever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lurker {
    pub id: u32,
    pub monster: crate::content::Id,
    pub at: Pos,
    /// At steady power.
    pub senses: i32,
}

impl Cell for Option<Terrain> {
    fn to_byte(self) -> u8 {
        self.map_or(0, Cell::to_byte)
    }
    fn from_byte(byte: u8) -> Option<Self> {
        if byte == 0 { Some(None) } else { Terrain::from_byte(byte).map(Some) }
    }
}

impl Knowledge {
    pub fn of_nothing(layout: &Layout) -> Self {
        let (terrain, visible) =
            (layout.terrain.filled_like(None), layout.terrain.filled_like(false));
        Self {
            terrain,
            seen: visible.clone(),
            visible,
            things: vec![],
            lurkers: vec![],
            branches_entered: vec![],
        }
    }

    pub fn sees(&self, at: Pos) -> bool {
        self.visible.get(at) == Some(true)
    }

    pub fn terrain_at(&self, at: Pos) -> Option<Terrain> {
        self.terrain.get(at).flatten()
    }

    pub fn things_at(&self, at: Pos) -> impl Iterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.at == at)
    }
}

impl State {
    pub fn sight(&self) -> i32 {
        if self.player.asleep {
            return 0;
        }
        let tuning = &self.content.tuning;
        let base = tuning.player.sight + self.when_hushed(tuning.power.sight_at_least);
        self.modified(Quantity::Sight, base, Who::Player, None).max(2)
    }

    /// Call when the player has moved, or a gate has.
    pub fn look(&mut self) {
        if self.section.lit {
            return self.take_note();
        }
        let seen = self.section.sight_from(self.here(), self.sight());
        let branch = self.section.layout.area(self.here()).branch;
        let section = &mut self.section;
        let entered = &mut section.known.branches_entered;
        entered.extend(branch.filter(|branch| !entered.contains(branch)));
        section.known.visible = section.layout.terrain.filled_like(false);
        for at in seen {
            section.known.visible[at] = true;
            let is_new = !std::mem::replace(&mut section.known.seen[at], true);
            self.ground_seen += u32::from(is_new && !section.layout.terrain[at].is_solid());
            section.known.terrain[at] = Some(section.layout.terrain[at]);
        }
        self.take_note();
    }

    /// Brings memory up to date with what is in sight.
    pub fn take_note(&mut self) {
        let Knowledge { things, visible, .. } = &mut self.section.known;
        things.retain(|thing| !visible[thing.at]);
        self.remember_things(|state, thing| state.section.known.sees(thing.at));
        self.note_creatures();
    }

    /// Puts `tiles` and what lies on them on the map, without their being in sight.
    pub fn chart(&mut self, tiles: &[Pos]) {
        let section = &mut self.section;
        let mut charted = section.layout.terrain.filled_like(false);
        for &at in tiles.iter().filter(|&&at| section.layout.terrain.contains(at)) {
            section.known.terrain[at] = Some(section.layout.terrain[at]);
            charted[at] = true;
        }
        section.known.things.retain(|thing| !charted[thing.at]);
        self.remember_things(|_, thing| charted[thing.at]);
    }

    /// It is the cave that is revealed, even to someone inside the pack.
    pub fn reveal(&mut self, secret: Secret) {
        let change_places = |state: &mut Self| {
            state
                .outside
                .iter_mut()
                .for_each(|outside| std::mem::swap(&mut state.section, &mut outside.section));
        };
        change_places(self);
        self.reveal_here(secret);
        change_places(self);
    }

    fn reveal_here(&mut self, secret: Secret) {
        let layout = &self.section.layout;
        let holding = |wanted: fn(&What) -> bool| -> Vec<Pos> {
            let things = self.section.things.iter();
            things.filter(|thing| wanted(&thing.what)).map(|thing| thing.at).collect()
        };
        let tiles = match secret {
            Secret::Items => holding(|what| matches!(what, What::Item { .. })),
            Secret::Sites => holding(|what| matches!(what, What::Site(_)))
                .into_iter()
                .flat_map(|at| at.disc(1))
                .collect(),
            Secret::Openers => holding(|what| {
                matches!(what, What::Key { .. } | What::BoneKey | What::Opener { .. })
            }),
            Secret::Map => (layout.terrain.positions())
                .filter(|at| at.disc(1).any(|near| layout.terrain_at(near) != Terrain::Rock))
                .collect(),
        };
        self.chart(&tiles);
    }

    fn remember_things(&mut self, wanted: impl Fn(&Self, &Thing) -> bool) {
        for index in 0..self.section.things.len() {
            if !wanted(self, &self.section.things[index]) {
                continue;
            }
            if self.section.things[index].seen_as.is_none() {
                self.section.things[index].seen_as = Some(self.next_visible_id());
                match self.section.things[index].what.clone() {
                    What::Trap { trap, armed: true } => self.emit(Event::SightedTrap { trap }),
                    What::Site(site) => self.glimpse(site),
                    _ => {}
                }
            }
            self.section.known.things.push(self.section.things[index].clone());
        }
        let known = &mut self.section.known.things;
        if !known.is_sorted_by_key(|thing| thing.seen_as) {
            known.stable_sort_by_key(|thing| thing.seen_as);
        }
    }

    pub fn note_creatures(&mut self) {
        let Knowledge { lurkers, visible, .. } = &mut self.section.known;
        let refreshed: Vec<Lurker> = lurkers.extract_if(.., |lurker| visible[lurker.at]).collect();
        for index in 0..self.section.creatures.len() {
            let creature = &self.section.creatures[index];
            let at = creature.body.at;
            if !creature.body.is_alive() || !self.section.known.sees(at) {
                continue;
            }
            let id = creature.seen_as.unwrap_or_else(|| self.first_sight(index));
            self.section.known.lurkers.retain(|lurker| lurker.id != id);
            if !matches!(self.section.creatures[index].mind, Mind::Hunting { .. }) {
                // The range can depend on the tile that the player is on. Were it to shrink and grow with
                // each step, travel would swing between two ways for ever.
                let widest = refreshed
                    .iter()
                    .filter(|old| (old.id, old.at) == (id, at))
                    .map(|old| old.senses);
                let senses = widest.fold(self.steady_senses(index), i32::max);
                self.section.known.lurkers.push(Lurker {
                    id,
                    monster: self.section.creatures[index].monster.clone(),
                    at,
                    senses,
                });
            }
        }
    }

    fn first_sight(&mut self, index: usize) -> u32 {
        let id = self.next_visible_id();
        self.section.creatures[index].seen_as = Some(id);
        self.monsters_met.insert(self.section.creatures[index].monster.clone());
        self.emit(Event::Sighted { who: self.actor(Who::Creature(index)) });
        id
    }

    pub fn next_visible_id(&mut self) -> u32 {
        self.last_visible_id += 1;
        self.last_visible_id
    }
}
