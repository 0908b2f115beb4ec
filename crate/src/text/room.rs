//! Describes the surroundings. All that the small map shows is also said in words.

use super::names::here;
use super::threats::threats;
use super::{TextLine, lists};
use crate::content::Content;
use crate::game::{Action, MindView, Phase, Run, Snapshot, ThingKind, Words};
use crate::grid::{Cell, Dir, Pos};
use crate::stable_sort::StableSort as _;
use crate::terrain::Terrain;

pub const MAP_SETTING: &str = "text_map";

/// The small map reaches this many tiles from the player.
const MAP_REACH: i32 = 4;

pub fn describe(run: &Run, view: &Snapshot) -> Vec<TextLine> {
    let content = run.content();
    let lines = match (view.phase, &view.ending) {
        (phase, Some(ending)) => vec![
            ending.cause.clone(),
            content.say(
                if phase == Phase::Won { "text.won" } else { "text.over" },
                &[("depth", &view.depth), ("seed", &view.seed)],
            ),
        ],
        (Phase::Choosing, _) => [content.say("text.choose", &[])]
            .into_iter()
            .chain(lists::numbered(1, view.offer.iter().map(|card| lists::card(content, card))))
            .chain(view.pack.overflow.clone())
            .collect(),
        _ => surroundings(run, view),
    };
    let mut lines: Vec<TextLine> = lines.into_iter().map(TextLine::from).collect();
    if view.phase == Phase::Playing && run.setting(MAP_SETTING) != Some("off") {
        let row = |y| {
            (-MAP_REACH..=MAP_REACH)
                .map(|x| glyph(view, here(view) + Pos::new(x, y)))
                .collect::<String>()
        };
        let rows = (-MAP_REACH..=MAP_REACH)
            .map(|y| row(y).trim_end().to_owned())
            .filter(|row| !row.is_empty());
        lines.splice(1..1, rows.map(|text| TextLine { text, colour: None, map: true }));
    }
    lines
}

fn surroundings(run: &Run, view: &Snapshot) -> Vec<String> {
    let (content, at) = (run.content(), here(view));
    let place = view.house.as_ref().map_or(view.place.name.clone(), |house| {
        content.say("text.indoors", &[("name", &house.name), ("place", &view.place.name)])
    });
    let people = view
        .things
        .iter()
        .filter(|thing| matches!(thing.kind, ThingKind::Person | ThingKind::Recruit))
        .map(|thing| thing.name.clone());
    let company = view.company.iter().filter(|one| one.at.is_some()).map(|one| one.name.clone());
    let names: Vec<String> =
        view.creatures.iter().map(|one| one.name.clone()).chain(company).chain(people).collect();
    let mut lines = vec![
        content.say("text.where", &[("place", &place), ("depth", &view.depth)]),
        content.say(
            "text.location",
            &[("quadrant", &quadrant(content, view)), ("x", &at.x), ("y", &at.y)],
        ),
        content.say(
            if names.is_empty() { "text.nobody" } else { "text.nearby" },
            &[("count", &names.len()), ("names", &content.list(&names))],
        ),
        exits(content, view),
    ];
    lines.extend(creatures(content, view));
    let lying = |name: &str, there: Pos| {
        content.say("text.thing", &[("name", &name), ("where", &content.bearing(at, there))])
    };
    let company = view.company.iter().filter_map(|one| Some((one, one.at?)));
    lines.extend(company.map(|(one, there)| {
        content.say(
            "text.creature",
            &[
                ("name", &one.name),
                ("where", &content.bearing(at, there)),
                ("state", &content.phrase("text.unaware")),
                ("health", &one.health),
            ],
        )
    }));
    let in_sight = view.things.iter().filter(|thing| {
        (!thing.done || thing.kind == ThingKind::Sign)
            && thing.kind != ThingKind::Prop
            && cell(view, &view.map.visible, Pos::new(thing.x, thing.y)) == 1
    });
    lines.extend(in_sight.map(|thing| {
        [lying(&thing.name, Pos::new(thing.x, thing.y))]
            .into_iter()
            .chain(thing.site.as_ref().map(|site| site.flavor.clone()))
            .collect::<Vec<_>>()
            .join(" ")
    }));
    lines.extend(
        view.house
            .iter()
            .flat_map(|house| &house.plots)
            .filter_map(|plot| Some(lying(&plot.structure.as_ref()?.name, plot.at))),
    );
    let states = view
        .player
        .tags
        .iter()
        .map(|tag| &tag.name)
        .chain(view.curses.iter().map(|curse| &curse.name))
        .chain(view.weather.iter().map(|weather| &weather.name));
    lines.push(content.say(
        "text.states",
        &[
            (
                "names",
                &content.list(
                    &[&view.glow.name].into_iter().chain(states).cloned().collect::<Vec<_>>(),
                ),
            ),
        ],
    ));
    lines.extend(pressing(run, view));
    lines
}

/// The nearest first, as `2.goblin` counts them.
pub fn creatures<'a>(
    content: &'a Content,
    view: &'a Snapshot,
) -> impl Iterator<Item = String> + use<'a> {
    let mut creatures: Vec<_> = view.creatures.iter().collect();
    creatures.stable_sort_by_key(|one| Pos::new(one.x, one.y).steps_to(here(view)));
    creatures.into_iter().map(|creature| {
        let state = content.phrase(match creature.mind {
            _ if creature.unconscious => "text.unconscious",
            _ if creature.airborne => "text.flying",
            MindView::Asleep => "text.asleep",
            MindView::Unaware => "text.unaware",
            MindView::Hunting => "text.hunting",
        });
        let bearing = content.bearing(here(view), Pos::new(creature.x, creature.y));
        content.say(
            "text.creature",
            &[
                ("name", &creature.name),
                ("where", &bearing),
                ("state", &state),
                ("health", &creature.health),
            ],
        )
    })
}

/// What the next line should answer: blows, hazards, a fish on the line, or a talk.
pub fn pressing(run: &Run, view: &Snapshot) -> Vec<String> {
    let (content, at) = (run.content(), here(view));
    let mut lines = threats(run, view);
    let clouds = view
        .clouds
        .iter()
        .filter(|cloud| cloud.harmful && at.steps_to(Pos::new(cloud.x, cloud.y)) <= 1);
    lines.extend(clouds.map(|cloud| {
        content.say(
            "text.thing",
            &[
                ("name", &content.elements[&*cloud.id].name),
                ("where", &content.bearing(at, Pos::new(cloud.x, cloud.y))),
            ],
        )
    }));
    lines.extend(
        view.hooked.iter().map(|fish| {
            content.say("text.hooked", &[("title", &fish.title), ("terms", &fish.terms)])
        }),
    );
    lines.extend(view.lent.iter().map(|one| {
        content.say(
            "text.lent",
            &[
                ("command", &super::spell(content, view, &one.order.action)),
                ("name", &one.order.label),
                ("text", &one.text),
            ],
        )
    }));
    if let Some(talk) = &view.talk {
        if talk.readable {
            lines.extend(talk.lines.join("\n\n").lines().map(str::to_owned));
        }
        let wares = talk.wares.iter().map(|ware| {
            content.say("text.ware", &[("item", &lists::item(&ware.item)), ("price", &ware.price)])
        });
        lines.extend(
            wares.chain(lists::numbered(1, talk.replies.iter().map(|reply| reply.label.clone()))),
        );
        let how_to_answer = match talk.accept {
            Some(_) if talk.wage.is_some() => "text.hiring",
            Some(_) => "text.borrowing",
            None if talk.replies.is_empty() => "text.leaving",
            None => "text.talking",
        };
        lines.push(content.say(how_to_answer, &[]));
    }
    lines
}

/// Whether a step that way is only a step.
pub fn is_open(view: &Snapshot, dir: Dir) -> bool {
    let to = here(view).step(dir);
    let ground = Terrain::from_byte(cell(view, &view.map.terrain, to)).is_some_and(|terrain| {
        terrain.is_walkable() || view.player.airborne && !terrain.is_solid()
    });
    let is_taken = view.creatures.iter().any(|one| Pos::new(one.x, one.y) == to)
        || view.things.iter().any(|one| one.blocks && Pos::new(one.x, one.y) == to);
    ground && !is_taken && view.actions.iter().any(|choice| choice.action == Action::Move { dir })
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
    let open = Dir::ALL.into_iter().filter(|&dir| is_open(view, dir));
    let mut ways: Vec<String> =
        open.map(|dir| content.bearing(Pos::default(), dir.offset())).collect();
    ways.extend(can(Action::ClimbOut).then(|| content.say("text.up", &[])));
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
