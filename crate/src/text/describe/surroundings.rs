//! What `look` prints. Everything that the small map shows is also said in words.

use super::descent::ways_at_hand;
use super::ground::{footing, ground_line};
use super::house::home_lines;
use super::map::{is_in_sight, is_plain_step, map_lines};
use super::puzzles::puzzle_lines;
use super::urgent::urgent_lines;
use crate::content::{Content, Glow};
use crate::game::{Action, CreatureView, MindView, Phase, Run, Snapshot, ThingKind, Words};
use crate::grid::{Dir, Pos};
use crate::text::lookup::{creature_number, nearest_creatures, player_position};
use crate::text::reply::TextLine;

/// Describes the surroundings, the Artifacts on offer or the ending, as the phase requires.
pub fn look_around(run: &Run, view: &Snapshot) -> Vec<TextLine> {
    let content = run.content();
    let lines = match (view.phase, &view.ending) {
        (phase, Some(ending)) => vec![
            ending.cause.clone(),
            content.say(
                if phase == Phase::Won { "text.won" } else { "text.over" },
                &[("depth", &view.depth), ("seed", &view.seed)],
            ),
        ],
        (Phase::Choosing, _) => {
            view.home.iter().flat_map(|home| home_lines(run, view, home)).collect()
        }
        _ => surroundings(run, view),
    };
    let mut lines: Vec<TextLine> = lines.into_iter().map(TextLine::from).collect();
    if view.phase == Phase::Playing {
        lines.splice(1..1, map_lines(run, view));
    }
    lines
}

fn surroundings(run: &Run, view: &Snapshot) -> Vec<String> {
    let (content, at) = (run.content(), player_position(view));
    let inner = view.house.as_ref().map(|house| ("text.indoors", &house.name));
    let inner = inner.or(view.place.room.as_ref().map(|room| ("text.in_room", room)));
    let place = inner.map_or(view.place.name.clone(), |(key, name)| {
        content.say(key, &[("name", name), ("place", &view.place.name)])
    });
    let mut lines = vec![
        content.say("text.where", &[("place", &place), ("depth", &view.depth)]),
        content.say(
            "text.location",
            &[("quadrant", &quadrant(content, view)), ("x", &at.x), ("y", &at.y)],
        ),
        who_is_nearby(content, view),
        exits(content, view),
    ];
    lines.extend(creature_lines(content, view));
    lines.extend(view.company.iter().filter_map(|one| {
        let bearing = content.bearing(at, one.at?);
        Some(creature_line(content, &one.name, &bearing, "text.unaware", one.health))
    }));
    lines.extend(thing_lines(content, view));
    lines.extend(ground_line(content, view));
    lines.extend(puzzle_lines(content, view));
    lines.extend(ways_at_hand(content, view));
    lines.extend(conditions_line(content, view));
    lines.extend(urgent_lines(run, view));
    lines
}

/// Describes the creatures in sight, nearest first, which is the order in which `2.goblin` counts
/// them.
pub fn creature_lines(content: &Content, view: &Snapshot) -> Vec<String> {
    let here = player_position(view);
    let lines = nearest_creatures(view).into_iter().map(|creature| {
        let state = match creature.mind {
            _ if creature.unconscious && creature.guardian => "text.floored",
            _ if creature.unconscious => "text.unconscious",
            _ if creature.airborne => "text.flying",
            MindView::Asleep => "text.asleep",
            MindView::Unaware => "text.unaware",
            MindView::Hunting if creature.recovering > 0 => "text.recovering",
            MindView::Hunting => "text.hunting",
        };
        let at = Pos::new(creature.x, creature.y);
        let line = creature_line(
            content,
            &creature.name,
            &content.bearing(here, at),
            state,
            creature.health,
        );
        let number = creature_number(view, creature).map(|number| format!("{number}."));
        let parts = number.into_iter().chain([line]).chain(footing(content, view, at));
        Vec::from_iter(parts.chain(creature_details(content, creature))).join(" ")
    });
    lines.collect()
}

/// Says what the map would show on a creature: the player's damage, its senses, its key and its
/// prize.
fn creature_details(content: &Content, creature: &CreatureView) -> Vec<String> {
    let strike = content.say("text.your_strike", &[("damage", &creature.strike)]);
    let mut details = Vec::from_iter((!creature.airborne).then_some(strike));
    if creature.mind != MindView::Hunting && creature.senses > 0 {
        details.push(content.counted("text.senses", creature.senses as u32));
    }
    details.extend(creature.keeps.iter().map(|_| content.say("text.keeps_key", &[])));
    let prize = creature.prize.iter().map(|one| content.say("text.prize", &[("name", &one.name)]));
    details.extend(prize);
    details
}

fn creature_line(content: &Content, name: &str, bearing: &str, state: &str, health: i32) -> String {
    let state = content.phrase(state);
    content.say(
        "text.creature",
        &[("name", &name), ("where", &bearing), ("state", &state), ("health", &health)],
    )
}

fn who_is_nearby(content: &Content, view: &Snapshot) -> String {
    let creatures = view.creatures.iter().map(|one| &one.name);
    let company = view.company.iter().filter(|one| one.at.is_some()).map(|one| &one.name);
    let people = view
        .things
        .iter()
        .filter(|thing| matches!(thing.kind, ThingKind::Person | ThingKind::Recruit))
        .filter(|thing| is_in_sight(view, Pos::new(thing.x, thing.y)));
    let names: Vec<String> =
        creatures.chain(company).chain(people.map(|thing| &thing.name)).cloned().collect();
    let key = if names.is_empty() { "text.nobody" } else { "text.nearby" };
    content.say(key, &[("count", &names.len()), ("names", &content.list(&names))])
}

/// Says where each thing in sight that still matters lies, and then each structure.
fn thing_lines(content: &Content, view: &Snapshot) -> Vec<String> {
    let located = |name: &str, at: Pos| {
        let bearing = content.bearing(player_position(view), at);
        content.say("text.thing", &[("name", &name), ("where", &bearing)])
    };
    let things = view.things.iter().filter(|thing| {
        (!thing.done || thing.kind == ThingKind::Sign)
            && !matches!(
                thing.kind,
                ThingKind::Prop
                    | ThingKind::Piece
                    | ThingKind::Lever
                    | ThingKind::Grille
                    | ThingKind::WaySign
            )
            && is_in_sight(view, Pos::new(thing.x, thing.y))
    });
    let things = things.map(|thing| {
        let line = located(&thing.name, Pos::new(thing.x, thing.y));
        match &thing.site {
            Some(site) => format!("{line} {}", site.flavor),
            None => line,
        }
    });
    let plots = view.house.iter().flat_map(|house| &house.plots);
    let structures =
        plots.filter_map(|plot| Some(located(&plot.structure.as_ref()?.name, plot.at)));
    things.chain(structures).collect()
}

/// Names whatever is changing the rules just now, if anything is.
fn conditions_line(content: &Content, view: &Snapshot) -> Option<String> {
    let tags =
        content.tallied(view.player.tags.iter().map(|tag| (tag.name.clone(), 1))).into_iter();
    let names: Vec<String> =
        tags.chain(conditions(content, view).map(|(name, _)| name.to_owned())).collect();
    (!names.is_empty()).then(|| content.say("text.states", &[("names", &content.list(&names))]))
}

/// The name and the rule of each curse, weather and place that is in force, and of the glow
/// while it has a rule.
pub fn conditions<'a>(
    content: &Content,
    view: &'a Snapshot,
) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
    let has_rules = |phase: &Glow| *phase.id == *view.glow.id && !phase.rules.is_empty();
    let glow = content.climate.glow.iter().any(has_rules).then_some(&view.glow);
    (view.curses.iter().map(|curse| (&*curse.name, &*curse.text)))
        .chain(view.weather.iter().map(|weather| (&*weather.name, &*weather.text)))
        .chain(view.place.destination.iter().map(|place| (&*place.name, &*place.text)))
        .chain(glow.map(|glow| (&*glow.name, &*glow.text)))
}

fn quadrant(content: &Content, view: &Snapshot) -> String {
    let (at, map) = (player_position(view), &view.map);
    let row = content.phrase(if at.y * 2 < map.height { "way.north" } else { "way.south" });
    let column = content.phrase(if at.x * 2 < map.width { "way.west" } else { "way.east" });
    content.say("text.quadrant", &[("north_or_south", &row), ("east_or_west", &column)])
}

fn exits(content: &Content, view: &Snapshot) -> String {
    let can = |action: Action| view.actions.iter().any(|choice| choice.action == action);
    let open = Dir::ALL.into_iter().filter(|&dir| is_plain_step(view, dir));
    let mut ways: Vec<String> =
        open.map(|dir| content.bearing(Pos::default(), dir.offset())).collect();
    ways.extend(can(Action::ClimbOut).then(|| content.say("text.up", &[])));
    ways.extend(can(Action::Descend).then(|| content.say("text.down", &[])));
    let key = if ways.is_empty() { "text.no_exits" } else { "text.exits" };
    content.say(key, &[("ways", &ways.join(", "))])
}
