//! The ways down, and the origins.

use super::lists::{entry_line, numbered};
use crate::content::Content;
use crate::game::{Answer, GameError, OriginView, Query, Run, Snapshot, Words};

pub fn way_list(content: &Content, view: &Snapshot) -> Vec<String> {
    if view.ways.is_empty() {
        return vec![content.say("text.no_ways", &[])];
    }
    numbered(1, view.ways.iter().map(|way| entry_line(&way.card))).collect()
}

/// Lists the ways while the player stands where they can take one.
pub fn ways_at_hand(content: &Content, view: &Snapshot) -> Vec<String> {
    if view.ways.iter().all(|way| way.take.is_none()) {
        return vec![];
    }
    [way_list(content, view), vec![content.say("text.choose_way", &[])]].concat()
}

pub fn origin_list(run: &Run) -> Result<Vec<String>, GameError> {
    let Answer::Origins { origins } = run.read(&Query::Origins)? else { return Ok(vec![]) };
    let line = |OriginView { id, text, kit, needs, .. }| {
        let key = if needs.is_some() { "text.origin_shut" } else { "text.origin" };
        let deed = needs.unwrap_or_default();
        run.content().say(key, &[("id", &id), ("text", &text), ("kit", &kit), ("deed", &deed)])
    };
    Ok(origins.into_iter().map(line).collect())
}
