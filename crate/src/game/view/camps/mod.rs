//! The camps whose signs the player has seen.

pub mod narration;

use serde::Serialize;
use tsify::Tsify;

use crate::cave::CampState;
use crate::content::{Content, Figure};
use crate::game::view::gate::SeenCamp;
use crate::game::view::shared::Words;

/// A camp of creatures in a side branch.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct CampView {
    pub name: String,
    pub figure: Figure,
    pub visited: bool,
    pub cleared: bool,
    /// It is the camp that the bounty asks the player to clear.
    pub bounty: bool,
}

pub fn camp_view(content: &Content, camp: &SeenCamp) -> CampView {
    let kind = &content.camps.kinds[camp.kind];
    CampView {
        name: kind.name.clone(),
        figure: kind.figure.clone(),
        visited: camp.state >= CampState::Visited,
        cleared: camp.state == CampState::Cleared,
        bounty: camp.has_bounty,
    }
}

/// Returns what the sign outside a camp says.
pub fn camp_sign_text(content: &Content, camp: &SeenCamp) -> String {
    let kind = &content.camps.kinds[camp.kind];
    let key = if camp.has_bounty { "sign.bounty" } else { "sign.camp" };
    content.say(key, &[("name", &content.indefinite(&kind.name)), ("hint", &kind.sign)])
}
