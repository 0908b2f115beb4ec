//! Describes the surroundings and the pack.

use crate::content::Content;
use crate::game::{Action, MindView, Phase, Snapshot, ThingKind, Words};
use crate::grid::{Cell, Dir, Pos};
use crate::sheet::Terrain;

/// The small map reaches this many tiles from the player.
const MAP_REACH: i32 = 4;

fn here(view: &Snapshot) -> Pos {
    Pos::new(view.player.x, view.player.y)
}

pub fn describe(content: &Content, view: &Snapshot) -> Vec<String> {
    match (view.phase, &view.ending) {
        (_, Some(ending)) => vec![ending.cause.clone()],
        (Phase::Choosing, _) => offer(content, view),
        _ => surroundings(content, view),
    }
}

fn offer(content: &Content, view: &Snapshot) -> Vec<String> {
    let cards = (1..).zip(&view.offer).map(|(number, card)| {
        content.say("text.card", &[("number", &number), ("name", &card.name), ("text", &card.text)])
    });
    [content.say("text.choose", &[])].into_iter().chain(cards).collect()
}

fn surroundings(content: &Content, view: &Snapshot) -> Vec<String> {
    let at = here(view);
    let mut lines =
        vec![content.say("text.where", &[("place", &view.place.name), ("depth", &view.depth)])];
    lines.extend((-MAP_REACH..=MAP_REACH).map(|row| {
        let row = (-MAP_REACH..=MAP_REACH).map(|column| glyph(view, at + Pos::new(column, row)));
        row.collect::<String>().trim_end().to_owned()
    }));
    lines.push(content.say(
        "text.location",
        &[("quadrant", &quadrant(content, view)), ("x", &at.x), ("y", &at.y)],
    ));
    let names: Vec<String> = view.creatures.iter().map(|creature| creature.name.clone()).collect();
    let nearby = if names.is_empty() { "text.nobody" } else { "text.nearby" };
    lines.push(content.say(nearby, &[("count", &names.len()), ("names", &content.list(&names))]));
    lines.push(exits(content, view));
    for creature in &view.creatures {
        let state = content.phrase(match creature.mind {
            _ if creature.unconscious => "text.unconscious",
            _ if creature.airborne => "text.flying",
            MindView::Asleep => "text.asleep",
            MindView::Unaware => "text.unaware",
            MindView::Hunting => "text.hunting",
        });
        let bearing = content.bearing(at, Pos::new(creature.x, creature.y));
        lines.push(content.say(
            "text.creature",
            &[
                ("name", &creature.name),
                ("where", &bearing),
                ("state", &state),
                ("health", &creature.health),
            ],
        ));
    }
    for thing in view.things.iter().filter(|thing| !thing.done) {
        let there = Pos::new(thing.x, thing.y);
        if cell(view, &view.map.visible, there) == 1 {
            lines.push(content.say(
                "text.thing",
                &[("name", &thing.name), ("where", &content.bearing(at, there))],
            ));
        }
    }
    lines.extend(threats(content, view));
    lines.push(vitals(content, view));
    lines
}

pub fn threats(content: &Content, view: &Snapshot) -> impl Iterator<Item = String> {
    view.marks.iter().map(|mark| {
        let tiles: Vec<String> =
            mark.tiles.iter().map(|&tile| content.bearing(here(view), tile)).collect();
        content.say("text.mark", &[("damage", &mark.damage), ("where", &tiles.join("; "))])
    })
}

pub fn belongings(content: &Content, view: &Snapshot) -> Vec<String> {
    let player = &view.player;
    let mut lines = vec![vitals(content, view)];
    for item in player.worn() {
        lines.push(content.say("text.held", &[("name", &item.name), ("summary", &item.summary)]));
    }
    lines.extend(view.keys.iter().map(|key| key.name.clone()));
    lines.extend(view.artifacts.iter().map(|card| format!("{}: {}", card.name, card.text)));
    lines.push(
        content.say("text.pack", &[("used", &view.pack.items.len()), ("slots", &view.pack.slots)]),
    );
    for item in &view.pack.items {
        let name = content.say("name.several", &[("name", &item.name), ("count", &item.count)]);
        let summary =
            [&item.summary].into_iter().chain(&item.flavor).cloned().collect::<Vec<_>>().join(" ");
        lines.push(content.say("text.item", &[("name", &name), ("summary", &summary)]));
    }
    lines
}

pub fn vitals(content: &Content, view: &Snapshot) -> String {
    let player = &view.player;
    content.say(
        "text.vitals",
        &[
            ("health", &player.health),
            ("max_health", &player.max_health),
            ("stamina", &player.stamina),
            ("max_stamina", &player.max_stamina),
        ],
    )
}

fn quadrant(content: &Content, view: &Snapshot) -> String {
    let (at, map) = (here(view), &view.map);
    let row = content.phrase(if at.y * 2 < map.height { "way.north" } else { "way.south" });
    let column = content.phrase(if at.x * 2 < map.width { "way.west" } else { "way.east" });
    content.say("text.quadrant", &[("north_or_south", &row), ("east_or_west", &column)])
}

fn exits(content: &Content, view: &Snapshot) -> String {
    let can = |action: Action| view.actions.iter().any(|choice| choice.action == action);
    let open = Dir::ALL.into_iter().filter(|&dir| can(Action::Move { dir }));
    let mut ways: Vec<String> =
        open.map(|dir| content.bearing(Pos::default(), dir.offset())).collect();
    ways.extend(can(Action::Descend).then(|| content.say("text.down", &[])));
    let key = if ways.is_empty() { "text.no_exits" } else { "text.exits" };
    content.say(key, &[("ways", &ways.join(", "))])
}

fn cell(view: &Snapshot, grid: &[u8], at: Pos) -> u8 {
    let inside = (0..view.map.width).contains(&at.x) && (0..view.map.height).contains(&at.y);
    if inside { grid[(at.y * view.map.width + at.x) as usize] } else { 0 }
}

fn glyph(view: &Snapshot, at: Pos) -> char {
    let creature = view.creatures.iter().find(|one| Pos::new(one.x, one.y) == at);
    let thing = view.things.iter().find(|one| Pos::new(one.x, one.y) == at && !one.done);
    match (creature, thing.map(|thing| (thing.kind, thing.blocks))) {
        _ if at == here(view) => '@',
        (Some(creature), _) => creature.name.chars().next().unwrap_or('?'),
        _ if view.marks.iter().any(|mark| mark.tiles.contains(&at)) => '!',
        _ if view.clouds.iter().any(|cloud| Pos::new(cloud.x, cloud.y) == at) => '&',
        (_, Some((_, true))) => '+',
        (_, Some((ThingKind::Exit, _))) => '>',
        (_, Some((ThingKind::Trap, _))) => 'X',
        (_, Some(_)) => '*',
        (_, None) => {
            Terrain::from_byte(cell(view, &view.map.terrain, at)).map_or(' ', Terrain::glyph)
        }
    }
}
