//! Chooses what a person says, from what they remember of the player.

use crate::content::{Content, Id, Past, Saying};
use crate::game::view::shared::fill;
use crate::profile::Profile;

/// Returns the first of `sayings` that suits this visit and the player's past.
pub(super) fn speech(
    content: &Content,
    person: &Id,
    sayings: Vec<&Saying>,
    profile: &Profile,
) -> Option<String> {
    let visits = profile.visits.get(person).copied().unwrap_or(1);
    let last = sayings.iter().filter_map(|saying| saying.visit).max().unwrap_or(2);
    let visit = if visits < 2 { visits } else { 2 + (visits - 2) % (last - 1) };
    let (full, short) = (profile.records, profile.short_records);
    let deepest = full.deepest.max(short.deepest);
    let is_remembered = |past: &Past| match past {
        Past::Deaths(least) => full.deaths.saturating_add(short.deaths) >= *least,
        Past::Wins(least) => full.wins >= *least,
        Past::Deepest(least) => deepest >= *least,
        Past::Feat(id) => profile.has_done(id, &content.feats[id]),
    };
    let saying = sayings.into_iter().find(|saying| {
        saying.visit.is_none_or(|wanted| wanted == visit)
            && saying.remembers.iter().all(is_remembered)
    })?;
    Some(fill(&saying.text, &[("deepest", &deepest)]))
}
