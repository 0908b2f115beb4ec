//! The part of the rule language that a zone may use.

use super::problem::Problem;
use crate::content::rule::{Effect, Party, Rule, RuleKind, Target, Test, Trigger};
use crate::content::{Content, Id};
use crate::sheet::ZoneTrigger;

/// The effects that a zone may have. None moves anyone or changes a gate, a key or the terrain, so
/// none can undo the solver's proof.
pub const EFFECTS: [&str; 20] = [
    "hurt", "heal", "tire", "refresh", "afflict", "cure", "give", "gem", "wear", "dent", "mend",
    "patch", "reveal", "lull", "alarm", "summon", "absolve", "teach", "note", "forget",
];
const MOST_EFFECTS: usize = 4;
const LARGEST_NUMBER: i32 = 20;

/// Parses a trigger's rule, and checks that a zone may use it.
pub fn rule_of(content: &Content, trigger: &ZoneTrigger) -> Result<Rule, Problem> {
    let problem = |code, detail: &str| Problem::new(code, None, detail);
    if trigger.rule.trim().is_empty() {
        return Ok(Rule {
            body: RuleKind::When(Trigger::Enters, vec![]),
            conditions: vec![],
            numbers: vec![],
        });
    }
    let rule = Rule::try_from(trigger.rule.clone()).map_err(|fault| problem("bad_rule", &fault))?;
    if !matches!(rule.body, RuleKind::When(Trigger::Enters | Trigger::Leaves, _)) {
        return Err(problem("not_a_boundary", ""));
    }
    if rule.effects().len() > MOST_EFFECTS || rule.numbers.iter().any(|&one| one > LARGEST_NUMBER) {
        return Err(problem("large_rule", &trigger.rule));
    }
    let mut missing = vec![];
    for effect in rule.effects() {
        use Effect::*;
        missing.extend(match effect {
            Afflict(_, id, _) | Cure(_, id) => (!content.statuses.contains_key(id)).then_some(id),
            Give(_, id) => (!content.items.contains_key(id)).then_some(id),
            // A guardian bars the exit, as a gate does.
            Summon(_, id) => match content.monsters.get(id) {
                Some(monster) if monster.is_guardian() => {
                    return Err(problem("summons_a_guardian", ""));
                }
                found => found.is_none().then_some(id),
            },
            Hurt(..) | Heal(..) | Tire(..) | Refresh(..) | Gem(_) | Wear(_) | Dent(_) | Mend(_)
            | Patch(_) | Reveal(_) | Lull(_) | Alarm(_) | Absolve(_) | Teach | Note(_)
            | Forget(_) => None,
            _ => return Err(problem("forbidden_effect", &EFFECTS.join(", "))),
        });
    }
    missing.extend(rule.conditions.iter().filter_map(|condition| match &condition.test {
        Test::Has(_, id) => (!content.statuses.contains_key(id)).then_some(id),
        Test::Kind(_, id) | Test::Alive(id) => (!content.monsters.contains_key(id)).then_some(id),
        Test::Carries(_, id) => (!content.items.contains_key(id)).then_some(id),
        _ => None,
    }));
    match missing.first() {
        Some(id) => Err(problem("unknown_id", id)),
        None => Ok(rule),
    }
}

pub(super) const PLAYER: Target = Target::One(Party::Owner);

/// The health that a status takes from its bearer each turn.
pub(super) fn drain_of(content: &Content, status: &Id) -> i32 {
    let effects = content.statuses[status].rules.iter().flat_map(Rule::effects);
    effects.map(|effect| if let Effect::Hurt(PLAYER, health) = effect { *health } else { 0 }).sum()
}

/// Whether the status takes health, or leaves its bearer helpless.
pub fn is_harmful_status(content: &Content, status: &Id) -> bool {
    content.statuses[status].stuns || drain_of(content, status) > 0
}

pub fn is_harmful_rule(content: &Content, rule: &Rule) -> bool {
    rule.effects().iter().any(|effect| match effect {
        Effect::Hurt(PLAYER, health) => *health > 0,
        Effect::Afflict(PLAYER, status, _) => is_harmful_status(content, status),
        _ => false,
    })
}
