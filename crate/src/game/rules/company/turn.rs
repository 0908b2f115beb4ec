//! The companions' turn. It comes before the blows land, so that they can step out from under them.

use super::Companion;
use super::tactics::{Decision, Tactics};
use crate::game::rules::{Cause, Event, Gait, Source, State, Who};

impl State {
    pub(in crate::game::rules) fn company_acts(&mut self) {
        for index in 0..self.company.len() {
            let who = Who::Companion(index);
            self.refresh(who, (!self.section.has_hunter()).into());
            if !self.actors().is_alive(who) || self.actors().is_stunned(who) || !self.is_playing() {
                continue;
            }
            match Tactics::new(index, self.hazards(), self.pathfinder()).choose() {
                Some(Decision::Dodge { to, stamina }) => {
                    self.tire(who, stamina);
                    self.relocate(who, to, Gait::Step);
                }
                Some(Decision::Strike { foe, at }) => {
                    self.actors_mut().announce(who, |who| Event::CompanionStruck { who, at });
                    let kind = self.company[index].kind.clone();
                    let damage =
                        Companion::damage(&self.content, self.rulebook(), &kind, self.depth);
                    self.hurt(foe, damage, Some(who), Cause::Rule(Source::Companion(kind)));
                    self.fire_hit(who, foe);
                }
                Some(Decision::Move { to, gait }) => self.relocate(who, to, gait),
                None => {}
            }
        }
    }
}
