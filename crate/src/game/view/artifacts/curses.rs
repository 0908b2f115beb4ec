//! The card of each curse, and of the boon that it can become.

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Duration, Figure, Id};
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
    /// How many caves the player must leave, or fights they must win, before the curse lifts.
    pub left: i32,
    /// The same with its unit, such as "2 caves".
    pub lasts: String,
    /// A sentence that says when the curse lifts.
    pub term: String,
    /// What a blessing would turn it into.
    pub boon: Option<BoonView>,
}

/// The good side of a curse. It has the id and the icon of that curse.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct BoonView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

pub fn active_boons(content: &Content, artifacts: KnownArtifacts) -> Vec<BoonView> {
    artifacts.boons().iter().filter_map(|id| boon_view(content, id)).collect()
}

pub(super) fn boon_view(content: &Content, id: &Id) -> Option<BoonView> {
    let curse = &content.curses[id];
    let tint = content.hues["gold"].announce.as_str().into();
    curse.boon.as_ref().map(|boon| BoonView {
        id: id.to_string(),
        name: boon.name.clone(),
        figure: Figure { tint, ..curse.figure.clone() },
        text: rule_text(content, &boon.text, &boon.rules),
    })
}

/// Names `count` of whatever `duration` is counted in, such as "2 caves".
pub(super) fn duration_text(content: &Content, duration: Duration, count: i32) -> String {
    match duration {
        Duration::Caves(_) => content.counted("artifact.caves", count as u32),
        Duration::Fights(_) => content.counted("artifact.fights", count as u32),
    }
}

pub fn active_curses(content: &Content, artifacts: KnownArtifacts) -> Vec<CurseView> {
    artifacts.curses().iter().map(|(id, &left)| curse_view(content, id, left)).collect()
}

pub(super) fn curse_view(content: &Content, id: &Id, left: i32) -> CurseView {
    let curse = &content.curses[id];
    let lasts = duration_text(content, curse.lasts, left);
    CurseView {
        id: id.to_string(),
        name: curse.name.clone(),
        figure: curse.figure.clone(),
        text: rule_text(content, &curse.text, &curse.rules),
        left,
        term: content.say("artifact.curse_lifts", &[("lasts", &lasts)]),
        // On a chip, “fights won” would read as a score.
        lasts: match curse.lasts {
            Duration::Caves(_) => lasts,
            Duration::Fights(_) => content.counted("artifact.fights_left", left as u32),
        },
        boon: boon_view(content, id),
    }
}
