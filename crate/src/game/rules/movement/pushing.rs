//! Pushes. A creature is hurt by whatever stops it, as is a creature that it hits, and is lost if it
//! goes over an edge. The player stops short of all harm, since an attack may deal only the damage
//! that it showed.

use crate::content::Habit;
use crate::content::rule::{Ability, Quantity, Trigger};
use crate::game::rules::hazards::Hazards;
use crate::game::rules::{Actors, Cause, Event, Gait, State, Who};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

impl State {
    /// A push spoils an attack, which is all that one of no tiles does. It costs no other turn.
    pub fn push(&mut self, who: Who, dir: Dir, tiles: i32, by: Option<Who>) {
        let is_strong = || by == Some(Who::Player) && self.rulebook().grants(Ability::PushHeavy);
        if tiles > 0 && self.actors().resists_a_push(who, is_strong) {
            return self.actors_mut().announce(who, |who| Event::TooHeavy { who });
        }
        let (to, was_stopped) = end_of_push(self.hazards(), who, dir, tiles);
        if self.actors().creature(who).is_some_and(|one| one.windup().is_some()) {
            self.actors_mut().interrupt(who);
        }
        self.relocate(who, to, Gait::Pushed);
        let Who::Creature(index) = who else { return };
        if !was_stopped || !self.actors().is_alive(who) {
            return;
        }
        let beyond = to.step(dir);
        if would_fall(self.actors(), index, beyond) {
            return self.kill_by_fall(index, beyond, by);
        }
        let tuning = &self.content.tuning.fight;
        let (base, drain) = (tuning.slam_damage, tuning.slam_drain);
        let damage =
            by.map_or(base, |by| self.rulebook().modified(Quantity::Slam, base, by, Some(who)));
        let in_the_way = self.actors().who_is_at(beyond);
        self.hurt(who, damage, by, Cause::Slam);
        self.tire(who, drain);
        if let Some(other @ Who::Creature(_)) = in_the_way {
            self.hurt(other, damage, by, Cause::Slam);
        }
        if let Some(by) = by {
            self.fire(Trigger::Slams, by, Some(who));
        }
    }
}

impl Actors<'_> {
    /// Only the strong can push a heavy creature. A guardian stands firm while it winds up, or a
    /// weapon that pushes would spoil its every attack.
    pub fn resists_a_push(self, who: Who, is_strong: impl FnOnce() -> bool) -> bool {
        let is_braced = matches!(who, Who::Creature(index) if self.monster(index).is_guardian())
            && self.creature(who).is_some_and(|one| one.windup().is_some());
        is_braced || self.has_habit(who, Habit::Heavy) && !is_strong()
    }
}

/// The tile where a push ends, and whether something stopped it short. A creature slides on ice.
fn end_of_push(hazards: Hazards, who: Who, dir: Dir, tiles: i32) -> (Pos, bool) {
    let actors = hazards.actors;
    let is_creature = actors.creature(who).is_some();
    let is_open = |at| actors.is_free_for(who, at) && (is_creature || !hazards.is_harmful(who, at));
    let slides = |at| is_creature && actors.section.layout.terrain_at(at) == Terrain::Ice;
    let (mut to, mut left) = (actors.position(who), tiles);
    while left > 0 && is_open(to.step(dir)) {
        to = to.step(dir);
        left = (left - 1).max(slides(to).into());
    }
    (to, left != 0)
}

/// Whether `at` is a drop, lava or water that the creature cannot cross. A guardian never falls.
fn would_fall(actors: Actors, index: usize, at: Pos) -> bool {
    let who = Who::Creature(index);
    actors.section.admits(at)
        && actors.section.layout.terrain_at(at) != Terrain::Clutter
        && !actors.can_enter(who, at)
        && !actors.is_out_of_bounds(who, at)
        && !actors.monster(index).is_guardian()
}
