//! What a content rule can make a creature do besides hit: steal, summon and plant.

use std::ops::RangeInclusive;

use super::{Activity, Awareness, Creature};
use crate::content::{Content, Id};
use crate::game::rules::{Actors, Event, Section, State, Who};
use crate::grid::Pos;
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

/// How far from their summoner the summoned may appear.
const SUMMONING_RADIUS: i32 = 2;
/// How many steps from the player the planted appear, where there is room.
const PLANTING_STEPS: RangeInclusive<i32> = 3..=5;

impl State {
    pub(in crate::game::rules) fn steal(&mut self, thief: Who) {
        if thief == Who::Player {
            return;
        }
        let Some(item) = self.pack.take_for_thief(&self.content) else { return };
        let mut actors = self.actors_mut();
        actors.announce(thief, |by| Event::Stolen { by, item: item.clone() });
        if let Some(creature) = actors.creature(thief) {
            creature.stolen.push(item);
        }
    }

    /// The summoned take the first of `spots` that are clear. They arrive hunting, and lose their
    /// first turn.
    pub(in crate::game::rules) fn summon(&mut self, monster: &Id, count: i32, spots: &[Pos]) {
        for _ in 0..count {
            let is_clear = |&&at: &&Pos| {
                self.section.can_stand_on(at) && self.actors().who_is_at(at).is_none()
            };
            let Some(&at) = spots.iter().find(is_clear) else { return };
            if !self.section.has_room_to_summon(&self.content) {
                return;
            }
            self.section.creatures.push(Creature {
                summoned: true,
                awareness: Awareness::hunting(&self.content, self.here()),
                activity: Activity::Recovering(1),
                ..Creature::new(&self.content, monster, at, self.depth)
            });
        }
        self.remember_creatures();
    }
}

impl Actors<'_> {
    /// What is planted is there to be reached, so it is put where the player can see it and walk to.
    pub fn spots_to_plant(self, count: i32) -> Vec<Pos> {
        self.scattered_spots(self.here(), PLANTING_STEPS, Terrain::Growth, count as usize)
    }
}

impl Section {
    /// The tiles on which a summoner on `origin` may put creatures, the nearest first.
    pub fn spots_round(&self, origin: Pos) -> Vec<Pos> {
        let mut spots = self.sight_from(origin, SUMMONING_RADIUS);
        spots.stable_sort_by_key(|&spot| (spot.distance_squared(origin), spot));
        spots
    }

    pub fn has_room_to_summon(&self, content: &Content) -> bool {
        let summoned = self.living_creatures().filter(|(_, creature)| creature.summoned);
        summoned.count() < content.tuning.creatures.most_summoned
    }
}
