//! Reads the values that an expectation can name, such as `health` or `cave_rat wounds`.

use std::fmt;

use serde::Serialize;

use super::CONTENT;
use super::entry::id_in;
use super::game::Game;
use super::state_access::Creature;
use crate::game::{CreatureView, GameEvent, ItemView, MoveView, Snapshot, ThingView};
use crate::grid::Pos;
use crate::terrain::Terrain;

const UNKNOWN: &str = "docs/scenes.md lists what can be measured";
const THING_KINDS: [&str; 6] = ["item", "key", "trap", "corpse", "snare", "cannon"];

#[derive(Clone, PartialEq)]
pub enum Value {
    Number(i32),
    Flag(bool),
    Text(String),
}

use Value::{Flag, Number, Text};

impl fmt::Display for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Number(number) => write!(out, "{number}"),
            Flag(flag) => out.write_str(if *flag { "yes" } else { "no" }),
            Text(text) => write!(out, "\"{text}\""),
        }
    }
}

/// Reads a number, `yes`, `no`, a text in quotes, or the name of a measure.
pub fn value(game: &Game, text: &str) -> Result<Value, String> {
    if let Some(quoted) = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        return Ok(Text(quoted.into()));
    }
    match text {
        "yes" | "no" => Ok(Flag(text == "yes")),
        _ => text.parse().map(Number).or_else(|_| measure(game, text)),
    }
}

pub fn measure(game: &Game, text: &str) -> Result<Value, String> {
    let (words, view) = (text.split_whitespace().collect::<Vec<_>>(), game.run.snapshot());
    match words[..] {
        [kind, ref rest @ ..] if CONTENT.monsters.contains_key(kind) => {
            of_kind(game, &view, kind, rest)
        }
        ["telegraph", property] => {
            let mark = game.telegraph.as_ref().ok_or("no step has waited for a telegraph")?;
            match property {
                "damage" => Ok(Number(mark.damage)),
                "turns" => Ok(Number(mark.turns)),
                "follows" => Ok(Flag(mark.follows)),
                _ => Err(format!("a telegraph has no `{property}`; {UNKNOWN}")),
            }
        }
        _ => general(game, &view, &words),
    }
}

fn general(game: &Game, view: &Snapshot, words: &[&str]) -> Result<Value, String> {
    let player = &view.player;
    let uses = |gear: &Option<ItemView>| {
        Number(gear.as_ref().and_then(|item| item.wear).map_or(0, |wear| wear.uses.into()))
    };
    Ok(match *words {
        ["health"] => Number(player.health),
        ["wounds"] => Number(player.max_health - player.health),
        ["stamina"] => Number(player.stamina),
        ["max", "stamina"] => Number(player.max_stamina),
        ["sight"] => Number(player.sight),
        ["incoming", "damage"] => Number(player.incoming),
        ["airborne"] => Flag(player.airborne),
        ["status", id] => Flag(game.has_status(None, &id_in(&CONTENT.statuses, "status", id)?)),
        ["feat", id] => Flag(game.run.report().feats.contains(&id_in(&CONTENT.feats, "feat", id)?)),
        ["replies"] => Text(game.replies().join(" ")),
        ["reply", "count"] => count(game.replies()),
        ["moves"] => count(&view.moves),
        ["cost", "of", id] => Number(known_move(view, id)?.stamina),
        ["targets", "of", id] => count(&known_move(view, id)?.targets),

        ["weapon", "uses"] => uses(&player.weapon),
        ["shield", "uses"] => uses(&player.shield),
        ["rod", "uses"] => uses(&player.rod),
        ["armour", "uses"] => uses(&player.armour),
        ["mattock", "uses"] => uses(&player.mattock),
        ["weapon", "properties"] => count(player.weapon.iter().flat_map(|one| &one.properties)),
        ["stock", "of", item] => {
            let id = id_in(&CONTENT.items, "item", item)?;
            let all = view.pack.items.iter().chain(&view.pack.chest).chain(player.worn());
            Number(all.filter(|item| *item.id == *id).map(|item| item.count as i32).sum())
        }
        ["gems"] => Number(view.pack.gems as i32),
        ["keys"] => count(&view.keys),
        ["pack", "slots"] => Number(view.pack.slots as i32),
        ["chest", "slots"] => Number(view.pack.chest_slots as i32),
        ["understood", "cues"] => Number(game.understood_cues() as i32),

        ["artifact", "places"] => Number(view.artifact_places as i32),
        ["artifacts", "offered"] => count(&view.offer),
        ["charge"] => {
            let charges = view.artifacts.iter().filter_map(|card| card.charge.as_ref());
            Number(charges.map(|charge| charge.done as i32).sum())
        }
        ["curse", "risk"] => Number(view.artifacts.last().ok_or("no Artifact is held")?.risk),
        ["curse", "length"] => Number(view.curses.iter().map(|curse| curse.left).sum()),
        ["curses"] => count(&view.curses),
        ["boons"] => count(&view.boons),
        ["artifacts", "met"] => count(game.artifacts_met()),
        ["companions"] => count(&view.company),
        ["companion", "health"] => Number(view.company.iter().map(|one| one.health).sum()),

        ["turn"] => Number(view.turn as i32),
        ["creatures"] => count(game.creatures()),
        ["telegraphs"] => count(&view.marks),
        ["tiles", "of", element] => count(tiles_of(view, element)?),
        ["mapped", "floor"] => {
            count(view.map.terrain.iter().filter(|&&tile| tile == Terrain::Floor as u8))
        }
        ["things"] => count(&view.things),
        [kind, "things"] => count(things(view, kind)?),
        ["spent", kind, "things"] => count(things(view, kind)?.iter().filter(|thing| thing.done)),

        ["log"] => {
            let lines = game.events.iter().filter_map(|event| match event {
                GameEvent::Said { line } => Some(line.text.as_str()),
                _ => None,
            });
            Text(lines.collect::<Vec<_>>().join(" "))
        }
        ["events"] => {
            let types = game.events.iter().map(|event| json(event)["type"].to_string());
            Text(types.collect::<Vec<_>>().join(" ").replace('"', ""))
        }
        ["refusal"] => Text(game.refusal.as_ref().ok_or("nothing was refused")?.code.into()),
        _ => return Err(format!("there is no measure `{}`; {UNKNOWN}", words.join(" "))),
    })
}

/// Measures all the creatures of one kind: numbers add up, and anything else must agree.
fn of_kind(game: &Game, view: &Snapshot, kind: &str, words: &[&str]) -> Result<Value, String> {
    let all: Vec<Creature> =
        game.creatures().into_iter().filter(|one| *one.kind == *kind).collect();
    if words == ["count"] {
        return Ok(count(all));
    }
    let mut values = all.iter().map(|one| of_creature(game, view, one, words));
    let first = values.next().ok_or(format!("there is no {kind} on the map"))??;
    values.try_fold(first, |total, next| match (total, next?) {
        (Number(total), Number(next)) => Ok(Number(total + next)),
        (total, next) if total == next => Ok(total),
        (total, next) => Err(format!("it is {total} for one {kind} and {next} for another")),
    })
}

fn of_creature(
    game: &Game,
    view: &Snapshot,
    one: &Creature,
    words: &[&str],
) -> Result<Value, String> {
    let monster = &CONTENT.monsters[&one.kind];
    let seen = || -> Result<&CreatureView, String> {
        let seen = view.creatures.iter().find(|seen| Pos::new(seen.x, seen.y) == one.at);
        seen.ok_or(format!("the {} is out of sight", one.kind))
    };
    let intent = || seen()?.intent.as_ref().ok_or(format!("the {} is not winding up", one.kind));
    Ok(match *words {
        ["health"] => Number(one.health),
        ["wounds"] => Number(monster.health - one.health),
        ["stamina"] => Number(one.stamina),
        ["stamina", "lost"] => Number(monster.stamina - one.stamina),
        ["distance"] => Number(one.at.steps_to(game.player_at())),
        ["asleep"] => Flag(one.is_asleep),
        ["hunting"] => Flag(one.is_hunting),
        ["status", id] => {
            Flag(game.has_status(Some(one.index), &id_in(&CONTENT.statuses, "status", id)?))
        }
        ["senses"] => Number(seen()?.senses),
        ["strike", "preview"] => Number(seen()?.strike),
        ["attack"] => Text(intent()?.name.clone()),
        ["attack", "turns"] => Number(intent()?.turns),
        ["airborne"] => Flag(seen()?.airborne),
        ["unconscious"] => Flag(seen()?.unconscious),
        ["fleeing"] => Flag(seen()?.fleeing),
        ["has", "a", "key"] => Flag(seen()?.keeps.is_some()),
        ["has", "stolen"] => Flag(seen()?.stolen.is_some()),
        _ => return Err(format!("a creature has no `{}`; {UNKNOWN}", words.join(" "))),
    })
}

/// The tiles in sight that an element covers.
pub fn tiles_of(view: &Snapshot, element: &str) -> Result<Vec<Pos>, String> {
    let id = id_in(&CONTENT.elements, "element", element)?;
    let clouds = view.clouds.iter().filter(|cloud| *cloud.id == *id);
    Ok(clouds.map(|cloud| Pos::new(cloud.x, cloud.y)).collect())
}

fn known_move<'a>(view: &'a Snapshot, id: &str) -> Result<&'a MoveView, String> {
    view.moves.iter().find(|one| one.id == id).ok_or(format!("the player knows no move `{id}`"))
}

fn things<'a>(view: &'a Snapshot, kind: &str) -> Result<Vec<&'a ThingView>, String> {
    if !THING_KINDS.contains(&kind) {
        return Err(format!("`{kind}` is not one of {}", THING_KINDS.join(", ")));
    }
    Ok(view.things.iter().filter(|thing| json(thing.kind) == kind).collect())
}

fn count(all: impl IntoIterator) -> Value {
    Number(all.into_iter().count() as i32)
}

fn json(value: impl Serialize) -> serde_json::Value {
    serde_json::to_value(value).unwrap()
}
