//! Who is in the air, and which tiles each actor can enter.

use super::{Actors, Who};
use crate::content::Habit;
use crate::game::rules::{Activity, Awareness};
use crate::grid::Pos;
use crate::sheet::{FloorZone, ZoneKind};
use crate::terrain::Terrain;

impl Actors<'_> {
    pub fn can_fly(self, who: Who) -> bool {
        self.has_habit(who, Habit::Flies) || self.has_status_that(who, |status| status.lifts)
    }

    /// A flying creature comes down while it is idle or helpless, if there is ground under it.
    pub fn is_airborne(self, who: Who) -> bool {
        let is_down = self.creature(who).is_some_and(|creature| {
            let is_idle = matches!(creature.activity, Activity::Recovering(_))
                || matches!(creature.awareness, Awareness::Asleep { .. });
            (is_idle || self.is_stunned(who) || self.is_rooted(who))
                && self.section.layout.terrain_at(creature.body.at).is_walkable()
        });
        self.can_fly(who) && !is_down
    }

    /// Whether `other` is at the player's height, which melee needs.
    pub fn is_level_with_player(self, other: Who) -> bool {
        self.is_airborne(other) == self.is_airborne(Who::Player)
    }

    /// Whether `who` could stand on `at` if nobody else did.
    pub fn can_enter(self, who: Who, at: Pos) -> bool {
        self.ground_suits(who, at) && self.section.admits(at)
    }

    /// Whether `who` can move to `at` now.
    pub fn is_free_for(self, who: Who, at: Pos) -> bool {
        self.can_enter(who, at) && self.who_is_at(at).is_none()
    }

    pub fn can_swap_with_player(self, other: Who) -> bool {
        self.can_enter(Who::Player, self.position(other)) && self.can_enter(other, self.here())
    }

    /// The half of `can_enter` that depends on the mover: flight, swimming and zones.
    pub fn ground_suits(self, who: Who, at: Pos) -> bool {
        let terrain = self.section.layout.terrain_at(at);
        let suits = terrain.is_walkable()
            || self.can_fly(who)
            || terrain == Terrain::Water && self.has_habit(who, Habit::Swims);
        // A companion waits outside a puzzle, where it cannot be in the way.
        let waits = matches!(who, Who::Companion(_)) && self.section.chamber_on(at).is_some();
        suits && !waits && !self.is_out_of_bounds(who, at)
    }

    /// Whether `zone` limits `who`. A creature keeps out of a safe zone, and inside its home zone.
    pub fn is_bound_by(self, who: Who, zone: &FloorZone) -> bool {
        self.creature(who).is_some_and(|creature| match zone.kind {
            ZoneKind::Plain => false,
            // A creature that was drawn inside a safe zone may still walk out of it.
            ZoneKind::Safe => !zone.holds(creature.body.at),
            ZoneKind::Home => zone.holds(creature.home),
        })
    }

    pub fn is_out_of_bounds(self, who: Who, at: Pos) -> bool {
        let is_wrong_side = |zone: &FloorZone| zone.holds(at) == (zone.kind == ZoneKind::Safe);
        self.section.zones.iter().any(|zone| self.is_bound_by(who, zone) && is_wrong_side(zone))
    }
}
