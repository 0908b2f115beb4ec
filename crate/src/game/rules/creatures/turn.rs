//! A creature's turn: it looks for the player, and then sleeps, scavenges, hunts or goes home.

use super::{Awareness, Creature};
use crate::cave::Lock;
use crate::content::rule::Trigger;
use crate::game::rules::movement::FailedSearches;
use crate::game::rules::stealth::Perception;
use crate::game::rules::{CorpseEnd, Event, Gait, Section, State, Who};
use crate::grid::Pos;

impl State {
    /// Gives a turn to each creature on the player's side of the gates.
    pub(in crate::game::rules) fn creatures_act(&mut self) {
        let failed = &mut FailedSearches::default();
        for index in 0..self.section.creatures.len() {
            let body = &self.section.creatures[index].body;
            if body.is_alive() && self.is_playing() && self.section.is_unlocked(body.at) {
                CreatureTurn { index, who: Who::Creature(index), failed }.play(self);
            }
        }
    }
}

struct CreatureTurn<'a> {
    index: usize,
    who: Who,
    failed: &'a mut FailedSearches,
}

impl CreatureTurn<'_> {
    fn play(mut self, state: &mut State) {
        let Self { index, who, .. } = self;
        if state.section.creatures[index].stay_busy() || state.actors().is_stunned(who) {
            return;
        }
        state.section.creatures[index].awareness = match state.stealth().perceive(index) {
            Perception::Notices => {
                state.alarm().raise(index);
                state.section.creatures[index].awareness
            }
            Perception::GivesUp(awareness) => {
                state.actors_mut().announce(who, |who| Event::GaveUp { who });
                state.remember_at_home(index);
                awareness
            }
            Perception::Becomes(awareness) => awareness,
        };
        let is_awaited = state.section.recall_keeper(index, state.here());
        let awareness = state.section.creatures[index].awareness;
        match awareness {
            Awareness::Asleep { .. } => state.section.creatures[index].rest(&state.content),
            _ if self.scavenge(state) => {}
            Awareness::Hunting { last_seen, .. } => self.hunt(state, last_seen),
            Awareness::Unaware | Awareness::Returning => self.go_home(state),
        }
        // A keeper that cannot get back to its post is heard, so that Explore goes to it instead.
        let Creature { home, body, .. } = &state.section.creatures[index];
        if is_awaited && *home == body.at {
            let heard_at = body.at;
            state.glimpse_creatures(|at| at == heard_at);
        }
    }

    fn hunt(&mut self, state: &mut State, quarry: Pos) {
        self.swallow_prize(state);
        let (index, tactics) = (self.index, state.creature_tactics(self.index));
        let speed = tactics.speed();
        // A fleeing creature that is cornered fights.
        if tactics.is_fleeing() && state.back_off(index, speed) {
            return;
        }
        if self.telegraph(state) {
            return;
        }
        if state.creature_tactics(index).wants_distance() {
            state.back_off(index, speed);
            return;
        }
        for _ in 0..speed {
            let Some(to) = state.creature_tactics(index).approach(quarry, self.failed) else {
                break;
            };
            state.relocate(self.who, to, Gait::Step);
        }
        // It telegraphs on the turn that it arrives, so that waiting for it earns no free blow.
        if state.section.creatures[index].is_ready_to_attack() {
            self.telegraph(state);
        }
    }

    /// Begins an attack if one would reach, and returns whether it did.
    fn telegraph(&self, state: &mut State) -> bool {
        let Some((windup, target)) = state.attack_planner().choose(self.index) else {
            return false;
        };
        windup.begin(state.actors_mut(), self.index, target);
        true
    }

    /// A hunter uses up its prize at once, so only a player who comes on it unawares can have that.
    fn swallow_prize(&self, state: &mut State) {
        if let Some(item) = state.section.creatures[self.index].prize.take() {
            state.actors_mut().announce(self.who, |who| Event::PrizeSwallowed { who, item });
        }
    }

    fn go_home(&self, state: &mut State) {
        let creature = &state.section.creatures[self.index];
        let home = creature.home;
        if !creature.is_home(&state.content)
            && (state.creature_tactics(self.index).pauses_on_patrol() || self.walk_to(state, home))
        {
            return;
        }
        let creature = &mut state.section.creatures[self.index];
        creature.stop_walking();
        creature.rest(&state.content);
    }

    /// Returns whether this took the creature's turn.
    fn scavenge(&self, state: &mut State) -> bool {
        let Some(corpse) = state.creature_tactics(self.index).corpse_to_eat() else { return false };
        if state.actors().position(self.who).steps_to(corpse) > 1 {
            return self.walk_to(state, corpse);
        }
        let end = CorpseEnd::EatenBy(state.actors().actor(self.who));
        state.section.destroy_corpses_at(corpse, &end, &mut state.events);
        state.fire(Trigger::Eats, self.who, None);
        true
    }

    /// Takes one step towards `goal`, and returns whether there is a way to it.
    fn walk_to(&self, state: &mut State, goal: Pos) -> bool {
        let tactics = state.creature_tactics(self.index);
        let Some(to) = tactics.safe_step_to(goal) else { return false };
        if tactics.speed() > 0 {
            state.relocate(self.who, to, Gait::Step);
        }
        true
    }
}

impl Section {
    /// A keeper must not keep its door shut for good. One that is out of sight comes back when the
    /// player waits at its post, as Explore does, and none sleeps where it cannot be walked to.
    /// Returns whether the player is waiting for it.
    fn recall_keeper(&mut self, index: usize, player_at: Pos) -> bool {
        let creature = &mut self.creatures[index];
        let Some(lock) = creature.key else { return false };
        let post = self.layout.locks.get(usize::from(lock)).and_then(Lock::keeper_post);
        let at = creature.body.at;
        let is_awaited = post == Some(player_at) && !creature.is_hunting() && !self.memory.sees(at);
        if is_awaited {
            (creature.home, creature.awareness) = (player_at, Awareness::Returning);
        } else if matches!(creature.awareness, Awareness::Asleep { .. })
            && !self.layout.terrain_at(at).is_walkable()
        {
            creature.awareness = Awareness::Returning;
        }
        is_awaited
    }
}
