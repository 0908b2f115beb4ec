//! The vows that make a run harder.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure};
use crate::game::view::gate::{KnownDescent, KnownProfile};

/// A vow, which makes a run harder and is sworn when the run begins.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct VowView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// The player has sworn it for this run.
    pub sworn: bool,
}

/// Returns the vows of this run, and all the others too once the player has won a run.
pub fn vow_views(content: &Content, descent: KnownDescent, profile: KnownProfile) -> Vec<VowView> {
    let (has_won, sworn) = (profile.records().wins > 0, descent.vows());
    let shown = content.vows.iter().filter(|(id, _)| has_won || sworn.contains(*id));
    let views = shown.map(|(id, vow)| VowView {
        id: id.to_string(),
        name: vow.name.clone(),
        figure: vow.figure.clone(),
        text: describe(&vow.text, &vow.rules),
        sworn: sworn.contains(id),
    });
    views.collect()
}
