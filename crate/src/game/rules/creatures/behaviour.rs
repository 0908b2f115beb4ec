//! A creature's turn. No dice are thrown, so the player can think ahead.

use pathfinding::prelude::astar;

use super::{Doing, Mind};
use crate::content::Pace;
use crate::game::rules::{Gait, State, What, Who};
use crate::grid::Pos;

/// How many steps a creature will go round a neighbour, rather than queue behind it.
const CROWDING: i32 = 5;
/// A hunter looks no further than this for a way to its quarry.
const HUNTING_RANGE: i32 = 14;

impl State {
    pub fn creatures_act(&mut self) {
        for index in 0..self.section.creatures.len() {
            let body = &self.section.creatures[index].body;
            if body.is_alive() && self.is_playing() && self.section.is_unlocked(body.at) {
                self.act(index);
            }
        }
    }

    fn act(&mut self, index: usize) {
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
        let creature = &self.section.creatures[index];
        match creature.mind {
            Mind::Hunting { last_seen, .. } => self.hunt(index, last_seen),
            Mind::Unaware if creature.body.at != creature.home => self.go_home(index),
            _ => {}
        }
    }

    fn hunt(&mut self, index: usize, quarry: Pos) {
        if self.telegraph(index) {
            return;
        }
        for _ in 0..self.strides(index) {
            let at = self.section.creatures[index].body.at;
            if self.could_attack_from(index, at) || !self.section.creatures[index].body.is_alive() {
                return;
            }
            let lines_up = |&to: &Pos| self.is_free(to) && self.could_attack_from(index, to);
            let mut steps = at.neighbours();
            steps.sort_by_key(|step| step.distance_squared(quarry));
            let step = steps
                .into_iter()
                .find(lines_up)
                .or_else(|| self.first_step(at, quarry, |tile| tile.steps_to(at) <= HUNTING_RANGE));
            let Some(to) = step else { return };
            self.relocate(Who::Creature(index), to, Gait::Step);
        }
    }

    /// A hunter blunders into traps. One that is calm knows where they are.
    fn go_home(&mut self, index: usize) {
        let creature = &self.section.creatures[index];
        let is_safe = |tile| !self.section.things_at(tile).any(What::is_hazard);
        if self.strides(index) > 0
            && let Some(to) = self.first_step(creature.body.at, creature.home, is_safe)
        {
            self.relocate(Who::Creature(index), to, Gait::Step);
        }
    }

    fn strides(&self, index: usize) -> u32 {
        match self.monster(index).pace {
            _ if self.is_rooted(Who::Creature(index)) => 0,
            Pace::Still => 0,
            Pace::Slow => self.turn % 2,
            Pace::Steady => 1,
            Pace::Quick => 2,
        }
    }

    fn first_step(&self, from: Pos, goal: Pos, allowed: impl Fn(Pos) -> bool) -> Option<Pos> {
        let cost = |tile| if self.who_is_at(tile).is_some() { CROWDING } else { 1 };
        let onward = |at: &Pos| {
            let open = at
                .neighbours()
                .into_iter()
                .filter(|&tile| self.section.bears(tile) && allowed(tile));
            open.map(|tile| (tile, cost(tile)))
        };
        let (path, _) = astar(&from, onward, |at| at.steps_to(goal), |&at| at == goal)?;
        path.get(1).copied()
    }
}
