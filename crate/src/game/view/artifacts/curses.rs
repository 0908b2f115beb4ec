//! The card of each curse.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure, Id};
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::rule_text;
use crate::game::view::shared::Words;

/// A curse that afflicts the player, or that an Artifact may release.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CurseView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// How many tiles of new ground the player must see before the curse lifts.
    pub left: i32,
    /// A sentence that says when the curse lifts.
    pub term: String,
}

pub fn active_curses(content: &Content, artifacts: KnownArtifacts) -> Vec<CurseView> {
    artifacts.curses().iter().map(|(id, &left)| curse_view(content, id, left)).collect()
}

pub(super) fn curse_view(content: &Content, id: &Id, left: i32) -> CurseView {
    let curse = &content.curses[id];
    let tiles = content.counted("artifact.tiles", left as u32);
    CurseView {
        id: id.to_string(),
        name: curse.name.clone(),
        figure: curse.figure.clone(),
        text: rule_text(content, &curse.text, &curse.rules),
        left,
        term: content.say("artifact.curse_lifts", &[("tiles", &tiles)]),
    }
}
