//! Floors that were drawn in the designer, with their zones and readables.

use std::collections::BTreeSet;

use crate::content::rule::Trigger;
use crate::game::rules::State;
use crate::grid::Pos;
use crate::sheet::Writing;

#[derive(Clone, Copy)]
pub struct KnownDungeon<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownDungeon<'a> {
    /// Returns whether the run goes through drawn floors rather than generated caves.
    pub fn is_drawn(self) -> bool {
        self.state.dungeon.is_some()
    }

    pub fn floor_name(self) -> Option<&'a str> {
        self.state.dungeon.as_ref().map(|dungeon| &*dungeon.name)
    }

    pub fn floor_number(self) -> Option<u32> {
        self.state.dungeon.as_ref().map(|dungeon| dungeon.number)
    }

    /// Returns whether entering or leaving the zones that hold a tile would harm the player. It
    /// returns nothing for a tile that has not been seen.
    pub fn harmful_crossings(self, at: Pos) -> BTreeSet<Trigger> {
        let terrain = self.state.section.memory.terrain_at(at);
        let is_ground = terrain.is_some_and(|terrain| !terrain.is_solid());
        let edges = self.state.hazards().harmful_edges().into_iter();
        edges.filter(|edge| is_ground && edge.zone.holds(at)).map(|edge| edge.crossing).collect()
    }

    /// Returns the text of a readable that the player has walked up to.
    pub fn readable_text(self, writing: &'a Writing, at: Pos) -> &'a str {
        self.state.section.text_of(writing, at)
    }
}
