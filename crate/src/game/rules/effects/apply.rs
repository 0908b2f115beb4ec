//! The `do` of a rule.

use std::num::NonZeroU16;

use super::Scope;
use crate::content::Id;
use crate::content::rule::{Effect, Target};
use crate::game::rules::{Cause, Hand, Item, Source, State, Who};

impl State {
    pub(super) fn apply(&mut self, effect: &Effect, source: &Source, scope: Scope) {
        match *effect {
            Effect::Hurt(target, damage) => self.to_each(target, scope, |state, who| {
                let by = scope.owner.filter(|&owner| owner != who);
                state.hurt(who, damage, by, Cause::Rule(source.clone()));
            }),
            Effect::Tire(target, stamina) => {
                self.to_each(target, scope, |state, who| state.tire(who, stamina));
            }
            Effect::Refresh(target, stamina) => {
                self.to_each(target, scope, |state, who| state.refresh(who, stamina));
            }
            Effect::Push(target, tiles) => self.to_each(target, scope, |state, who| {
                let away = scope.at.facing(state.body(who).at);
                let dir = if tiles < 0 { away.opposite() } else { away };
                state.push(who, dir, tiles.abs(), scope.owner);
            }),
            Effect::Afflict(target, ref status, turns) => {
                self.to_each(target, scope, |state, who| state.afflict(who, status, turns));
            }
            Effect::Cure(target, ref status) => {
                self.to_each(target, scope, |state, who| state.body_mut(who).cure(status));
            }
            Effect::Lull(radius) => self.to_each(Target::Near(radius), scope, Self::lull),
            Effect::Give(count, ref kind) => self.give_some(count, kind),
            Effect::Wear(uses) => self.wear(Hand::Weapon, uses),
            Effect::Mend(uses) => self.mend(uses),
            Effect::Reveal(secret) => self.reveal(secret),
        }
    }

    fn to_each(&mut self, target: Target, scope: Scope, mut act: impl FnMut(&mut Self, Who)) {
        let targets: Vec<Who> = match target {
            Target::One(party) => scope.party(party).into_iter().collect(),
            Target::Near(radius) => {
                let reached = self.section.sight_from(scope.at, radius);
                let is_reached = |at| reached.contains(&at) && self.section.is_unlocked(at);
                (self.everyone())
                    .filter(|&who| Some(who) != scope.owner && is_reached(self.body(who).at))
                    .collect()
            }
        };
        for who in targets {
            if self.body(who).is_alive() {
                act(self, who);
            }
        }
    }

    fn give_some(&mut self, count: i32, kind: &Id) {
        let stack = self.content.items[kind].role.stack();
        let mut owed = count as u16;
        while let Some(wanted) = NonZeroU16::new(owed) {
            let mut item = Item::new(&self.content, kind);
            let given = stack.map_or(NonZeroU16::MIN, |limit| wanted.min(limit));
            if stack.is_some() {
                item.left = given;
            }
            owed -= given.get();
            self.give(item);
        }
    }
}
