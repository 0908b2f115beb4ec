//! A companion's turn. It comes before the blows land, so that it can step out from under them.

use super::Order;
use crate::game::rules::{Cause, Event, Gait, Source, State, Who};
use crate::grid::Pos;

impl State {
    pub fn company_acts(&mut self) {
        for index in 0..self.company.len() {
            let who = Who::Companion(index);
            self.refresh(who, (!self.is_hunted()).into());
            if self.body(who).is_alive()
                && !self.is_stunned(who)
                && self.is_playing()
                && !self.get_clear(who)
                && !self.strike_a_hunter(index)
            {
                self.keep_up(index);
            }
        }
    }

    pub fn companion_damage(&self, kind: &crate::content::Id) -> i32 {
        self.content.companions[kind].damage
            + (self.depth / self.content.tuning.company.depths_a_damage) as i32
    }

    fn is_safe_for(&self, who: Who, at: Pos) -> bool {
        self.is_free_for(who, at) && !self.is_harmful(who, at) && self.marked_in(at).is_none()
    }

    /// Returns whether it moved. Stepping out at the last moment takes stamina.
    fn get_clear(&mut self, who: Who) -> bool {
        let (at, stamina) = (self.body(who).at, self.body(who).stamina);
        let cost = match self.marked_in(at) {
            Some(1) => self.content.tuning.company.dodge,
            None if self.harmful_cloud(at, who).is_none() => return false,
            _ => 0,
        };
        let is_better = |&to: &Pos| {
            self.is_free_for(who, to)
                && !self.is_harmful(who, to)
                && self.marked_in(to).is_none_or(|turns| turns > 1)
        };
        let best = at
            .neighbours()
            .into_iter()
            .filter(is_better)
            .min_by_key(|&to| (self.marked_in(to).is_some(), to.distance_squared(self.here())));
        let Some(to) = best.filter(|_| stamina > cost && !self.is_rooted(who)) else {
            return false;
        };
        self.tire(who, cost);
        self.relocate(who, to, Gait::Step);
        true
    }

    /// It leaves alone whatever has not noticed the player, so that it never spoils a theft.
    fn hunters(&self) -> impl Iterator<Item = (Who, Pos)> {
        self.foes().filter(|&(foe, _)| self.creature(foe).is_some_and(|one| one.is_hunting()))
    }

    fn strike_a_hunter(&mut self, index: usize) -> bool {
        let (who, range) = (Who::Companion(index), self.companion_kind(index).range);
        let from = self.body(who).at;
        let reaches = |&(foe, at): &(Who, Pos)| match range {
            1 => from.steps_to(at) == 1 && !self.is_airborne(foe),
            _ => from.within(range, at) && self.section.sight_from(from, range).contains(&at),
        };
        let weakest =
            self.hunters().filter(reaches).min_by_key(|&(foe, at)| (self.body(foe).health, at));
        let Some((foe, at)) = weakest.filter(|_| self.company[index].order != Order::Follow) else {
            return false;
        };
        self.emit(Event::Helped { who: self.actor(who), at });
        let cause = Cause::Rule(Source::Companion(self.company[index].kind.clone()));
        self.hurt(foe, self.companion_damage(&self.company[index].kind), Some(who), cause);
        self.exchange(who, foe);
        true
    }

    fn keep_up(&mut self, index: usize) {
        let (who, here, tuning) =
            (Who::Companion(index), self.here(), &self.content.tuning.company);
        let (at, order) = (self.body(who).at, self.company[index].order);
        if order == Order::Stay || self.is_rooted(who) {
            return;
        } else if at.steps_to(here) > tuning.leash {
            return self.relocate(who, self.free_ground_near(here), Gait::Dash);
        }
        let closes = order == Order::Fight && self.companion_kind(index).range == 1;
        let in_reach = self.hunters().filter(|&(foe, there)| {
            closes && !self.is_airborne(foe) && there.steps_to(here) <= 2 * tuning.heel
        });
        let quarry =
            in_reach.map(|(_, there)| there).min_by_key(|there| (there.steps_to(at), *there));
        let Some(goal) = quarry.or((at.steps_to(here) > tuning.heel).then_some(here)) else {
            return;
        };
        let is_allowed = |tile: Pos| {
            tile == goal || tile.steps_to(here) <= tuning.leash && !self.is_harmful(who, tile)
        };
        if let Some(to) =
            self.first_step(who, goal, is_allowed).filter(|&to| self.is_safe_for(who, to))
        {
            self.relocate(who, to, Gait::Step);
        }
    }
}
