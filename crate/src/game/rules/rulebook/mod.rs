//! Runs the rule language of content/. This is the seam through which systems affect each other.
//!
//! A system that needs a number asks a `Rulebook`, and never learns which Artifact, curse or
//! structure changed it. A system in which something happens calls `State::fire`, and the rules
//! that wait for it may then call into any system, by way of `effects.rs`.

mod conditions;
mod counts;
mod effects;
mod firing;
mod scope;
mod tally;
mod usefulness;

pub use scope::Scope;
pub use tally::Tally;

use super::{House, Source, State, Who};
use crate::content::Content;
use crate::content::rule::{self, Ability, Quantity, Rule};

/// Reads the content rules that are in force. Their conditions can test anything, so it holds the
/// whole state, but it hands none of it out.
#[derive(Clone, Copy)]
pub struct Rulebook<'a> {
    state: &'a State,
    house: Option<&'a House>,
}

/// Takes a list of rules, and a function that names where they come from. Visiting is the hottest
/// path of a turn, so the `Source` is made only if it is asked for.
type Visitor<'v, 'c> = dyn FnMut(&dyn Fn() -> Source, &'c [Rule]) + 'v;

impl State {
    pub fn rulebook(&self) -> Rulebook<'_> {
        Rulebook { state: self, house: self.house.as_ref() }
    }
}

impl<'a> Rulebook<'a> {
    /// `base` as the rules on `owner` change it: sums first, then percentages, never below 0.
    /// Previews and outcomes both come through here.
    pub fn modified(self, quantity: Quantity, base: i32, owner: Who, other: Option<Who>) -> i32 {
        let scope = self.state.actors().scope(owner, other);
        let mut changes = vec![];
        self.visit_rules(&self.state.content, owner, &mut |_, rules| {
            for rule in rules {
                if let Some(change) = rule.change_to(quantity)
                    && self.holds(&rule.conditions, scope)
                {
                    changes.extend(std::iter::repeat_n(change, self.times_applied(rule)));
                }
            }
        });
        rule::changed(base, changes.into_iter())
    }

    /// `base` as the rules on the player change it, with nobody else involved.
    pub fn for_player(self, quantity: Quantity, base: i32) -> i32 {
        self.modified(quantity, base, Who::Player, None)
    }

    /// Whether any rule on the player grants `ability` now.
    pub fn grants(self, ability: Ability) -> bool {
        let (scope, mut is_granted) = (self.state.actors().scope(Who::Player, None), false);
        self.visit_rules(&self.state.content, Who::Player, &mut |_, rules| {
            let grants = |rule: &Rule| rule.grants(ability) && self.holds(&rule.conditions, scope);
            is_granted |= rules.iter().any(grants);
        });
        is_granted
    }

    /// Whether the player is in a cave, as against between two or at a waystation.
    pub fn is_in_a_cave(self) -> bool {
        self.state.is_playing() && self.state.cave().waystation.is_none()
    }

    /// The rules as they would be if the player had `house` instead of their own.
    pub fn with_house(self, house: &'a House) -> Self {
        Self { house: Some(house), ..self }
    }

    /// Goes through the rules in force on `who`: its nature or its belongings, then its statuses.
    fn visit_rules<'c>(self, content: &'c Content, who: Who, visit: &mut Visitor<'_, 'c>) {
        match who {
            Who::Player => self.visit_players_rules(content, visit),
            Who::Creature(index) => {
                let id = &self.state.section.creatures[index].monster;
                visit(&|| Source::Monster(id.clone()), &content.monsters[id].rules);
            }
            Who::Companion(index) => {
                let id = &self.state.company[index].kind;
                visit(&|| Source::Companion(id.clone()), &content.companions[id].blows);
            }
        }
        for id in self.state.actors().body(who).afflictions.iter().map(|one| &one.status) {
            visit(&|| Source::Status(id.clone()), &content.statuses[id].rules);
        }
    }

    fn visit_players_rules<'c>(self, content: &'c Content, visit: &mut Visitor<'_, 'c>) {
        let state = self.state;
        for held in state.artifacts.held() {
            visit(&|| Source::Artifact(held.id.clone()), &content.artifacts[&held.id].rules);
        }
        for id in state.artifacts.lasting_gasps().keys() {
            visit(&|| Source::Artifact(id.clone()), &content.artifacts[id].gasp);
        }
        for id in state.artifacts.curses().keys() {
            visit(&|| Source::Curse(id.clone()), &content.curses[id].rules);
        }
        for (id, rules) in self.house.iter().flat_map(|house| house.rules(content)) {
            visit(&|| Source::Structure(id.clone()), rules);
        }
        for companion in state.company.members() {
            let entry = companion.entry(content);
            let is_in_range = !entry.near || companion.is_at_heel(content, state.here());
            if companion.body.is_alive() && is_in_range {
                visit(&|| Source::Companion(companion.kind.clone()), &entry.rules);
            }
        }
        let vows = state.vows.iter().map(|id| &content.vows[id].rules);
        let weather = state.section.weather.iter().map(|id| &content.climate.weathers[id].rules);
        let glow = &content.climate.glow[state.glow_phase()].rules;
        let gentle = state.player.gentle.then_some(&content.tuning.gentle.rules);
        let sets = state.artifacts.sets().iter().map(|id| &content.themes[id].rules);
        let boons = state.artifacts.boons().iter().flat_map(|id| &content.curses[id].boon);
        let gains = sets.chain(boons.map(|boon| &boon.rules));
        let short = state.route.short.then_some(&content.tuning.short.rules);
        let place =
            state.cave().layout.destination.iter().map(|id| &content.destinations[id].rules);
        let of_the_run =
            vows.chain(gentle).chain(short).chain([&content.origins[&state.origin].rules]);
        for rules in gains.chain(of_the_run).chain(place).chain(weather).chain([glow]) {
            visit(&|| Source::Circumstance, rules);
        }
        for item in state.pack.all_worn().values() {
            item.rules(content).for_each(|rules| visit(&|| Source::Item(item.kind.clone()), rules));
        }
    }
}
