//! One playable map, what is on it, and what the player has seen of it.

mod building;
mod field_of_view;
mod memory;
mod readables;
mod sight;
mod thing;

use std::sync::Arc;

pub use memory::{Memory, Sightings};
use serde::{Deserialize, Serialize};
pub use thing::{Thing, ThingKind};

use super::travel::Backtracking;
use super::{Aim, Chamber, Cloud, Creature, WaystationState};
use crate::cave::{Layout, Region};
use crate::content::Id;
use crate::grid::{Grid, Pos};
use crate::sheet::{FloorZone, ZoneKind};

/// A cave, a waystation or the inside of the house. The rules treat all three alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    /// A forecast's copy of the run shares it, since few turns change it.
    pub layout: Arc<Layout>,
    /// The regions whose locks have been opened.
    pub opened: Vec<Region>,
    /// The puzzle chambers that are still unsolved.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub chambers: Vec<Chamber>,
    /// The locks of the puzzles that the player has come upon.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub puzzles_met: Vec<u8>,
    pub things: Vec<Thing>,
    pub creatures: Vec<Creature>,
    pub clouds: Vec<Cloud>,
    quiet_turns: i32,
    #[serde(rename = "known")]
    pub memory: Memory,
    /// The whole map is always in sight, and none of it counts as new ground.
    pub lit: bool,
    pub weather: Option<Id>,
    /// The player has slept here, which moves the glow on only once in each section.
    pub slept: bool,
    #[serde(rename = "station")]
    pub waystation: Option<WaystationState>,
    #[serde(default)]
    pub zones: Arc<Vec<FloorZone>>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    readables: Arc<Vec<readables::Readable>>,
    #[serde(rename = "pacing", default, skip_serializing_if = "Option::is_none")]
    pub backtracking: Option<Backtracking>,
}

impl Section {
    /// A section with nothing on it, of which nothing has been seen.
    pub fn empty(layout: Layout) -> Self {
        Self {
            memory: Memory::blank(&layout),
            layout: Arc::new(layout),
            opened: vec![Region::Start],
            chambers: vec![],
            puzzles_met: vec![],
            things: vec![],
            creatures: vec![],
            clouds: vec![],
            quiet_turns: 0,
            lit: false,
            weather: None,
            slept: false,
            waystation: None,
            zones: Arc::default(),
            readables: Arc::default(),
            backtracking: None,
        }
    }

    pub fn layout_mut(&mut self) -> &mut Layout {
        Arc::make_mut(&mut self.layout)
    }

    pub fn put(&mut self, at: Pos, kind: ThingKind) {
        self.things.push(Thing { at, kind, visible_id: None });
    }

    /// Removes the first thing that passes `wanted`, and returns it.
    pub fn take_thing(&mut self, wanted: impl Fn(&Thing) -> bool) -> Option<ThingKind> {
        let index = self.things.iter().position(wanted)?;
        Some(self.things.remove(index).kind)
    }

    pub fn things_at(&self, at: Pos) -> impl Iterator<Item = &ThingKind> {
        self.things.iter().filter(move |thing| thing.at == at).map(|thing| &thing.kind)
    }

    pub fn things_at_mut(&mut self, at: Pos) -> impl Iterator<Item = &mut ThingKind> {
        self.things.iter_mut().filter(move |thing| thing.at == at).map(|thing| &mut thing.kind)
    }

    pub fn cloud_at(&self, at: Pos) -> Option<&Cloud> {
        self.clouds.iter().find(|cloud| cloud.at == at)
    }

    /// The one check that every kind of movement passes, so that none can bypass a lock.
    pub fn admits(&self, at: Pos) -> bool {
        self.is_open_ground(at) && !self.things_at(at).any(ThingKind::blocks_the_way)
    }

    /// Whether `at` would admit someone if no thing stood on it.
    pub fn is_open_ground(&self, at: Pos) -> bool {
        !self.layout.terrain_at(at).is_solid() && self.is_unlocked(at)
    }

    pub fn is_unlocked(&self, at: Pos) -> bool {
        self.opened.contains(&self.layout.area(at).region)
    }

    /// Whether `at` admits someone who can neither fly nor swim.
    pub fn can_stand_on(&self, at: Pos) -> bool {
        self.layout.terrain_at(at).is_walkable() && self.admits(at)
    }

    /// The tiles that can be walked to from the start, with the gates as they are now. Grilles
    /// count as open, since the levers can always be worked. A board counts as shut, since it changes.
    pub fn reachable_on_foot(&self) -> Grid<bool> {
        let mut walkable = self.layout.terrain.map(|terrain| terrain.is_walkable());
        let shuts =
            |kind: &ThingKind| kind.blocks_the_way() && !matches!(kind, ThingKind::Grille { .. });
        for thing in self.things.iter().filter(|thing| shuts(&thing.kind)) {
            walkable[thing.at] = false;
        }
        let mut reached = walkable.filled_like(false);
        let mut edge = vec![self.layout.start];
        while let Some(at) = edge.pop() {
            if walkable.get(at) == Some(true) && !std::mem::replace(&mut reached[at], true) {
                edge.extend(at.neighbours());
            }
        }
        self.chambers.iter().flat_map(Chamber::tiles).for_each(|at| reached[at] = false);
        reached
    }

    pub fn is_in_a_safe_zone(&self, at: Pos) -> bool {
        self.zones.iter().any(|zone| zone.kind == ZoneKind::Safe && zone.holds(at))
    }

    /// Whether going from `from` to `to` enters or leaves any zone.
    pub fn crosses_a_zone(&self, from: Pos, to: Pos) -> bool {
        self.zones.iter().any(|zone| zone.crossing(Some(from), to).is_some())
    }

    /// Each creature that is alive, with its index.
    pub fn living_creatures(&self) -> impl Iterator<Item = (usize, &Creature)> {
        self.creatures.iter().enumerate().filter(|(_, creature)| creature.body.is_alive())
    }

    pub fn creatures_in_sight(&self) -> impl Iterator<Item = (usize, &Creature)> {
        self.living_creatures().filter(|(_, creature)| self.memory.sees(creature.body.at))
    }

    pub fn creature_in_sight_at(&self, at: Pos) -> Option<&Creature> {
        self.creatures_in_sight().map(|(_, creature)| creature).find(|one| one.body.at == at)
    }

    /// Whether any creature is hunting the player, which is what it means for a fight to be on.
    pub fn has_hunter(&self) -> bool {
        self.living_creatures().any(|(_, creature)| creature.is_hunting())
    }

    /// How many turns the present fight has gone with no damage dealt. Hunters give up a quiet one.
    pub fn quiet_turns(&self) -> i32 {
        self.quiet_turns
    }

    /// Call it when the fight moves on: someone is hurt, a blow is blocked or a hunter joins.
    pub fn reset_quiet_turns(&mut self) {
        self.quiet_turns = 0;
    }

    pub fn count_quiet_turn(&mut self) {
        self.quiet_turns = if self.has_hunter() { self.quiet_turns + 1 } else { 0 };
    }

    /// The turns until a blow lands on `at`, if one has marked it.
    pub fn turns_until_hit(&self, at: Pos) -> Option<i32> {
        let windups = self.living_creatures().filter_map(|(_, creature)| creature.windup());
        windups
            .filter(|windup| matches!(&windup.aim, Aim::Tiles(tiles) if tiles.contains(&at)))
            .map(|windup| windup.turns)
            .min()
    }
}
