//! What a creature does with nobody to hunt: going home, patrolling, scavenging and recovering.

use super::Mind;
use crate::cave::Layout;
use crate::content::rule::Trigger;
use crate::content::{Habit, Pace};
use crate::game::rules::{CorpseEnd, Gait, State, What, Who};
use crate::grid::Pos;

/// How far a scavenger smells a corpse.
const SCENT: i32 = 6;
/// A creature looks no further out of its way than this for a way home.
const DETOUR: i32 = 24;

/// The middle of the nearest other chamber on its side of every gate, other than the first.
pub(in crate::game::rules) fn beat_from(layout: &Layout, home: Pos) -> Option<Pos> {
    let (own, first) = (layout.area(home), layout.area(layout.start));
    let others = layout.areas.iter().filter(|&area| {
        area != own && area != first && (area.region, area.branch) == (own.region, own.branch)
    });
    others.map(|area| area.centre).min_by_key(|centre| centre.distance_squared(home))
}

impl State {
    /// One that cannot move is at home wherever it is.
    pub(super) fn is_home(&self, index: usize) -> bool {
        let creature = &self.section.creatures[index];
        // Something may stand on the end of a patrol, or a trap may lie there.
        let near_enough = i32::from(creature.beat.is_some());
        self.monster(index).pace == Pace::Still
            || creature.body.at.steps_to(creature.home) <= near_enough
    }

    pub(super) fn wander(&mut self, index: usize) {
        let creature = &self.section.creatures[index];
        let (home, is_calm) = (creature.home, creature.mind == Mind::Unaware);
        // A patrol ambles, so that it can be timed and overtaken.
        let dawdles = creature.beat.is_some() && is_calm && self.turn.is_multiple_of(2);
        if !self.is_home(index) && (dawdles || self.stroll(index, home)) {
            return;
        }
        let creature = &mut self.section.creatures[index];
        match &mut creature.beat {
            Some(beat) if is_calm => std::mem::swap(beat, &mut creature.home),
            // With its way home cut off, it settles where it is.
            _ => creature.home = creature.body.at,
        }
        self.recover(index);
    }

    /// A hunter blunders into traps, but one that is calm knows where they are. Returns whether
    /// there is a way to `goal`.
    fn stroll(&mut self, index: usize, goal: Pos) -> bool {
        let who = Who::Creature(index);
        let longest = self.body(who).at.steps_to(goal) + DETOUR;
        let is_safe = |tile: Pos| tile.steps_to(goal) <= longest && !self.is_harmful(who, tile);
        let Some(to) = self.first_step(who, goal, is_safe) else { return false };
        if self.strides(index) > 0 {
            self.relocate(who, to, Gait::Step);
        }
        true
    }

    /// A guardian heals only to the start of the phase that it has reached.
    pub(super) fn recover(&mut self, index: usize) {
        let stamina = self.monster(index).stamina;
        let creature = &mut self.section.creatures[index];
        let most = creature.health_for_phase(&self.content, creature.phase);
        creature.body.health += i32::from(creature.body.health < most);
        creature.body.stamina += i32::from(creature.body.stamina < stamina);
    }

    /// Returns whether this took its turn.
    pub(super) fn scavenge(&mut self, index: usize) -> bool {
        let who = Who::Creature(index);
        let at = self.body(who).at;
        if !self.has_habit(who, Habit::Scavenges) || at.steps_to(self.here()) == 1 {
            return false;
        }
        let corpses =
            self.section.things.iter().filter(|thing| matches!(thing.what, What::Corpse { .. }));
        let nearest = corpses.map(|thing| thing.at).min_by_key(|corpse| corpse.steps_to(at));
        let Some(corpse) =
            nearest.filter(|&corpse| at.within(SCENT, corpse) && corpse != self.here())
        else {
            return false;
        };
        if at.steps_to(corpse) > 1 {
            return self.stroll(index, corpse);
        }
        self.end_corpses(|thing| thing.at == corpse, CorpseEnd::EatenBy(self.actor(who)));
        self.fire(Trigger::Eats, who, None);
        true
    }
}
