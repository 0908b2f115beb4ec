//! Moving an actor from one tile to another, and what happens to them where they arrive.

mod escaping;
mod pathfinding;
mod pushing;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub use pathfinding::TILES_SEARCHED;
pub use pathfinding::{FailedSearches, Pathfinder};

use super::{Cause, Event, Gait, Item, Scope, Section, Source, State, Thing, ThingKind, Who};
use crate::content::rule::Trigger;
use crate::grid::Pos;

/// A sign is read from this many tiles away, which keeps it on a phone's screen.
const READING_RANGE: i32 = 3;

impl State {
    /// Moves `who` to `to`, with all that follows from arriving. Nothing happens unless it is free.
    pub fn relocate(&mut self, who: Who, to: Pos, gait: Gait) {
        if self.actors().is_free_for(who, to) {
            self.actors_mut().shift(who, to, gait);
            self.enter_tile(who);
        }
    }

    /// Moves the player one step, changing places with anyone who is there.
    pub(super) fn step_to(&mut self, to: Pos) {
        match self.actors().who_is_at(to) {
            // A companion that cannot take the player's place still gets out of the way.
            Some(Who::Companion(index))
                if !self.actors().can_swap_with_player(Who::Companion(index)) =>
            {
                move_aside(self, to, to);
                self.relocate(Who::Player, to, Gait::Step);
            }
            Some(other) => self.swap_with_player(other),
            None => self.relocate(Who::Player, to, Gait::Step),
        }
    }

    pub(super) fn swap_with_player(&mut self, other: Who) {
        let (here, there) = (self.here(), self.actors().position(other));
        self.actors_mut().shift(other, here, Gait::Pushed);
        self.actors_mut().shift(Who::Player, there, Gait::Step);
        self.enter_tile(Who::Player);
        self.enter_tile(other);
    }

    /// Puts the player on safe ground. Call it when their flight has ended.
    pub(super) fn come_down(&mut self) {
        self.relocate(Who::Player, self.hazards().landing_ground(), Gait::Leap);
    }

    /// Everything that happens to `who` because of the tile that they have just come to.
    fn enter_tile(&mut self, who: Who) {
        let at = self.actors().position(who);
        if who == Who::Player {
            self.touch_curio();
            self.look();
            if self.section.things_at(at).next().is_some() {
                self.pickup().take_in_passing();
            }
            self.work_opener();
            self.section.read_signs_near(self.here(), &mut self.events);
        } else if self.section.memory.sees(at) {
            self.remember_creatures();
        }
        if !self.actors().is_airborne(who) {
            self.spring_trap(at, Some(who));
            if self.actors().creature(who).is_some_and(|creature| creature.body.is_alive()) {
                self.spring_snare(who);
            }
        }
    }

    fn spring_snare(&mut self, victim: Who) {
        let at = self.actors().position(victim);
        let Some(item) = self.section.take_snare(at) else { return };
        self.actors_mut().announce(victim, |who| Event::Snared { who, item: item.clone() });
        let damage = item.damage(&self.content).unwrap_or(0);
        self.hurt(victim, damage, Some(Who::Player), Cause::Rule(Source::Item(item.kind.clone())));
        let scope = Scope { owner: Some(Who::Player), other: Some(victim), at };
        self.fire_item(&item, Trigger::Hits, scope);
    }
}

/// Sends whoever is on `at`, unless it is the player, to the nearest free ground to `refuge`.
pub fn move_aside(state: &mut State, at: Pos, refuge: Pos) {
    if let Some(other) = state.actors().who_is_at(at).filter(|&who| who != Who::Player) {
        let to = state.hazards().free_ground_near(refuge);
        state.actors_mut().shift(other, to, Gait::Pushed);
    }
}

/// A companion at the foot of the ledge gets out of the way.
pub fn drop_over_ledge(state: &mut State, foot: Pos) {
    move_aside(state, foot, foot);
    state.relocate(Who::Player, foot, Gait::Leap);
}

impl Section {
    fn read_signs_near(&mut self, at: Pos, events: &mut Vec<Event>) {
        let is_legible = |sign: Pos| at.within(READING_RANGE, sign) && self.memory.sees(sign);
        for thing in self.things.iter_mut().filter(|thing| is_legible(thing.at)) {
            if let ThingKind::Sign { branch, read: read @ false } = &mut thing.kind {
                *read = true;
                events.push(Event::ReadSign { branch: *branch });
            }
        }
    }

    fn take_snare(&mut self, at: Pos) -> Option<Item> {
        let is_it = |thing: &Thing| thing.at == at && matches!(thing.kind, ThingKind::Snare { .. });
        self.take_thing(is_it)?.items().first().cloned()
    }
}
