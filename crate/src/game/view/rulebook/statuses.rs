//! Statuses, as tags on a body and as sentences.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, StatusThreshold};
use crate::game::rules::Body;
use crate::game::view::shared::{Words, capitalised};

/// A status that lasts more turns than this shows no countdown.
const LONGEST_COUNTDOWN: i32 = 99;

/// A temporary state of the player, a companion or a creature, such as poisoned or winded.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Tag {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// The turns until it ends, or `null` if it has no countdown.
    pub turns: Option<i32>,
}

/// Returns a status's name and effect as one sentence.
pub fn status_text(content: &Content, id: &Id) -> String {
    let status = &content.statuses[id];
    let (name, text) = (capitalised(&status.name), describe(&status.text, &status.rules));
    content.say("examine.status", &[("name", &name), ("text", &text)])
}

/// Returns a sentence on each of `tags`, which must all be statuses.
pub fn tag_lines(content: &Content, tags: &[Tag]) -> Vec<String> {
    tags.iter().map(|tag| status_text(content, &tag.id.as_str().into())).collect()
}

/// Returns a tag for each of a body's afflictions, and then one for how tired it is.
pub fn body_tags(content: &Content, body: &Body, max_stamina: i32) -> Vec<Tag> {
    let countdown = |turns| Some(turns).filter(|&turns| turns <= LONGEST_COUNTDOWN);
    let afflictions =
        body.afflictions.iter().map(|one| status_tag(content, &one.status, countdown(one.turns)));
    let strain = threshold_tag(content, &content.tuning.stamina.strain, body.stamina, max_stamina);
    afflictions.chain(strain.filter(|_| body.stamina > 0)).collect()
}

/// Returns the tag of the lowest threshold that `amount` has fallen to, as a share of `most`.
pub fn threshold_tag(
    content: &Content,
    thresholds: &[StatusThreshold],
    amount: i32,
    most: i32,
) -> Option<Tag> {
    let passed = &thresholds[..thresholds_passed(thresholds, amount, most)];
    passed.last().map(|threshold| status_tag(content, &threshold.status, None))
}

/// Returns how tired a body is, counting from 0 for a fresh one.
pub fn strain_level(content: &Content, body: &Body, max_stamina: i32) -> usize {
    thresholds_passed(&content.tuning.stamina.strain, body.stamina, max_stamina)
}

fn thresholds_passed(thresholds: &[StatusThreshold], amount: i32, most: i32) -> usize {
    thresholds.iter().take_while(|threshold| amount * 100 <= most * threshold.percent).count()
}

fn status_tag(content: &Content, id: &Id, turns: Option<i32>) -> Tag {
    let status = &content.statuses[id];
    Tag { id: id.to_string(), name: status.name.clone(), figure: status.figure.clone(), turns }
}
