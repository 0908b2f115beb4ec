//! The parts of two doors or of a flooding valve, in words.

use super::puzzles::coordinates;
use crate::content::Content;
use crate::game::{PuzzleView, Snapshot, ThingView, Words};
use crate::text::lever_rooms::place;

/// A line for each known part of the lock, and for what it would flood.
pub fn wide_lock_lines(content: &Content, view: &Snapshot, puzzle: &PuzzleView) -> Vec<String> {
    let on_handle = view.things.iter().filter(|thing| place(thing) == puzzle.at);
    let emblem = on_handle.filter_map(|thing| thing.emblem.as_ref()).next();
    let is_part = |thing: &&ThingView| {
        emblem.is_some() && thing.emblem.as_ref() == emblem || puzzle.floods.contains(&place(thing))
    };
    let line = |part: &ThingView| {
        content.say("text.part_at", &[("name", &part.name), ("place", &coordinates(place(part)))])
    };
    view.things.iter().filter(is_part).map(line).collect()
}
