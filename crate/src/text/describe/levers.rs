//! A lever lock in words: room by room when it is met, and after a pull only what has changed.

use crate::content::Content;
use crate::game::{PuzzleView, Snapshot, ThingKind, ThingView, Words};
use crate::grid::Pos;
use crate::text::lever_rooms::{LeverRooms, place};
use crate::text::lookup::player_position;

pub fn lever_lines(content: &Content, view: &Snapshot, puzzle: &PuzzleView) -> Vec<String> {
    let rooms = LeverRooms::of(view, puzzle);
    let mut lines: Vec<String> =
        (1..=rooms.count).map(|room| room_line(content, &rooms, room)).collect();
    lines.extend(whereabouts(content, view, &rooms));
    lines.push(content.say("text.lever_verbs", &[]));
    lines
}

/// What a pull has done, which swung the grilles on `swung`.
pub fn pull_lines(content: &Content, view: &Snapshot, swung: &[Pos]) -> Vec<String> {
    let Some(rooms) = LeverRooms::nearest(view) else { return vec![] };
    let line = |(key, is_shut)| {
        let grilles = rooms.parts(ThingKind::Grille);
        let changed = grilles.filter(|one| one.blocks == is_shut && swung.contains(&place(one)));
        let pairs: Vec<String> =
            changed.map(|one| numbers(&rooms.rooms_at(place(one))).join("-")).collect();
        (!pairs.is_empty()).then(|| content.say(key, &[("list", &pairs.join(", "))]))
    };
    let changes = [("text.now_open", false), ("text.now_shut", true)].into_iter().filter_map(line);
    changes.chain(whereabouts(content, view, &rooms)).collect()
}

fn room_line(content: &Content, rooms: &LeverRooms, room: usize) -> String {
    let names: Vec<String> = rooms.contents(room).map(|part| part.name.clone()).collect();
    let way = |grille: &ThingView| {
        let sides = rooms.rooms_at(place(grille));
        let other = sides.iter().find(|&&side| side != room).filter(|_| sides.contains(&room))?;
        Some(content.say("text.grille_to", &[("name", &grille.name), ("room", other)]))
    };
    let ways: Vec<String> = rooms.parts(ThingKind::Grille).filter_map(way).collect();
    let key = if names.is_empty() { "text.bare_room" } else { "text.lever_room" };
    content
        .say(key, &[("room", &room), ("parts", &content.list(&names)), ("ways", &ways.join(", "))])
}

/// Says which room the player is in, and where they can go from it.
fn whereabouts(content: &Content, view: &Snapshot, rooms: &LeverRooms) -> Option<String> {
    let room = *rooms.rooms_at(player_position(view)).first()?;
    let mut others = rooms.in_reach();
    others.retain(|&other| other != room);
    let key = if rooms.parts(ThingKind::Switch).any(|switch| rooms.can_reach(switch)) {
        "text.switch_in_reach"
    } else if others.is_empty() {
        "text.no_room_in_reach"
    } else {
        "text.rooms_in_reach"
    };
    Some(content.say(key, &[("room", &room), ("others", &content.list(&numbers(&others)))]))
}

fn numbers(rooms: &[usize]) -> Vec<String> {
    rooms.iter().map(usize::to_string).collect()
}
