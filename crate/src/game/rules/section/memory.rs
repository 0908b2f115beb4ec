//! What the player sees and remembers. Travel and the view read this, and not the section itself.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Section, Thing, ThingKind};
use crate::cave::{Layout, Site};
use crate::content::Id;
use crate::game::rules::Event;
use crate::grid::{Cell, Grid, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// The player's knowledge of one section.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub terrain: Grid<Option<Terrain>>,
    /// The tiles in sight now.
    pub visible: Grid<bool>,
    /// The tiles that have ever been in sight. One that was only revealed by magic has not.
    pub seen: Grid<bool>,
    /// Copies of things as they were last seen, in the order of their ids.
    pub things: Vec<Thing>,
    #[serde(rename = "lurkers")]
    pub creatures: Vec<RememberedCreature>,
    pub branches_entered: Vec<u8>,
}

/// Where a creature that had not noticed the player was last seen. Without this, travel would go
/// round it, lose sight of it and turn back, for ever.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RememberedCreature {
    pub id: u32,
    pub monster: Id,
    pub at: Pos,
    /// How far away it notices the player at steady power.
    #[serde(rename = "senses")]
    pub notice_range: i32,
}

/// What the player has seen in the whole run, across all sections.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sightings {
    /// The count of open tiles seen. Lamps, curses and the glow go by this and not by turns, so
    /// that taking one's time costs nothing.
    pub ground_seen: u32,
    pub monsters: BTreeSet<Id>,
    /// The depths at which each person has been spoken to.
    #[serde(default)]
    pub people: BTreeMap<Id, BTreeSet<u32>>,
    /// Ids are handed out at first sight, so they say nothing of what is still unseen.
    pub last_visible_id: u32,
}

impl Sightings {
    pub fn next_visible_id(&mut self) -> u32 {
        self.last_visible_id += 1;
        self.last_visible_id
    }
}

impl Cell for Option<Terrain> {
    #[inline]
    fn to_byte(self) -> u8 {
        self.map_or(0, Cell::to_byte)
    }
    fn from_byte(byte: u8) -> Option<Self> {
        if byte == 0 { Some(None) } else { Terrain::from_byte(byte).map(Some) }
    }
}

impl Memory {
    pub(super) fn blank(layout: &Layout) -> Self {
        Self {
            terrain: layout.terrain.filled_like(None),
            visible: layout.terrain.filled_like(false),
            seen: layout.terrain.filled_like(false),
            things: vec![],
            creatures: vec![],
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

    /// The outcrop or pool that the player remembers covering `at`.
    pub fn site_at(&self, at: Pos) -> Option<&Site> {
        self.things.iter().find_map(|thing| thing.kind.site_on(at))
    }

    /// The shut gate, or other thing in the way, that the player remembers on `at`.
    pub fn obstacle_at(&self, at: Pos) -> Option<&ThingKind> {
        self.things_at(at).map(|thing| &thing.kind).find(|kind| kind.blocks_the_way())
    }
}

impl Section {
    /// Puts the whole map in sight for good, as in a waystation or the house.
    pub fn light_up(&mut self) {
        let (terrain, memory) = (&self.layout.terrain, &mut self.memory);
        let is_open = |at| terrain.get(at).is_some_and(|tile| tile != Terrain::Rock);
        for at in terrain.positions().filter(|at| at.disc(1).any(is_open)) {
            memory.terrain[at] = Some(terrain[at]);
            (memory.visible[at], memory.seen[at]) = (true, true);
        }
        self.lit = true;
    }

    /// Works out which tiles the player sees from `origin`. Returns how many open ones are new.
    pub(super) fn look_from(&mut self, origin: Pos, radius: i32) -> u32 {
        let mut in_sight = self.sight_from(origin, radius);
        // From a board all of it is in view, however poor the lamp.
        if let Some(index) = self.chamber_on(origin) {
            let room = self.chambers[index].tiles().flat_map(|at| at.disc(1));
            in_sight.extend(room.filter(|&at| self.layout.terrain.contains(at)));
        }
        let (terrain, memory) = (&self.layout.terrain, &mut self.memory);
        let branch = self.layout.area(origin).branch;
        memory.branches_entered.extend(branch.filter(|one| !memory.branches_entered.contains(one)));
        memory.visible = terrain.filled_like(false);
        let mut new_ground = 0;
        for at in in_sight {
            memory.visible[at] = true;
            let is_new = !std::mem::replace(&mut memory.seen[at], true);
            new_ground += u32::from(is_new && !terrain[at].is_solid());
            memory.terrain[at] = Some(terrain[at]);
        }
        new_ground
    }

    /// Copies the things in sight into memory. Returns those that are seen for the first time.
    pub(super) fn remember_visible_things(&mut self, sightings: &mut Sightings) -> Vec<ThingKind> {
        let Memory { things: copies, visible, .. } = &mut self.memory;
        copy_things(&mut self.things, copies, visible, sightings)
    }

    /// Copies `tiles` and the things on them into memory, whether or not they are in sight.
    /// Returns the things that are new to the player.
    pub(super) fn remember_tiles(
        &mut self,
        tiles: &[Pos],
        sightings: &mut Sightings,
    ) -> Vec<ThingKind> {
        let terrain = &self.layout.terrain;
        let mut chosen = terrain.filled_like(false);
        for &at in tiles.iter().filter(|&&at| terrain.contains(at)) {
            self.memory.terrain[at] = Some(terrain[at]);
            chosen[at] = true;
        }
        copy_things(&mut self.things, &mut self.memory.things, &chosen, sightings)
    }

    /// `in_sight` has the index of each creature in sight, and its notice range unless it is
    /// hunting.
    pub(super) fn remember_creatures(
        &mut self,
        in_sight: &[(usize, Option<i32>)],
        sightings: &mut Sightings,
        events: &mut Vec<Event>,
    ) {
        let Memory { creatures: remembered, visible, .. } = &mut self.memory;
        let outdated: Vec<_> = remembered.extract_if(.., |old| visible[old.at]).collect();
        for &(index, notice_range) in in_sight {
            let creature = &mut self.creatures[index];
            let is_new = creature.visible_id.is_none();
            let id = *creature.visible_id.get_or_insert_with(|| sightings.next_visible_id());
            if is_new {
                sightings.monsters.insert(creature.monster.clone());
                events.push(Event::Sighted { who: creature.as_actor(true) });
            }
            remembered.retain(|old| old.id != id);
            let Some(notice_range) = notice_range else { continue };
            // The range can depend on the player's tile. If the remembered one shrank and grew with
            // each step, travel would swing between two ways for ever, so the widest is kept.
            let (monster, at) = (creature.monster.clone(), creature.body.at);
            let earlier = outdated.iter().filter(|old| (old.id, old.at) == (id, at));
            let notice_range = earlier.map(|old| old.notice_range).fold(notice_range, i32::max);
            remembered.push(RememberedCreature { id, monster, at, notice_range });
        }
    }
}

/// Replaces the `copies` on the `chosen` tiles. Returns the things that had no id until now.
fn copy_things(
    things: &mut [Thing],
    copies: &mut Vec<Thing>,
    chosen: &Grid<bool>,
    sightings: &mut Sightings,
) -> Vec<ThingKind> {
    copies.retain(|copy| !chosen[copy.at]);
    let mut new_things = vec![];
    for thing in things.iter_mut().filter(|thing| chosen[thing.at]) {
        if thing.visible_id.is_none() {
            thing.visible_id = Some(sightings.next_visible_id());
            new_things.push(thing.kind.clone());
        }
        copies.push(thing.clone());
    }
    if !copies.is_sorted_by_key(|copy| copy.visible_id) {
        copies.stable_sort_by_key(|copy| copy.visible_id);
    }
    new_things
}
