//! Describes a list of rules together with the statuses that they grant, so that a card shows its
//! whole effect.

use super::statuses::status_text;
use crate::content::rule::{Rule, describe, statuses_granted};
use crate::content::{Content, Id};
use crate::stable_sort::StableSort as _;

/// Fills in `text` from `rules`, and appends an explanation of each status that they grant.
pub fn rule_text(content: &Content, text: &str, rules: &[Rule]) -> String {
    rule_text_after(content, &[], text, rules)
}

/// Does the same as [`rule_text`], but leaves out the statuses that the text of the `earlier` rules
/// has already explained.
pub fn rule_text_after(content: &Content, earlier: &[Rule], text: &str, rules: &[Rule]) -> String {
    // The name of a status that stuns says enough.
    let needs_explaining = |id: &&Id| {
        !content.statuses[*id].stuns && statuses_granted(earlier).all(|explained| explained != *id)
    };
    let mut statuses: Vec<&Id> = statuses_granted(rules).filter(needs_explaining).collect();
    statuses.stable_sort_by(Ord::cmp);
    statuses.dedup();
    statuses.into_iter().fold(describe(text, rules), |text, status| {
        format!("{text} {}", status_text(content, status))
    })
}
