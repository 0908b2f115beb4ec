//! The origins that a run can start with.

use serde::Serialize;
use tsify::Tsify;

use crate::content::rule::describe;
use crate::content::{Content, Figure, Id, Origin};
use crate::game::view::gate::KnownProfile;
use crate::game::view::shared::Words;
use crate::stable_sort::StableSort as _;

/// An origin, which is chosen when a run begins.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct OriginView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// Its rule.
    pub text: String,
    /// A sentence on its kit and its first structure.
    pub kit: String,
    /// The deed that would open it, or `null` if it is open.
    pub needs: Option<String>,
}

/// Returns every origin: the first, then those that are open, then the rest.
pub fn origin_views(content: &Content, profile: KnownProfile) -> Vec<OriginView> {
    let profile = profile.with_this_run();
    let view = |(id, origin): (&Id, &Origin)| {
        let deed = origin.opened_by.as_ref().map(|feat| (feat, &content.feats[feat]));
        let undone = deed.filter(|(id, feat)| !profile.has_done(id, feat));
        OriginView {
            id: id.to_string(),
            name: origin.name.clone(),
            figure: origin.figure.clone(),
            text: describe(&origin.text, &origin.rules),
            kit: kit_text(content, origin),
            needs: undone.map(|(_, feat)| describe(&feat.text, &feat.rules)),
        }
    };
    let mut views: Vec<_> = content.origins.iter().map(view).collect();
    views.stable_sort_by_key(|one| (one.id != *content.tuning.player.origin, one.needs.is_some()));
    views
}

fn kit_text(content: &Content, origin: &Origin) -> String {
    let mut names: Vec<String> =
        origin.items.iter().map(|id| content.items[id].name.clone()).collect();
    names.dedup();
    let structure = &content.structures[&origin.structure].name;
    content.say("journal.kit", &[("items", &content.list(&names)), ("structure", structure)])
}
