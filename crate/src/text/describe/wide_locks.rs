//! The parts of a wide lock in words. A player who cannot see the map is told which rooms each
//! grille parts.

use super::map::cell;
use super::puzzles::coordinates;
use crate::content::Content;
use crate::game::{PuzzleView, Snapshot, ThingKind, ThingView, Words};
use crate::grid::{Cell, Grid, Pos};
use crate::terrain::Terrain;
use crate::text::lookup::player_position;

fn place(thing: &ThingView) -> Pos {
    Pos::new(thing.x, thing.y)
}

/// A line for each known part of the lock, and for what it would flood.
pub fn wide_lock_lines(content: &Content, view: &Snapshot, puzzle: &PuzzleView) -> Vec<String> {
    let on_handle = view.things.iter().filter(|thing| place(thing) == puzzle.at);
    let emblem = on_handle.filter_map(|thing| thing.emblem.as_ref()).next();
    let is_part = |thing: &&ThingView| {
        emblem.is_some() && thing.emblem.as_ref() == emblem || puzzle.floods.contains(&place(thing))
    };
    let parts: Vec<&ThingView> = view.things.iter().filter(is_part).collect();
    let lines = parts.iter().map(|&part| {
        let (name, at) = (&part.name, &coordinates(place(part)));
        if part.kind != ThingKind::Grille {
            return content.say("text.part_at", &[("name", name), ("place", at)]);
        }
        let sides = place(part).neighbours().into_iter().filter(|&side| is_open(view, side));
        let sides: Vec<String> = sides.map(|side| room_name(content, view, &parts, side)).collect();
        let sides = &content.list(&sides);
        content.say("text.grille_between", &[("name", name), ("place", at), ("sides", sides)])
    });
    lines.collect()
}

/// Whether `at` is known ground that is part of a room. Any grille, open or shut, ends a room.
fn is_open(view: &Snapshot, at: Pos) -> bool {
    let ends_room = |thing: &ThingView| thing.blocks || thing.kind == ThingKind::Grille;
    Terrain::from_byte(cell(view, &view.map.terrain, at)).is_some_and(Terrain::is_walkable)
        && !view.things.iter().any(|thing| place(thing) == at && ends_room(thing))
}

/// Names a room for the most useful thing in it, or else for its first tile in reading order.
fn room_name(content: &Content, view: &Snapshot, parts: &[&ThingView], from: Pos) -> String {
    let mut room = Grid::new(view.map.width, view.map.height, false);
    let mut edge = vec![from];
    while let Some(at) = edge.pop() {
        if room.get(at) == Some(false) && is_open(view, at) {
            room[at] = true;
            edge.extend(at.neighbours());
        }
    }
    let holds = |kind| parts.iter().find(|part| part.kind == kind && room[place(part)]);
    let (key, at) = match (holds(ThingKind::Switch), holds(ThingKind::Lever)) {
        _ if room[player_position(view)] => ("text.your_room", from),
        (Some(_), _) => ("text.switch_room", from),
        (_, Some(lever)) => ("text.lever_room", place(lever)),
        _ => ("text.other_room", room.positions().find(|&at| room[at]).unwrap_or(from)),
    };
    content.say(key, &[("place", &coordinates(at))])
}
