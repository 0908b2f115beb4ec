//! A creature's turn. No dice are thrown, so the player can think ahead.

use crate::stable_sort::StableSort as _;

use super::pathing::Approaches;
use super::{Doing, Mind};
use crate::cave::Lock;
use crate::content::{Habit, Pace};
use crate::game::rules::{Gait, State, Who};
use crate::grid::Pos;

/// One that keeps away backs off from anything this near.
const TOO_CLOSE: i32 = 2;

impl State {
    pub fn creatures_act(&mut self) {
        let approaches = &mut Approaches::default();
        for index in 0..self.section.creatures.len() {
            let body = &self.section.creatures[index].body;
            if body.is_alive() && self.is_playing() && self.section.is_unlocked(body.at) {
                self.act(index, approaches);
            }
        }
    }

    fn act(&mut self, index: usize, approaches: &mut Approaches) {
        let doing = &mut self.section.creatures[index].doing;
        match *doing {
            Doing::WindingUp(_) => return,
            Doing::Recovering(turns) => {
                *doing = if turns > 1 { Doing::Recovering(turns - 1) } else { Doing::Nothing };
                return;
            }
            Doing::Nothing => {}
        }
        if self.is_stunned(Who::Creature(index)) || self.perceive(index) {
            return;
        }
        self.recall_keeper(index);
        let mind = self.section.creatures[index].mind;
        match mind {
            Mind::Asleep { .. } => self.recover(index),
            _ if self.scavenge(index) => {}
            Mind::Hunting { last_seen, .. } => self.hunt(index, last_seen, approaches),
            Mind::Unaware | Mind::Returning => self.wander(index),
        }
    }

    /// A keeper must not keep its door shut for good. One that is out of sight comes back when the
    /// player waits at its post, as Explore does, and none sleeps where it cannot be walked to.
    fn recall_keeper(&mut self, index: usize) {
        let (here, section) = (self.here(), &mut self.section);
        let creature = &mut section.creatures[index];
        let Some(lock) = creature.key else { return };
        let post = section.layout.locks.get(usize::from(lock)).and_then(Lock::keeper_post);
        let at = creature.body.at;
        if post == Some(here) && !creature.is_hunting() && !section.known.sees(at) {
            (creature.home, creature.mind) = (here, Mind::Returning);
        } else if matches!(creature.mind, Mind::Asleep { .. })
            && !section.layout.terrain_at(at).is_walkable()
        {
            creature.mind = Mind::Returning;
        }
    }

    fn hunt(&mut self, index: usize, quarry: Pos, approaches: &mut Approaches) {
        let who = Who::Creature(index);
        let strides = self.strides(index);
        // One that is cornered fights.
        if self.is_fleeing(index) && self.back_off(index, strides) || self.telegraph(index) {
            return;
        }
        let is_crowded = self.body(who).at.steps_to(self.here()) <= TOO_CLOSE;
        if is_crowded && self.has_habit(who, Habit::KeepsAway) && !self.has_an_attack_ready(index) {
            self.back_off(index, strides);
            return;
        }
        for _ in 0..strides {
            let at = self.body(who).at;
            if self.could_attack_from(index, at)
                || !self.body(who).is_alive()
                || self.is_rooted(who)
            {
                return;
            }
            let lines_up = |&to: &Pos| {
                self.is_free_for(who, to)
                    && self.harmful_cloud(to, who).is_none()
                    && self.could_attack_from(index, to)
            };
            let mut steps = at.neighbours();
            steps.stable_sort_by_key(|step| step.distance_squared(quarry));
            let step = steps
                .into_iter()
                .find(lines_up)
                .or_else(|| self.hunting_step(who, quarry, approaches));
            let Some(to) = step else { return };
            self.relocate(who, to, Gait::Step);
        }
    }

    pub fn is_fleeing(&self, index: usize) -> bool {
        let (who, creature) = (Who::Creature(index), &self.section.creatures[index]);
        let has_had_enough = self.has_habit(who, Habit::Flees) && self.is_wounded(who);
        creature.is_hunting()
            && (has_had_enough
                || self.suffers(who, |status| status.routs)
                || !creature.stolen.is_empty())
    }

    /// Returns whether it got any further from the player.
    pub fn back_off(&mut self, index: usize, steps: u32) -> bool {
        let (who, here) = (Who::Creature(index), self.here());
        let start = self.body(who).at;
        for _ in 0..steps {
            let at = self.body(who).at;
            let ways_on =
                |to: Pos| to.neighbours().iter().filter(|&&next| self.can_enter(who, next)).count();
            let away = (at.neighbours().into_iter())
                .filter(|&to| to.steps_to(here) > at.steps_to(here) && self.is_free_for(who, to))
                .max_by_key(|&to| (ways_on(to).min(3), to.distance_squared(here)));
            if let Some(to) = away.filter(|_| self.body(who).is_alive() && !self.is_rooted(who)) {
                self.relocate(who, to, Gait::Step);
            }
        }
        self.body(who).at != start
    }

    pub(super) fn strides(&self, index: usize) -> u32 {
        match self.monster(index).pace {
            _ if self.is_rooted(Who::Creature(index)) => 0,
            Pace::Still => 0,
            Pace::Slow => self.turn % 2,
            Pace::Steady => 1,
            Pace::Quick => 2,
        }
    }
}
