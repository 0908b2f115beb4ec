//! The `if` of a rule.

use super::{Rulebook, Scope};
use crate::content::rule::{Condition, Fact, Test};
use crate::game::rules::{Activity, Creature, Gear, House, STEADY, Who};
use crate::terrain::Terrain;

impl Rulebook<'_> {
    /// Whether all of `conditions` hold.
    pub fn holds(self, conditions: &[Condition], scope: Scope) -> bool {
        conditions.iter().all(|condition| self.passes(&condition.test, scope) != condition.negated)
    }

    fn passes(self, test: &Test, scope: Scope) -> bool {
        let (state, actors) = (self.state, self.state.actors());
        let body = |party| scope.party(party).map(|who| actors.body(who));
        let times = |trigger| state.tally.of(trigger);
        match *test {
            Test::Is(party, fact) => {
                scope.party(party).is_some_and(|who| self.is_true_of(who, fact, scope))
            }
            Test::Has(party, ref status) => body(party).is_some_and(|body| body.has(status)),
            Test::HealthAtMost(party, most) => body(party).is_some_and(|body| body.health <= most),
            // The tally moves after the rules have fired, so that a preview agrees with its
            // outcome.
            Test::Every(period, trigger) => times(trigger) % period as u32 == period as u32 - 1,
            Test::Count(least, trigger) => times(trigger).saturating_add(1) >= least as u32,
            Test::Did(least, trigger) => times(trigger) >= least as u32,
            Test::Depth(least) => state.depth >= least as u32,
            Test::As(ref origin) => state.origin == *origin,
            Test::In(ref place) => {
                let layout = &state.cave().layout;
                layout.network == *place || layout.destination.as_ref() == Some(place)
            }
            Test::Met(ref monster) => state.sightings.monsters.contains(monster),
            Test::Short => state.route.short,
            Test::Noted(ref note) => state.notes.contains(note),
            Test::Carries(least, ref kind) => {
                let stacks = state.pack.stored().filter(|item| item.kind == *kind);
                stacks.map(|item| i32::from(item.left.get())).sum::<i32>() >= least
            }
            Test::Time(time) => state.content.climate.glow[state.glow_phase()].time == time,
            Test::House(least) => House::next_stage(self.house) >= least as usize,
            Test::Company(least) => state.company.len() >= least as usize,
            Test::Bounty(fact) => state.bounties().fact() == Some(fact),
            Test::With(least, counted) => self.count(counted) >= least as usize,
            Test::StandsIn(party, ref element) => body(party)
                .and_then(|body| state.section.cloud_at(body.at))
                .is_some_and(|cloud| cloud.element == *element),
            Test::Alive(ref monster) => {
                state.section.living_creatures().any(|(_, one)| one.monster == *monster)
            }
            Test::Kind(party, ref monster) => {
                let creature = scope.party(party).and_then(|who| actors.creature(who));
                creature.is_some_and(|creature| creature.monster == *monster)
            }
        }
    }

    fn is_true_of(self, who: Who, fact: Fact, scope: Scope) -> bool {
        let (state, actors) = (self.state, self.state.actors());
        let (at, creature, is_player) =
            (actors.position(who), actors.creature(who), who == Who::Player);
        let stands_on =
            |terrain| state.section.layout.terrain_at(at) == terrain && !actors.is_airborne(who);
        match fact {
            Fact::Unaware => creature.is_some_and(|creature| !creature.is_hunting()),
            Fact::WindingUp => creature.and_then(Creature::windup).is_some(),
            Fact::Unhurt => actors.missing_health(who) == 0,
            Fact::Hunted => is_player && state.section.has_hunter(),
            Fact::BareHanded => is_player && state.pack.worn(Gear::Weapon).is_none(),
            Fact::Adjacent => at.steps_to(scope.at) == 1,
            Fact::Wading => stands_on(Terrain::Shallows),
            Fact::OnGrowth => stands_on(Terrain::Growth),
            Fact::Wounded => actors.is_wounded(who),
            Fact::Recovering => {
                creature.is_some_and(|one| matches!(one.activity, Activity::Recovering(_)))
            }
            Fact::Creature => creature.is_some(),
            Fact::Guardian => {
                creature.is_some_and(|one| state.content.monsters[&one.monster].is_guardian())
            }
            Fact::Flying => actors.is_airborne(who),
            Fact::Hushed => is_player && state.player.power < STEADY,
            Fact::Blazing => is_player && state.player.power > STEADY,
            Fact::Cursed => is_player && !state.artifacts.curses().is_empty(),
        }
    }
}
