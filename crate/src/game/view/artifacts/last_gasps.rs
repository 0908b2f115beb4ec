//! The last gasps that are still to take effect, or still in force.

use super::curses::duration_text;
use crate::content::rule::describe;
use crate::content::{Artifact, Content, Id};
use crate::game::rules::GaspTiming;
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::{Tag, rule_text};
use crate::game::view::shared::{Slots, Words, paragraph};

pub fn gasp_tags(content: &Content, artifacts: KnownArtifacts) -> Vec<Tag> {
    let waiting = artifacts.waiting_gasps().iter().map(|gasp| &gasp.id);
    let waiting = waiting.filter(|id| !artifacts.lasting_gasps().contains_key(*id));
    let tags = waiting.chain(artifacts.lasting_gasps().keys()).enumerate().map(|(index, id)| Tag {
        id: format!("last_gasp_{index}"),
        name: content.say("artifact.waiting_gasp", &[]),
        figure: content.artifacts[id].figure.clone(),
        turns: None,
    });
    tags.collect()
}

/// Returns a sentence for each of those gasps, on what it does and when.
pub fn gasp_lines(content: &Content, artifacts: KnownArtifacts) -> Vec<String> {
    let waiting = artifacts.waiting_gasps().iter();
    let waiting =
        waiting.map(|gasp| (&gasp.id, delay_text(content, artifacts, &gasp.id, gasp.until)));
    let lasting = artifacts.lasting_gasps().iter().filter_map(|(id, &left)| {
        Some((id, term_text(content, &content.artifacts[id], Some(left))?))
    });
    let lines = waiting.chain(lasting).map(|(id, when)| {
        let artifact = &content.artifacts[id];
        let slots: &Slots = &[
            ("name", &artifact.name),
            ("gasp", &rule_text(content, &artifact.gasp_text, &artifact.gasp)),
            ("delay", &when),
        ];
        content.say("artifact.gasp_ahead", slots)
    });
    lines.collect()
}

/// Says what a gasp does and for how long, without explaining the statuses that it names.
pub(super) fn gasp_summary(content: &Content, artifact: &Artifact) -> String {
    let text = describe(&artifact.gasp_text, &artifact.gasp);
    paragraph([Some(text), term_text(content, artifact, None)])
}

/// Says how long a lasting gasp has `left`, or with `None` how long it lasts in all.
pub(super) fn term_text(
    content: &Content,
    artifact: &Artifact,
    left: Option<i32>,
) -> Option<String> {
    let lasts = artifact.gasp_lasts?;
    let lasts = duration_text(content, lasts, left.unwrap_or(lasts.count()));
    Some(content.say("artifact.gasp_lasts", &[("lasts", &lasts)]))
}

pub(super) fn delay_text(
    content: &Content,
    artifacts: KnownArtifacts,
    id: &Id,
    until: GaspTiming,
) -> String {
    match until {
        GaspTiming::Arrival => content.say("artifact.waits_for_cave", &[]),
        GaspTiming::Fight => {
            content.counted("artifact.waits_for_fight", artifacts.gasp_reach(id) as u32)
        }
    }
}
