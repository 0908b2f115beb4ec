//! The `when` of a rule: finding the rules that wait for a trigger, and carrying them out.

use super::effects::Firing;
use super::{Rulebook, Scope};
use crate::content::Content;
use crate::content::rule::{Rule, Topic, Trigger};
use crate::game::rules::{Event, Item, Source, State, Who};

/// How deep rules may set each other off. Past this depth they do not fire, so no loop is endless.
const DEEPEST_CHAIN: u8 = 4;

impl State {
    /// Reports that `trigger` has happened to `owner`, and fires each of its rules that waits for
    /// that.
    pub fn fire(&mut self, trigger: Trigger, owner: Who, other: Option<Who>) {
        let content = self.content.clone();
        let scope = self.actors().scope(owner, other);
        let waiting = self.rulebook().waiting_for(&content, trigger, owner);
        // What runs out here still fires once more, and what is gained here is not counted down.
        if matches!(trigger, Trigger::Wins | Trigger::ComesHome) {
            self.artifacts.count_down(&content, trigger, &mut self.events);
        }
        for (source, rules) in waiting {
            self.fire_rules(rules, source, trigger, scope);
        }
        if owner == Who::Player {
            self.tally.set(trigger, self.tally.of(trigger).saturating_add(1));
            self.artifacts.recharge(&content, Some(trigger), 1, &mut self.events);
        }
    }

    /// Fires those of `rules` that wait for `trigger`. It is for rules that no actor carries, such
    /// as an attack's or a trap's.
    pub(in crate::game::rules) fn fire_rules(
        &mut self,
        rules: &[Rule],
        source: Source,
        trigger: Trigger,
        scope: Scope,
    ) {
        if self.scratch.rule_depth >= DEEPEST_CHAIN {
            return;
        }
        self.scratch.rule_depth += 1;
        for rule in rules.iter().filter(|rule| rule.waits_for(trigger)) {
            if !self.rulebook().holds(&rule.conditions, scope) {
                continue;
            }
            if let Source::Artifact(id) = &source
                && trigger != Trigger::Broken
            {
                self.emit(Event::ArtifactFired { id: id.clone() });
            }
            for effect in rule.effects() {
                Firing { source: &source, scope }.apply(effect, self);
            }
        }
        self.scratch.rule_depth -= 1;
    }

    /// Fires the rules of an item that has just been used up, and so is no longer carried.
    pub(in crate::game::rules) fn fire_item(
        &mut self,
        item: &Item,
        trigger: Trigger,
        scope: Scope,
    ) {
        let content = self.content.clone();
        for rules in item.rules(&content) {
            self.fire_rules(rules, Source::Item(item.kind.clone()), trigger, scope);
        }
    }
}

impl Rulebook<'_> {
    /// The lists of rules on `owner` in which some rule waits for `trigger`.
    fn waiting_for(
        self,
        content: &Content,
        trigger: Trigger,
        owner: Who,
    ) -> Vec<(Source, &[Rule])> {
        let (topic, mut lists) = (Topic::Trigger(trigger), vec![]);
        self.visit_rules(content, owner, topic, &mut |source, rules| lists.push((source(), rules)));
        if owner == Who::Player {
            for (id, locked) in self.state.player.locked_moves(content) {
                if topic.is_in(&locked.unlock) {
                    lists.push((Source::Move(id.clone()), &locked.unlock));
                }
            }
            for (id, feat) in &content.feats {
                if !self.state.practice && topic.is_in(&feat.rules) {
                    lists.push((Source::Feat(id.clone()), &feat.rules));
                }
            }
        }
        // A status does not tick at the end of the turn in which it was gained.
        lists.retain(|(source, _)| !(trigger == Trigger::TurnEnds && self.is_fresh(owner, source)));
        lists
    }

    fn is_fresh(self, who: Who, source: &Source) -> bool {
        let Source::Status(status) = source else { return false };
        let mut afflictions = self.state.actors().body(who).afflictions.iter();
        afflictions.any(|one| one.fresh && one.status == *status)
    }
}
