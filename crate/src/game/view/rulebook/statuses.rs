//! Statuses, as tags on a body and as sentences.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure, Id};
use crate::game::rules::Body;
use crate::game::view::shared::{Words, capitalised};

/// A status that lasts more turns than this shows no countdown.
const LONGEST_COUNTDOWN: i32 = 99;

/// A temporary state of the player, a companion or a creature, such as poisoned.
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

/// Returns a tag for each of a body's afflictions.
pub fn body_tags(content: &Content, body: &Body) -> Vec<Tag> {
    let tags = body.afflictions.iter().map(|one| {
        let status = &content.statuses[&one.status];
        Tag {
            id: one.status.to_string(),
            name: status.name.clone(),
            figure: status.figure.clone(),
            turns: Some(one.turns).filter(|&turns| turns <= LONGEST_COUNTDOWN),
        }
    });
    tags.collect()
}

/// Returns how tired a body is, counting from 0 for a fresh one.
pub fn strain_level(content: &Content, body: &Body, max_stamina: i32) -> usize {
    let percents = content.tuning.stamina.strain.iter();
    percents.take_while(|&percent| body.stamina * 100 <= max_stamina * percent).count()
}
