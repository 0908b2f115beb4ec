//! The `do` of a rule. Each effect is handed to the system that it belongs to.

use std::num::NonZeroU16;

use super::Scope;
use crate::content::rule::{Effect, Party, Target};
use crate::game::rules::{
    Actors, Cause, Event, Gear, Item, Source, State, Who, artifacts, company, descent,
};
use crate::grid::Dir;

const OWNER: Target = Target::One(Party::Owner);

/// One rule as it fires: the entry in content/ that it comes from, and whom it is about.
#[derive(Clone, Copy)]
pub(super) struct Firing<'a> {
    pub source: &'a Source,
    pub scope: Scope,
}

impl Firing<'_> {
    pub fn apply(self, effect: &Effect, state: &mut State) {
        let Self { source, scope } = self;
        let content = &state.content.clone();
        match *effect {
            _ if effect.needs_a_cave() && state.is_between_caves() => {}

            // Effects on actors.
            Effect::Hurt(target, damage) => self.for_each(state, target, |state, who| {
                let by = scope.owner.filter(|&owner| owner != who);
                state.hurt(who, damage, by, Cause::Rule(source.clone()));
            }),
            Effect::Heal(target, health) => self.for_each(state, target, |state, who| {
                state.actors_mut().heal_creature(who, health);
            }),
            Effect::Tire(target, stamina) => {
                self.for_each(state, target, |state, who| state.tire(who, stamina));
            }
            Effect::Refresh(target, stamina) => {
                self.for_each(state, target, |state, who| state.refresh(who, stamina));
            }
            Effect::Push(target, tiles) => self.for_each(state, target, |state, who| {
                if let Some(dir) = push_direction(state.actors(), scope, who, tiles) {
                    // A pull from the side ends abreast of the puller, and does not carry on past.
                    let (at, way) = (state.actors().position(who), dir.offset());
                    let abreast = (scope.at.x - at.x) * way.x + (scope.at.y - at.y) * way.y;
                    let tiles = if tiles < 0 { abreast.min(-tiles) } else { tiles };
                    state.push(who, dir, tiles, scope.owner);
                }
            }),
            Effect::Afflict(target, ref status, turns) => {
                self.for_each(state, target, |state, who| {
                    state.actors_mut().afflict(who, status, turns);
                });
            }
            Effect::Cure(target, ref status) => self.for_each(state, target, |state, who| {
                state.actors_mut().body(who).cure(status);
            }),
            Effect::Lull(target) => self.for_each(state, target, |state, who| {
                state.alarm().lull(who);
            }),
            Effect::Blink(range) => {
                self.for_each(state, OWNER, |state, who| state.blink(who, range));
            }
            Effect::Perish => self.for_each(state, OWNER, |state, who| {
                if let Who::Creature(index) = who {
                    state.kill(index, None);
                }
            }),
            Effect::Steal if scope.other == Some(Who::Player) => {
                self.for_each(state, OWNER, State::steal);
            }
            Effect::Steal => {}
            Effect::Quicken => state.scratch.quickened = true,
            Effect::Serve(health) => descent::serve(state, health),
            Effect::Tend(health) => company::tend(state, health),
            Effect::Recruit => company::recruit(state),

            // Effects on the map.
            Effect::Summon(count, ref monster) => {
                state.summon(monster, count, &state.section.spots_round(scope.at));
            }
            Effect::Plant(count, ref monster) => {
                state.summon(monster, count, &state.actors().spots_to_plant(count));
            }
            Effect::Spill(ref element, steps) => state.spill_round(element, scope.at, steps),
            Effect::Splash(ref element, steps) => {
                if let Some(other) = scope.other {
                    state.spill_round(element, state.actors().position(other), steps);
                }
            }
            Effect::Alarm(radius) => {
                let heard = state.alarm().make_noise(scope.at, radius);
                if matches!(source, Source::Attack(_) | Source::Trap(_)) {
                    state.emit(Event::Alarmed { at: scope.at, heard });
                }
            }
            Effect::Reveal(secret) => state.reveal(secret),

            // Effects on what the player carries.
            Effect::Give(count, ref kind) => {
                Item::several(content, kind, count).into_iter().for_each(|item| state.give(item));
            }
            Effect::Stock(count, ref kind) => {
                Item::several(content, kind, count)
                    .into_iter()
                    .for_each(|item| state.produce(item));
            }
            Effect::Copy(site, count) => {
                let latest = state.resources.last_gathered(site);
                if let Some((resource, count)) = latest.zip(NonZeroU16::new(count as u16)) {
                    state.produce(Item::raw(content, &state.geology, resource, count));
                }
            }
            Effect::Assay => {
                state
                    .pack
                    .stored()
                    .for_each(|item| state.resources.confirm(item, &mut state.events));
            }
            Effect::Gem(count) => state.pack.find_gems(count as u32, &mut state.events),
            // A creature that bites another does not wear the player's gear.
            Effect::Wear(_) | Effect::Dent(_)
                if ![scope.owner, scope.other].contains(&Some(Who::Player)) => {}
            Effect::Wear(uses) => state.wear_down(Gear::Weapon, uses),
            Effect::Dent(uses) => state.wear_down(Gear::Shield, uses),
            Effect::Mend(uses) => state.pack.mend(content, Gear::Weapon, uses),
            Effect::Patch(uses) => state.pack.mend_all(content, uses),
            Effect::Spend(count) => state.pack.lose_gems(count as u32, &mut state.events),
            Effect::Absolve(count) => state.artifacts.shorten_curses(|_| count, &mut state.events),
            Effect::Curse => artifacts::curse_at_random(state),
            Effect::Bless => artifacts::bless(state),
            Effect::Redraw => descent::redraw_offer(state),
            Effect::Recharge(times) => {
                state.artifacts.recharge(content, None, times as u32, &mut state.events);
            }

            // Effects on what the player knows, and on their dealings with people.
            Effect::Survey => {
                let network = state.cave().layout.network.clone();
                for (resource, _) in state.geology.found_in(content, &network) {
                    state.resources.study(&state.geology, &network, resource);
                }
                state.emit(Event::Surveyed);
            }
            Effect::Teach => {
                if let Some(id) = state.player.next_move_to_learn(content) {
                    state.player.learn(content, id, &mut state.events);
                }
            }
            Effect::Learn => {
                if let Source::Move(id) = source {
                    state.player.learn(content, id, &mut state.events);
                }
            }
            Effect::Achieve => {
                if let Source::Feat(id) = source
                    && state.feats.insert(id.clone())
                {
                    state.emit(Event::FeatDone { id: id.clone() });
                }
            }
            Effect::Note(ref note) => _ = state.notes.insert(note.clone()),
            Effect::Forget(ref note) => _ = state.notes.remove(note),
            Effect::Pledge => state.accept_bounty(),
            Effect::Settle => state.settle_bounty(),
            Effect::Reshelve => {
                state.section.reshelve_books(content, &mut state.pack, &mut state.events)
            }
        }
    }

    /// An earlier target's fate can kill a later one, which is then passed over.
    fn for_each(self, state: &mut State, target: Target, mut act: impl FnMut(&mut State, Who)) {
        for who in self.scope.targets(target, state.actors()) {
            if state.actors().is_alive(who) {
                act(state, who);
            }
        }
    }
}

/// A push goes away from where its rule takes place, and a pull (of negative `tiles`) towards it.
fn push_direction(actors: Actors, scope: Scope, who: Who, tiles: i32) -> Option<Dir> {
    let at = actors.position(who);
    // Someone hit by a missile is at the middle of its effect, and goes away from the thrower.
    let thrower = scope.owner.filter(|_| at == scope.at && tiles > 0);
    let from = thrower.map_or(scope.at, |owner| actors.position(owner));
    let away = from.facing(at);
    (at != from).then(|| if tiles < 0 { away.opposite() } else { away })
}
