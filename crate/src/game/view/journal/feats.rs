//! The journal's page of feats: those done, and a few to try. It never says how many there are.

use crate::content::rule::describe;
use crate::content::{Content, Feat, Id};
use crate::game::view::shared::{Entry, Words};
use crate::profile::Profile;
use crate::stable_sort::StableSort as _;

/// This many feats are suggested at a time.
const SUGGESTED: usize = 4;

pub(super) fn done(content: &Content, profile: &Profile) -> Vec<Entry> {
    let done = content.feats.iter().filter(|(id, feat)| profile.has_done(id, feat));
    done.map(|(id, feat)| entry(content, id, feat)).collect()
}

/// Those that open an origin come first, but take only half the places. The list moves on with each
/// run, so that a feat which the player does not fancy makes way for another.
pub(super) fn within_reach(content: &Content, profile: &Profile) -> Vec<Entry> {
    let deepest = profile.records.deepest.max(profile.short_records.deepest).max(1);
    let runs = profile.records.runs as usize + profile.short_records.runs as usize;
    let mut open: Vec<_> = (content.feats.iter())
        .filter(|(id, feat)| !profile.has_done(id, feat) && feat.from_depth <= deepest)
        .collect();
    let turn = runs.saturating_mul(SUGGESTED - 1).checked_rem(open.len()).unwrap_or(0);
    open.rotate_left(turn);
    let mut openers = 0;
    let mut ranked: Vec<_> = (open.into_iter())
        .map(|(id, feat)| {
            let opens = content.origin_opened_by(id).is_some();
            openers += usize::from(opens);
            (!(opens && openers <= SUGGESTED / 2), entry(content, id, feat))
        })
        .collect();
    ranked.stable_sort_by_key(|&(is_later, _)| is_later);
    ranked.into_iter().take(SUGGESTED).map(|(_, entry)| entry).collect()
}

fn entry(content: &Content, id: &Id, feat: &Feat) -> Entry {
    let opens = content
        .origin_opened_by(id)
        .map(|one| content.say("journal.opens", &[("name", &one.name)]));
    let lines = [describe(&feat.text, &feat.rules)].into_iter().chain(opens).collect();
    Entry { name: feat.name.clone(), figure: Some(feat.figure.clone()), lines }
}
