//! The `if` of a rule.

use super::Scope;
use crate::content::rule::{Fact, Party, Rule, Test};
use crate::game::rules::STEADY;
use crate::game::rules::{Creature, Doing, Gear, State, Who};
use crate::terrain::Terrain;

impl Scope {
    pub(super) fn party(self, party: Party) -> Option<Who> {
        match party {
            Party::Owner => self.owner,
            Party::Other => self.other,
        }
    }
}

impl State {
    pub fn holds(&self, rule: &Rule, scope: Scope) -> bool {
        self.all_hold(&rule.conditions, scope)
    }

    pub fn all_hold(&self, conditions: &[crate::content::rule::Condition], scope: Scope) -> bool {
        conditions.iter().all(|condition| self.passes(&condition.test, scope) != condition.negated)
    }

    fn passes(&self, test: &Test, scope: Scope) -> bool {
        let body = |party| scope.party(party).map(|who| self.body(who));
        match *test {
            Test::Is(party, fact) => {
                scope.party(party).is_some_and(|who| self.is(who, fact, scope))
            }
            Test::Has(party, ref status) => body(party).is_some_and(|body| body.has(status)),
            Test::HealthAtMost(party, most) => body(party).is_some_and(|body| body.health <= most),
            // The tally moves after the rules have fired, so a preview agrees with its outcome.
            Test::Every(period, trigger) => {
                self.count(trigger) % period as u32 == period as u32 - 1
            }
            Test::Count(least, trigger) => self.count(trigger).saturating_add(1) >= least as u32,
            Test::Depth(least) => self.depth >= least as u32,
            Test::Did(least, trigger) => self.count(trigger) >= least as u32,
            Test::Noted(ref note) => self.notes.contains(note),
            Test::Carries(least, ref kind) => {
                self.stores()
                    .filter(|item| item.kind == *kind)
                    .map(|item| i32::from(item.left.get()))
                    .sum::<i32>()
                    >= least
            }
            Test::Time(time) => self.content.climate.glow[self.phase()].time == time,
            Test::House(least) => self.next_stage() >= least as usize,
            Test::Company(least) => self.company.len() >= least as usize,
            Test::Bounty(fact) => self.bounty_fact() == Some(fact),
            Test::Kind(party, ref monster) => scope
                .party(party)
                .and_then(|who| self.creature(who))
                .is_some_and(|one| one.monster == *monster),
        }
    }

    fn is(&self, who: Who, fact: Fact, scope: Scope) -> bool {
        let body = self.body(who);
        let creature = self.creature(who);
        let stands_on =
            |terrain| self.section.layout.terrain_at(body.at) == terrain && !self.is_airborne(who);
        match fact {
            Fact::Unaware => creature.is_some_and(|creature| !creature.is_hunting()),
            Fact::WindingUp => creature.and_then(Creature::windup).is_some(),
            Fact::Unhurt => body.health == self.max_health(who),
            Fact::Hunted => who == Who::Player && self.is_hunted(),
            Fact::BareHanded => who == Who::Player && self.held(Gear::Weapon).is_none(),
            Fact::Adjacent => body.at.steps_to(scope.at) == 1,
            Fact::Wading => stands_on(Terrain::Shallows),
            Fact::OnGrowth => stands_on(Terrain::Growth),
            Fact::Wounded => self.is_wounded(who),
            Fact::Recovering => {
                creature.is_some_and(|one| matches!(one.doing, Doing::Recovering(_)))
            }
            Fact::Creature => creature.is_some(),
            Fact::Flying => self.is_airborne(who),
            Fact::Hushed => who == Who::Player && self.player.power < STEADY,
            Fact::Blazing => who == Who::Player && self.player.power > STEADY,
            Fact::Cursed => who == Who::Player && !self.player.curses.is_empty(),
        }
    }
}
