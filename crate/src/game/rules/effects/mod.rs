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
        let rules = self.rules_on(&self.content, owner).flat_map(|(_, rules)| rules);
        let changes =
            rules.filter_map(|rule| rule.change_to(quantity).filter(|_| self.holds(rule, scope)));
        rule::changed(base, changes)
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
        let locked =
            content.moves.iter().filter(|(id, _)| owner == Who::Player && !self.knows_move(id));
        let deeds = locked.map(|(id, locked)| (Source::Move(id.clone()), &locked.unlock[..]));
        let sources: Vec<_> = (self.rules_on(&content, owner).chain(deeds))
            .filter(|(source, rules)| {
                rules.iter().any(waits)
                    && !(trigger == Trigger::TurnEnds && self.is_fresh(owner, source))
            })
            .collect();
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

    /// The rules in force on `who`: its nature or its belongings, then its afflictions.
    fn rules_on<'c>(
        &self,
        content: &'c Content,
        who: Who,
    ) -> impl Iterator<Item = (Source, &'c [Rule])> {
        let (player, creature) = match who {
            Who::Player => (Some(&self.player), None),
            Who::Creature(index) => (None, Some(&self.section.creatures[index])),
            Who::Companion(_) => (None, None),
        };
        let artifacts = (player.into_iter().flat_map(|player| &player.artifacts)).map(|held| {
            (Source::Artifact(held.id.clone()), &content.artifacts[&held.id].rules[..])
        });
        let curses = (player.into_iter().flat_map(|player| player.curses.keys()))
            .map(|id| (Source::Curse(id.clone()), &content.curses[id].rules[..]));
        let house =
            player.and(self.house.as_ref()).into_iter().flat_map(|house| house.rules(content));
        let held = player.into_iter().flat_map(|player| player.worn.values()).flat_map(|item| {
            item.rules(content).map(|rules| (Source::Item(item.kind.clone()), rules))
        });
        let nature = creature.map(|creature| &creature.monster).into_iter();
        let nature =
            nature.map(|id| (Source::Monster(id.clone()), &content.monsters[id].rules[..]));
        let afflictions = (self.body(who).afflictions.iter().map(|one| &one.status))
            .map(|id| (Source::Status(id.clone()), &content.statuses[id].rules[..]));
        let company = self.company.iter().enumerate().filter_map(move |(index, one)| {
            let kind = &content.companions[&one.kind];
            let helps =
                who == Who::Player && one.body.is_alive() && (!kind.near || self.is_at_heel(index));
            let rules = helps
                .then_some(&kind.rules)
                .or((who == Who::Companion(index)).then_some(&kind.blows))?;
            Some((Source::Companion(one.kind.clone()), &rules[..]))
        });
        let climate = player
            .into_iter()
            .flat_map(move |_| self.climate_rules(content))
            .map(|rules| (Source::Circumstance, rules));
        artifacts
            .chain(curses)
            .chain(house)
            .chain(company)
            .chain(climate)
            .chain(held)
            .chain(nature)
            .chain(afflictions)
    }
}
