//! Questions that the rest of the game asks of parsed rules.

use super::{Ability, Change, Effect, Id, Quantity, Rule, RuleKind, Trigger};
use crate::content::template;

impl Rule {
    #[inline]
    pub fn waits_for(&self, trigger: Trigger) -> bool {
        matches!(self.body, RuleKind::When(when, _) if when == trigger)
    }

    #[inline]
    pub fn change_to(&self, quantity: Quantity) -> Option<Change> {
        match self.body {
            RuleKind::Modify(changed, change, _) if changed == quantity => Some(change),
            _ => None,
        }
    }

    #[inline]
    pub fn grants(&self, ability: Ability) -> bool {
        matches!(self.body, RuleKind::Grant(granted) if granted == ability)
    }

    /// The same rule, with only the effects that pass `is_kept`.
    pub fn with_effects(mut self, is_kept: impl Fn(&Effect) -> bool) -> Self {
        if let RuleKind::When(_, effects) = &mut self.body {
            effects.retain(is_kept);
        }
        self
    }

    pub fn effects(&self) -> &[Effect] {
        match &self.body {
            RuleKind::When(_, effects) => effects,
            RuleKind::Modify(..) | RuleKind::Grant(_) => &[],
        }
    }
}

/// Returns `text` with `{1}`, `{2}` and so on replaced by the numbers of `rules`, so that the words
/// cannot drift from the effect.
pub fn describe(text: &str, rules: &[Rule]) -> String {
    template::fill(text, |slot| {
        let place = slot.parse::<usize>().ok()?.checked_sub(1)?;
        rules.iter().flat_map(|rule| &rule.numbers).nth(place)
    })
}

/// The statuses that `rules` put on anyone.
pub fn statuses_granted(rules: &[Rule]) -> impl Iterator<Item = &Id> {
    rules.iter().flat_map(Rule::effects).filter_map(|effect| match effect {
        Effect::Afflict(_, status, _) => Some(status),
        _ => None,
    })
}

/// Applies `changes` to `base`: first the sums, then the percentages. The result is never below 0.
pub fn changed(base: i32, changes: impl Iterator<Item = Change>) -> i32 {
    // The cap keeps a long run of percentages from overflowing.
    const LARGEST: i32 = 9_999;
    let (sum, percent) = changes.fold((base, 100), |(sum, percent), change| match change {
        Change::Add(amount) => (sum + amount, percent),
        Change::Percent(share) => (sum, (percent * share / 100).min(LARGEST)),
    });
    (sum.clamp(0, LARGEST) * percent / 100).min(LARGEST)
}
