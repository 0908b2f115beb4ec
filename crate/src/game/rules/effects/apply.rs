//! The `do` of a rule.

use crate::game::rules::Event;
use std::num::NonZeroU16;

use super::Scope;
use crate::content::Id;
use crate::content::rule::{Effect, Party, Target};
use crate::game::rules::{Cause, Gear, Item, Source, State, Who};

const OWNER: Target = Target::One(Party::Owner);

impl State {
    pub(super) fn apply(&mut self, effect: &Effect, source: &Source, scope: Scope) {
        match *effect {
            Effect::Hurt(target, damage) => self.for_each(target, scope, |state, who| {
                let by = scope.owner.filter(|&owner| owner != who);
                state.hurt(who, damage, by, Cause::Rule(source.clone()));
            }),
            Effect::Tire(target, stamina) => {
                self.for_each(target, scope, |state, who| state.tire(who, stamina));
            }
            Effect::Refresh(target, stamina) => {
                self.for_each(target, scope, |state, who| state.refresh(who, stamina));
            }
            Effect::Push(target, tiles) => self.for_each(target, scope, |state, who| {
                // What is hit by a missile is at the middle of it, and goes away from the thrower.
                let at = state.body(who).at;
                let from = scope
                    .owner
                    .filter(|_| at == scope.at && tiles > 0)
                    .map_or(scope.at, |owner| state.body(owner).at);
                let dir = if tiles < 0 { from.facing(at).opposite() } else { from.facing(at) };
                if at != from {
                    state.push(who, dir, tiles.abs(), scope.owner);
                }
            }),
            Effect::Afflict(target, ref status, turns) => {
                self.for_each(target, scope, |state, who| state.afflict(who, status, turns));
            }
            Effect::Cure(target, ref status) => {
                self.for_each(target, scope, |state, who| state.body_mut(who).cure(status));
            }
            Effect::Lull(radius) => self.for_each(Target::Near(radius), scope, Self::lull),
            Effect::Give(count, ref kind) => {
                self.some_of(count, kind).into_iter().for_each(|item| self.give(item))
            }
            Effect::Stock(count, ref kind) => {
                self.some_of(count, kind).into_iter().for_each(|item| self.stock(item))
            }
            Effect::Copy(kind, count) => {
                if let Some((&resource, count)) =
                    self.lore.latest.get(&kind).zip(NonZeroU16::new(count as u16))
                {
                    self.stock(Item::raw(&self.content, &self.geology, resource, count));
                }
            }
            Effect::Assay => self
                .stores()
                .cloned()
                .collect::<Vec<_>>()
                .iter()
                .for_each(|item| self.confirm(item)),
            Effect::Gem(count) => self.find_gems(count as u32),
            Effect::Note(ref note) => _ = self.notes.insert(note.clone()),
            Effect::Forget(ref note) => _ = self.notes.remove(note),
            Effect::Pledge => self.pledge(),
            Effect::Settle => self.settle_bounty(),
            Effect::Reshelve => self.reshelve(),
            Effect::Absolve(tiles) => self.absolve(tiles),
            Effect::Recharge(deeds) => self.recharge(None, deeds as u32),
            Effect::Teach => self.next_lesson().into_iter().for_each(|id| self.learn(&id)),
            Effect::Patch(uses) => {
                self.player
                    .worn
                    .keys()
                    .copied()
                    .collect::<Vec<_>>()
                    .into_iter()
                    .for_each(|gear| self.mend(gear, uses));
            }
            Effect::Splash(ref element, steps) => {
                if let Some(other) = scope.other {
                    self.spill_round(element, self.body(other).at, steps);
                }
            }
            // A creature that bites another does not blunt the player's gear.
            Effect::Wear(_) | Effect::Dent(_)
                if ![scope.owner, scope.other].contains(&Some(Who::Player)) => {}
            Effect::Wear(uses) => self.wear(Gear::Weapon, uses),
            Effect::Mend(uses) => self.mend(Gear::Weapon, uses),
            Effect::Dent(uses) => self.wear(Gear::Shield, uses),
            Effect::Reveal(secret) => self.reveal(secret),
            Effect::Heal(target, health) => {
                self.for_each(target, scope, |state, who| state.heal_creature(who, health))
            }
            Effect::Alarm(radius) => {
                let hunters = |state: &Self| {
                    state.living_creatures().filter(|(_, one)| one.is_hunting()).count()
                };
                let before = hunters(self);
                self.make_noise(scope.at, radius);
                if matches!(source, Source::Attack(_) | Source::Trap(_)) {
                    self.emit(Event::Alarmed { at: scope.at, heard: hunters(self) - before });
                }
            }
            Effect::Summon(count, ref monster) => self.summon(monster, count, scope.at),
            Effect::Spill(ref element, steps) => self.spill_round(element, scope.at, steps),
            Effect::Steal if scope.other == Some(Who::Player) => {
                self.for_each(OWNER, scope, Self::steal)
            }
            Effect::Steal => {}
            Effect::Blink(range) => self.for_each(OWNER, scope, |state, who| match who {
                Who::Player => state.spring_clear(range),
                _ => state.blink(who, range),
            }),
            Effect::Perish => self.for_each(OWNER, scope, |state, who| {
                if let Who::Creature(index) = who {
                    state.die(index, None);
                }
            }),
            Effect::Learn => {
                if let Source::Move(id) = source {
                    self.learn(id);
                }
            }
        }
    }

    pub fn targets(&self, target: Target, scope: Scope) -> Vec<Who> {
        let (centre, radius, spared) = match target {
            Target::One(party) => return scope.party(party).into_iter().collect(),
            Target::Near(radius) => (scope.at, radius, [scope.owner; 2]),
            Target::Kin(radius) => (scope.at, radius, [scope.owner, Some(Who::Player)]),
            Target::Around(radius) => (
                scope.other.map_or(scope.at, |other| self.body(other).at),
                radius,
                [scope.other, Some(Who::Player)],
            ),
        };
        let reached = self.section.sight_from(centre, radius);
        let is_reached = |at| reached.contains(&at) && self.section.is_unlocked(at);
        // Only what has no owner, such as a trap, catches a companion along with the rest.
        let is_spared = |who| {
            spared.contains(&Some(who)) || matches!(who, Who::Companion(_)) && scope.owner.is_some()
        };
        self.everyone().filter(|&who| !is_spared(who) && is_reached(self.body(who).at)).collect()
    }

    fn for_each(&mut self, target: Target, scope: Scope, mut act: impl FnMut(&mut Self, Who)) {
        for who in self.targets(target, scope) {
            if self.body(who).is_alive() {
                act(self, who);
            }
        }
    }

    /// One stack of them, or that many pieces of gear.
    fn some_of(&self, count: i32, kind: &Id) -> Vec<Item> {
        let item = Item::new(&self.content, kind);
        match item.role(&self.content).stack() {
            Some(_) => {
                Vec::from_iter(NonZeroU16::new(count as u16).map(|left| Item { left, ..item }))
            }
            None => vec![item; count as usize],
        }
    }
}
