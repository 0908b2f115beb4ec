//! Runs the rule language.

mod apply;
mod conditions;
mod worth;

use super::{Event, Source, State, Who};
use crate::content::Content;
use crate::content::rule::{self, Body, Quantity, Rule, Trigger};
use crate::grid::Pos;

/// How deep rules may set each other off. Past this, they simply do not fire.
const LONGEST_CHAIN: u8 = 4;

type Visitor<'v, 'c> = dyn FnMut(&dyn Fn() -> Source, &'c [Rule]) + 'v;

/// Whom a rule's `self` and `other` mean, and where `near` is measured from. A trap has no `self`.
#[derive(Clone, Copy)]
pub struct Scope {
    pub owner: Option<Who>,
    pub other: Option<Who>,
    pub at: Pos,
}

impl State {
    pub fn scope(&self, owner: Who, other: Option<Who>) -> Scope {
        Scope { owner: Some(owner), other, at: self.body(owner).at }
    }

    /// `base` as the rules on `owner` change it: sums first, then percentages, never below 0.
    /// Previews and outcomes both come through here.
    pub fn modified(&self, quantity: Quantity, base: i32, owner: Who, other: Option<Who>) -> i32 {
        let scope = self.scope(owner, other);
        let mut changes = vec![];
        self.visit_rules(&self.content, owner, &mut |_, rules| {
            changes.extend(
                rules.iter().filter_map(|rule| {
                    rule.change_to(quantity).filter(|_| self.holds(rule, scope))
                }),
            );
        });
        rule::changed(base, changes.into_iter())
    }

    /// `base` as the rules on the player change it.
    pub fn own(&self, quantity: Quantity, base: i32) -> i32 {
        self.modified(quantity, base, Who::Player, None)
    }

    /// Fires every rule on `owner` that waits for `trigger`.
    pub fn fire(&mut self, trigger: Trigger, owner: Who, other: Option<Who>) {
        let content = self.content.clone();
        let scope = self.scope(owner, other);
        let waits = |rule: &Rule| matches!(rule.body, Body::When(when, _) if when == trigger);
        let mut sources = vec![];
        let mut gather = |source: &dyn Fn() -> Source, rules| {
            sources.extend(<[Rule]>::iter(rules).any(waits).then(|| (source(), rules)))
        };
        self.visit_rules(&content, owner, &mut gather);
        for (id, locked) in
            content.moves.iter().filter(|(id, _)| owner == Who::Player && !self.knows_move(id))
        {
            gather(&|| Source::Move(id.clone()), &locked.unlock);
        }
        sources
            .retain(|(source, _)| !(trigger == Trigger::TurnEnds && self.is_fresh(owner, source)));
        for (source, rules) in sources {
            self.fire_rules(rules, source, trigger, scope);
        }
        if owner == Who::Player {
            let count = self.tally.entry(trigger).or_default();
            *count = count.saturating_add(1);
            self.recharge(Some(trigger), 1);
        }
    }

    pub fn fire_rules(&mut self, rules: &[Rule], source: Source, trigger: Trigger, scope: Scope) {
        if self.scratch.chain >= LONGEST_CHAIN {
            return;
        }
        self.scratch.chain += 1;
        for rule in rules {
            if matches!(rule.body, Body::When(when, _) if when == trigger)
                && self.holds(rule, scope)
            {
                if let Source::Artifact(id) = &source
                    && trigger != Trigger::Broken
                {
                    self.emit(Event::ArtifactFired { id: id.clone() });
                }
                for effect in rule.effects() {
                    self.apply(effect, &source, scope);
                }
            }
        }
        self.scratch.chain -= 1;
    }

    fn is_fresh(&self, who: Who, source: &Source) -> bool {
        let Source::Status(status) = source else { return false };
        self.body(who).afflictions.iter().any(|one| one.fresh && one.status == *status)
    }

    /// Goes through the rules in force on `who`: its nature or its belongings, then its afflictions.
    /// This is the hottest path of a turn, so a rule's source is made only if it is asked for.
    fn visit_rules<'c>(&self, content: &'c Content, who: Who, visit: &mut Visitor<'_, 'c>) {
        match who {
            Who::Player => self.visit_players_rules(content, visit),
            Who::Creature(index) => {
                let id = &self.section.creatures[index].monster;
                visit(&|| Source::Monster(id.clone()), &content.monsters[id].rules);
            }
            Who::Companion(index) => {
                let id = &self.company[index].kind;
                visit(&|| Source::Companion(id.clone()), &content.companions[id].blows);
            }
        }
        for id in self.body(who).afflictions.iter().map(|one| &one.status) {
            visit(&|| Source::Status(id.clone()), &content.statuses[id].rules);
        }
    }

    fn visit_players_rules<'c>(&self, content: &'c Content, visit: &mut Visitor<'_, 'c>) {
        for held in &self.player.artifacts {
            visit(&|| Source::Artifact(held.id.clone()), &content.artifacts[&held.id].rules);
        }
        for id in self.player.curses.keys() {
            visit(&|| Source::Curse(id.clone()), &content.curses[id].rules);
        }
        for (id, rules) in self.house.iter().flat_map(|house| house.rules(content)) {
            visit(&|| Source::Structure(id.clone()), rules);
        }
        for (index, one) in self.company.iter().enumerate() {
            let kind = &content.companions[&one.kind];
            if one.body.is_alive() && (!kind.near || self.is_at_heel(index)) {
                visit(&|| Source::Companion(one.kind.clone()), &kind.rules);
            }
        }
        self.vows.iter().for_each(|id| visit(&|| Source::Circumstance, &content.vows[id].rules));
        self.climate_rules(content).for_each(|rules| visit(&|| Source::Circumstance, rules));
        for item in self.player.worn.values() {
            item.rules(content).for_each(|rules| visit(&|| Source::Item(item.kind.clone()), rules));
        }
    }
}
