//! Steps and pushes, and what lies in wait on a tile.

use std::collections::VecDeque;

use crate::content::Style;
use crate::content::rule::Trigger;
use crate::game::rules::effects::Scope;
use crate::game::rules::{Cause, Deed, Event, Gait, Refusal, Source, State, What, Who};
use crate::grid::{Dir, Pos};

impl State {
    /// The obvious thing to do to a neighbouring tile.
    pub fn plan_move(&self, to: Pos) -> Result<Deed, Refusal> {
        if self.who_is_at(to).is_some() && self.section.admits(to) {
            return self.plan_perform(self.move_of(Style::Strike).0, to);
        }
        if let Some(opening) = self.plan_open(to) {
            return opening;
        }
        if !self.section.bears(to) {
            return Err(Refusal::Impassable(self.section.layout.terrain_at(to)));
        }
        if self.is_rooted(Who::Player) {
            return Err(Refusal::Rooted);
        }
        Ok(Deed::Step(to))
    }

    pub fn walk(&mut self, to: Pos) {
        match self.dodged_by_stepping(to) {
            Some(attacker) => self.dodge(to, attacker),
            None => self.relocate(Who::Player, to, Gait::Step),
        }
    }

    pub fn is_free(&self, at: Pos) -> bool {
        self.section.bears(at) && self.who_is_at(at).is_none()
    }

    /// The only way that anyone changes tile. Nothing happens unless `to` is free.
    pub fn relocate(&mut self, who: Who, to: Pos, gait: Gait) {
        if !self.is_free(to) {
            return;
        }
        self.emit(Event::Moved { who: self.actor(who), to, gait });
        self.body_mut(who).at = to;
        if who == Who::Player {
            self.look();
            self.pick_up(false);
            self.work_opener();
            self.read_signs();
        } else if self.section.known.sees(to) {
            self.note_creatures();
        }
        self.spring_trap(who);
    }

    /// A creature is hurt by what stops it, and is lost if it goes over an edge. The player never is.
    pub fn push(&mut self, who: Who, dir: Dir, tiles: i32, by: Option<Who>) {
        self.spoil_attack(who);
        let mut to = self.body(who).at;
        let mut left = tiles;
        while left > 0 && self.is_free(to.step(dir)) {
            (to, left) = (to.step(dir), left - 1);
        }
        self.relocate(who, to, Gait::Pushed);
        if left == 0 || who == Who::Player || !self.body(who).is_alive() {
            return;
        }
        let beyond = to.step(dir);
        if self.section.admits(beyond) && !self.section.bears(beyond) {
            self.fall(who, beyond, by);
        } else {
            self.hurt(who, self.content.tuning.fight.slam_damage, by, Cause::Slam);
        }
    }

    /// The nearest ground where a thing can be picked up unharmed.
    pub fn safe_ground_near(&self, origin: Pos) -> Pos {
        let section = &self.section;
        let mut tried = vec![origin];
        let mut queue = VecDeque::from([origin]);
        while let Some(at) = queue.pop_front() {
            if section.bears(at) && !section.things_at(at).any(What::is_hazard) {
                return at;
            }
            for next in at.neighbours() {
                if section.admits(next) && !tried.contains(&next) {
                    tried.push(next);
                    queue.push_back(next);
                }
            }
        }
        self.here()
    }

    fn read_signs(&mut self) {
        let here = self.here();
        for index in 0..self.section.things.len() {
            let thing = &mut self.section.things[index];
            if let What::Sign { branch, read: read @ false } = &mut thing.what
                && here.within(1, thing.at)
            {
                *read = true;
                let branch = *branch;
                self.emit(Event::ReadSign { branch });
            }
        }
    }

    fn spring_trap(&mut self, who: Who) {
        let content = self.content.clone();
        let at = self.body(who).at;
        let sprung = self.section.things.iter_mut().find_map(|thing| match &mut thing.what {
            What::Trap { trap, armed } if thing.at == at && *armed => {
                *armed = content.traps[trap].lasts;
                Some(trap.clone())
            }
            _ => None,
        });
        let Some(trap) = sprung else { return };
        self.emit(Event::Sprung { trap: trap.clone(), by: self.actor(who) });
        let scope = Scope { owner: None, other: Some(who), at };
        self.fire_rules(&content.traps[&trap].rules, Source::Trap(trap), Trigger::SteppedOn, scope);
    }
}
