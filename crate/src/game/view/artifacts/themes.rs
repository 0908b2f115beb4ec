//! Themes, and how near the player is to the full set of each.

use std::cmp::Reverse;

use serde::Serialize;
use tsify::Tsify;

use crate::content::{Content, Figure, Id};
use crate::game::view::gate::KnownArtifacts;
use crate::game::view::rulebook::rule_text;
use crate::stable_sort::StableSort as _;

/// A way of playing that several Artifacts and structures share.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct ThemeView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    /// What the full set does.
    pub text: String,
    /// How many of the player's Artifacts and structures have it. The set is full at `needed`.
    pub count: usize,
    pub needed: usize,
}

/// Returns the themes of which the player has anything, the fullest first.
pub fn held_themes(content: &Content, artifacts: KnownArtifacts) -> Vec<ThemeView> {
    let held = content.themes.keys().filter(|id| artifacts.theme_count(id) > 0);
    let mut themes: Vec<_> = held.map(|id| theme_view(content, artifacts, id)).collect();
    themes.stable_sort_by_key(|theme| Reverse(theme.count));
    themes
}

pub fn theme_view(content: &Content, artifacts: KnownArtifacts, id: &Id) -> ThemeView {
    let theme = &content.themes[id];
    ThemeView {
        id: id.to_string(),
        name: theme.name.clone(),
        figure: theme.figure.clone(),
        text: rule_text(content, &theme.text, &theme.rules),
        count: artifacts.theme_count(id),
        needed: content.tuning.artifacts.set,
    }
}
