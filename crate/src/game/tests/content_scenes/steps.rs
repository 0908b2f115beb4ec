//! Carries out the steps that act or set something up. `expectations` has the steps that check.

use std::str::FromStr;

use super::CONTENT;
use super::entry::id_in;
use super::game::{Game, StepError};
use super::state_access::{Creature, Subject};
use crate::content::rule::Trigger;
use crate::content::{Id, Style};
use crate::game::{Action, Answer, GameEvent, Query};
use crate::grid::{Dir, Pos};
use crate::terrain::Terrain;

const AFFLICTION_TURNS: i32 = 30;
pub const CURSE_LENGTH: i32 = 5;
const MOST_TURNS_TO_TELEGRAPH: usize = 12;
const MOST_TRAVEL_STEPS: usize = 500;

type Outcome = Result<(), StepError>;

pub fn perform(game: &mut Game, text: &str) -> Outcome {
    let words: Vec<&str> = text.split_whitespace().collect();
    game.events.clear();
    game.refusal = None;
    match words[..] {
        [ref step @ .., count, "times"] => {
            (0..number::<std::num::NonZeroU16>(count)?.get()).try_for_each(|_| once(game, step))
        }
        _ => once(game, &words),
    }
}

fn once(game: &mut Game, words: &[&str]) -> Outcome {
    match *words {
        ["try", ref step @ ..] => match once(game, step) {
            Err(StepError::Refused(error)) => {
                game.refusal = Some(error);
                Ok(())
            }
            outcome => outcome,
        },
        ["wait", "for", "a", "telegraph"] => await_telegraph(game).map(drop),
        ["take", "the", "blow"] => {
            (0..await_telegraph(game)?).try_for_each(|_| game.act(Action::Wait))
        }
        ["travel", "to", ref place @ ..] => travel(game, tile(game, place)?),
        ["mine", "hardness", hardness] => work_site(game, Some(number(hardness)?)),
        ["talk", "to", person] => {
            game.place_person(&id_in(&CONTENT.people, "person", person)?);
            game.act(Action::Move { dir: Dir::North })
        }
        ["say", ref words @ ..] => {
            let (words, replies) = (words.join(" "), game.replies());
            let index = replies.iter().position(|reply| reply.contains(&words));
            game.act(Action::Reply {
                index: index.ok_or_else(|| impossible(format!("no reply has `{words}`")))?,
            })
        }
        ["fish"] => work_site(game, None),
        _ => match action(game, words)? {
            Some(action) => game.act(action),
            None => arrange(game, words),
        },
    }
}

/// The action that `words` ask for, or `None` if they name no action.
fn action(game: &Game, words: &[&str]) -> Result<Option<Action>, StepError> {
    Ok(Some(match *words {
        ["go", way] => Action::Move { dir: direction(way)? },
        ["wait"] => Action::Wait,
        ["descend"] => Action::Descend,
        ["reel", "in"] => Action::Reel { land: true },
        ["throw", "it", "back"] => Action::Reel { land: false },
        ["pick", "supper"] => Action::Pick { index: None },
        ["pick", "an", "artifact"] => Action::Pick { index: Some(0) },
        ["change", "power", "to", level] => Action::Power { level: number(level)? },
        ["invoke", artifact] => Action::Invoke { index: held_index(game, artifact)? },
        ["break", artifact] => Action::BreakArtifact { index: held_index(game, artifact)? },
        ["use", "service", place] => {
            let service = number::<std::num::NonZeroUsize>(place)?.get() - 1;
            Action::UseStructure { plot: 0, service }
        }
        ["use", item] => {
            let (id, pack) = (id_in(&CONTENT.items, "item", item)?, game.run.snapshot().pack);
            let slot = pack.items.iter().chain(&pack.chest).position(|item| *item.id == *id);
            Action::Use { slot: slot.ok_or_else(|| impossible(format!("the player has no {id}")))? }
        }
        ["craft", recipe] => craft(game, &id_in(&CONTENT.recipes, "recipe", recipe)?)?,
        [id] if CONTENT.moves.contains_key(id) => aimed(game, id, default_target(game, id)),
        [id, "at", ref place @ ..] if CONTENT.moves.contains_key(id) => {
            aimed(game, id, tile(game, place)?)
        }
        _ => return Ok(None),
    }))
}

/// Carries out a step that changes the game directly, and takes no turn.
fn arrange(game: &mut Game, words: &[&str]) -> Outcome {
    match *words {
        ["add", "a", "mineral"] => game.add_mineral(),
        ["add", property, stuff @ ("rock" | "fish")] => game.add_resource(
            (stuff == "rock").then_some(1),
            &id_in(&CONTENT.properties, "property", property)?,
        ),
        ["hire", kind] => game.hire_companion(&id_in(&CONTENT.companions, "companion", kind)?),
        ["wound", "the", "companions"] => game.wound_companions(),
        ["build", kind] => {
            game.build_house(&[(&id_in(&CONTENT.structures, "structure", kind)?, 1)])
        }
        ["gain", "the", "boon", "of", curse] => {
            game.add_boon(&id_in(&CONTENT.curses, "curse", curse)?)
        }
        ["set", "depth", "to", depth] => game.set_depth(number(depth)?),
        ["set", "origin", "to", id] => game.set_origin(&id_in(&CONTENT.origins, "origin", id)?),
        ["make", "the", "descent", "short"] => game.shorten_descent(),
        ["swear", vow] => game.swear_vow(&id_in(&CONTENT.vows, "vow", vow)?),
        ["follow", "the", "sign", "to", place] => {
            game.follow_sign(&id_in(&CONTENT.destinations, "destination", place)?)
        }
        ["clear", "a", "camp"] => game.fire(Trigger::Clears),
        ["collect", "a", "bounty"] => game.fire(Trigger::Collects),
        ["set", "gems", "to", gems] => game.set_gems(number(gems)?),
        ["add", item] => game.add_item(&id_in(&CONTENT.items, "item", item)?),
        ["hold", artifact] => game.hold_artifact(&id_in(&CONTENT.artifacts, "Artifact", artifact)?),
        ["suffer", curse] => game.add_curse(&id_in(&CONTENT.curses, "curse", curse)?, CURSE_LENGTH),
        ["set", "power", "to", level] => game.set_power(number(level)?),
        ["set", "weapon", "uses", "to", uses] => game
            .set_weapon_uses(number(uses)?)
            .ok_or_else(|| impossible("the player has no weapon".into()))?,
        ["set", "health", "to", value] => game.set_health(None, number(value)?),
        ["set", "stamina", "to", value] => game.set_stamina(None, number(value)?),
        ["set", who, "health", "to", value] => game.set_health(subject(game, who)?, number(value)?),
        ["set", who, "stamina", "to", value] => {
            game.set_stamina(subject(game, who)?, number(value)?)
        }
        ["set", "ground", "under", who, "to", name] => {
            game.set_ground_under(subject(game, who)?, ground(name)?)
        }
        ["make", who, status] => {
            let status = id_in(&CONTENT.statuses, "status", status)?;
            game.afflict(subject(game, who)?, &status, AFFLICTION_TURNS)
        }
        ["kill", kind] => game.kill(nearest(game, kind)?.index),
        ["wound", kind, "into", "its", "next", "phase"] => {
            game.wound_into_next_phase(nearest(game, kind)?.index)
        }
        ["spill", element, "at", ref place @ ..] => {
            game.spill(&id_in(&CONTENT.elements, "element", element)?, tile(game, place)?)
        }
        ["begin", "a", "cave"] => game.begin_cave(),
        ["see", "new", "ground"] => game.fire(Trigger::Explores),
        ["solve", "a", "chamber"] => game.fire(Trigger::Solves),
        ["come", "home"] => game.events = game.run.come_home(),
        _ => return Err("there is no such step; docs/scenes.md lists them".to_owned().into()),
    }
    Ok(())
}

/// Returns the number of turns until the blow lands.
fn await_telegraph(game: &mut Game) -> Result<i32, StepError> {
    for _ in 0..MOST_TURNS_TO_TELEGRAPH {
        if let Some(mark) = game.run.snapshot().marks.into_iter().next() {
            return Ok(game.telegraph.insert(mark).turns);
        }
        game.act(Action::Wait)?;
    }
    Err(impossible(format!("nothing was telegraphed in {MOST_TURNS_TO_TELEGRAPH} turns")))
}

fn travel(game: &mut Game, Pos { x, y }: Pos) -> Outcome {
    for _ in 0..MOST_TRAVEL_STEPS {
        game.act(Action::Travel { x, y })?;
        if game.events.last() == Some(&GameEvent::Progress { go_on: false }) {
            return Ok(());
        }
    }
    Err(impossible("the journey never ended".into()))
}

fn work_site(game: &mut Game, hardness: Option<i32>) -> Outcome {
    game.place_site(game.player_at().step(Dir::North), hardness);
    game.act(Action::Move { dir: Dir::North })
}

fn craft(game: &Game, id: &Id) -> Result<Action, StepError> {
    let Ok(Answer::Recipes { recipes }) = game.run.read(&Query::Recipes) else {
        return Err(impossible("the recipes cannot be read".into()));
    };
    let craft = recipes.into_iter().find(|recipe| *recipe.id == **id).and_then(|it| it.craft);
    Ok(craft.ok_or_else(|| impossible(format!("the player lacks the parts of {id}")))?.action)
}

fn aimed(game: &Game, id: &str, Pos { x, y }: Pos) -> Action {
    match game.skipped_move.as_deref() {
        Some(skipped) if skipped == id => Action::Wait,
        _ => Action::Perform { id: id.into(), x, y },
    }
}

/// The nearest creature in sight, or the player's own tile for a move that takes no target.
fn default_target(game: &Game, id: &str) -> Pos {
    let here = game.player_at();
    if matches!(CONTENT.moves[id].style, Style::Block | Style::Parry | Style::Sweep | Style::Land) {
        return here;
    }
    let in_sight = game.run.snapshot().creatures.into_iter().map(|one| Pos::new(one.x, one.y));
    in_sight.min_by_key(|&at| (at.distance_squared(here), at)).unwrap_or(here)
}

/// Reads a place: a creature's id, or an offset from the player such as `2 east 1 north`.
fn tile(game: &Game, words: &[&str]) -> Result<Pos, StepError> {
    match *words {
        [kind] => Ok(nearest(game, kind)?.at),
        [_, _] | [_, _, _, _] => words.chunks(2).try_fold(game.player_at(), |at, pair| {
            let (count, dir) = (number::<u8>(pair[0])?, direction(pair[1])?);
            Ok((0..count).fold(at, |at, _| at.step(dir)))
        }),
        _ => Err("a place is a creature's id, or like `2 east 1 north`".to_owned().into()),
    }
}

fn subject(game: &Game, word: &str) -> Result<Subject, StepError> {
    Ok(if word == "player" { None } else { Some(nearest(game, word)?.index) })
}

fn nearest(game: &Game, kind: &str) -> Result<Creature, StepError> {
    let (kind, here) = (id_in(&CONTENT.monsters, "creature", kind)?, game.player_at());
    let all = game.creatures().into_iter().filter(|one| one.kind == kind);
    all.min_by_key(|one| (one.at.distance_squared(here), one.at))
        .ok_or_else(|| impossible(format!("there is no {kind} on the map")))
}

fn held_index(game: &Game, artifact: &str) -> Result<usize, StepError> {
    let id = id_in(&CONTENT.artifacts, "Artifact", artifact)?;
    let index = game.run.snapshot().artifacts.iter().position(|card| *card.id == *id);
    index.ok_or_else(|| impossible(format!("the player does not hold {id}")))
}

fn direction(word: &str) -> Result<Dir, String> {
    match word {
        "north" => Ok(Dir::North),
        "east" => Ok(Dir::East),
        "south" => Ok(Dir::South),
        "west" => Ok(Dir::West),
        _ => Err(format!("`{word}` is not north, east, south or west")),
    }
}

fn ground(word: &str) -> Result<Terrain, String> {
    match word {
        "floor" => Ok(Terrain::Floor),
        "growth" => Ok(Terrain::Growth),
        "shallows" => Ok(Terrain::Shallows),
        "ice" => Ok(Terrain::Ice),
        _ => Err(format!("`{word}` is not floor, growth, shallows or ice")),
    }
}

fn number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{word}` is not a number that fits here"))
}

fn impossible(message: String) -> StepError {
    StepError::Impossible(message)
}
