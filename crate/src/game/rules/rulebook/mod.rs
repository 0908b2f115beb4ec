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
use crate::content::rule::{self, Ability, Quantity, Rule, Topic};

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
        self.visit_rules(&self.state.content, owner, Topic::Quantity(quantity), &mut |_, rules| {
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
        self.visit_rules(
            &self.state.content,
            Who::Player,
            Topic::Ability(ability),
            &mut |_, rules| {
                let grants =
                    |rule: &Rule| rule.grants(ability) && self.holds(&rule.conditions, scope);
                is_granted |= rules.iter().any(grants);
            },
        );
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

    /// Goes through the lists of rules in force on `who` that bear on `topic`: those of its nature or
    /// its belongings, then those of its statuses.
    fn visit_rules<'c>(
        self,
        content: &'c Content,
        who: Who,
        topic: Topic,
        visitor: &mut Visitor<'_, 'c>,
    ) {
        let mut visit = |source: &dyn Fn() -> Source, rules: &'c [Rule]| {
            if topic.is_in(rules) {
                visitor(source, rules);
            }
        };
        match who {
            Who::Player => self.visit_players_rules(content, topic, &mut visit),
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

    fn visit_players_rules<'c>(
        self,
        content: &'c Content,
        topic: Topic,
        mut visit: impl FnMut(&dyn Fn() -> Source, &'c [Rule]),
    ) {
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
        if let Some(house) = self.house {
            house.visit_rules(content, topic, |id, rules| {
                visit(&|| Source::Structure(id.clone()), rules)
            });
        }
        for companion in state.company.members() {
            let entry = companion.entry(content);
            let is_in_range = !entry.near || companion.is_at_heel(content, state.here());
            if companion.body.is_alive() && is_in_range {
                visit(&|| Source::Companion(companion.kind.clone()), &entry.rules);
            }
        }
        self.visit_circumstances(content, |rules| visit(&|| Source::Circumstance, rules));
        for item in state.pack.all_worn().values() {
            item.rules(content).for_each(|rules| visit(&|| Source::Item(item.kind.clone()), rules));
        }
    }

    /// Goes through the rules of the player's sets and boons, of the run, and of the place.
    fn visit_circumstances<'c>(self, content: &'c Content, mut visit: impl FnMut(&'c [Rule])) {
        let state = self.state;
        for id in state.artifacts.sets() {
            visit(&content.themes[id].rules);
        }
        for id in state.artifacts.boons() {
            if let Some(boon) = &content.curses[id].boon {
                visit(&boon.rules);
            }
        }
        for id in &state.vows {
            visit(&content.vows[id].rules);
        }
        if state.player.gentle {
            visit(&content.tuning.gentle.rules);
        }
        if state.route.short {
            visit(&content.tuning.short.rules);
        }
        visit(&content.origins[&state.origin].rules);
        if let Some(id) = &state.cave().layout.destination {
            visit(&content.destinations[id].rules);
        }
        if let Some(id) = &state.section.weather {
            visit(&content.climate.weathers[id].rules);
        }
        visit(&content.climate.glow[state.glow_phase()].rules);
    }
}
