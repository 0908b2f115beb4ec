//! The last gasps that wait for a fight or for the next cave before they take effect.

use crate::content::{Content, Id};
use crate::game::rules::GaspTiming;
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::{Tag, rule_text};
use crate::game::view::shared::{Slots, Words};

pub fn waiting_gasp_tags(content: &Content, artifacts: KnownArtifacts) -> Vec<Tag> {
    let tags = artifacts.waiting_gasps().iter().enumerate().map(|(index, gasp)| Tag {
        id: format!("last_gasp_{index}"),
        name: content.say("artifact.waiting_gasp", &[]),
        figure: content.artifacts[&gasp.id].figure.clone(),
        turns: None,
    });
    tags.collect()
}

/// Returns a sentence for each waiting gasp, on what it will do and when.
pub fn waiting_gasp_lines(content: &Content, artifacts: KnownArtifacts) -> Vec<String> {
    let lines = artifacts.waiting_gasps().iter().map(|gasp| {
        let artifact = &content.artifacts[&gasp.id];
        let slots: &Slots = &[
            ("name", &artifact.name),
            ("gasp", &rule_text(content, &artifact.gasp_text, &artifact.gasp)),
            ("delay", &delay_text(content, artifacts, &gasp.id, gasp.until)),
        ];
        content.say("artifact.gasp_ahead", slots)
    });
    lines.collect()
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
