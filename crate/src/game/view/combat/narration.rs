//! Narrates attacks, moves, damage and death.
//!
//! Every attack and move has three sentences in the content, called its beats: one for when it is
//! telegraphed, one for when it is made, and one for its result.

use crate::content::rule::describe;
use crate::content::{Beats, Id};
use crate::game::rules::{ActorSnapshot, Cause, Gait, Item, Source};
use crate::game::view::event::GameEvent;
use crate::game::view::pack::ItemNames;
use crate::game::view::rulebook::source_name;
use crate::game::view::shared::{Narrator, Sentence, Tone};
use crate::grid::Pos;

#[derive(Clone, Copy)]
enum Beat {
    Telegraph,
    Announce,
    Result { damage: i32 },
}

pub fn telegraphed(out: &mut Narrator, who: &ActorSnapshot, attack: &Id, target: &ActorSnapshot) {
    out.emit_if_seen(who, |id| GameEvent::Telegraphed { who: id, at: who.at });
    log_beat(out, &out.content.attacks[attack].beats, Beat::Telegraph, Some(who), Some(target));
}

pub fn attack_interrupted(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Good, "log.spoiled", &[]);
}

pub fn attacked(out: &mut Narrator, who: &ActorSnapshot, attack: &Id, tiles: &[Pos]) {
    announce(out, who, &out.content.attacks[attack].beats, tiles);
}

pub fn move_performed(out: &mut Narrator, id: &Id, tiles: &[Pos]) {
    announce(out, &ActorSnapshot::player(out.here), &out.content.moves[id].beats, tiles);
}

/// Tells the result of a move that deals no damage.
pub fn move_succeeded(out: &mut Narrator, id: &Id, target: Option<&ActorSnapshot>) {
    let you = ActorSnapshot::player(out.here);
    log_beat(out, &out.content.moves[id].beats, Beat::Result { damage: 0 }, Some(&you), target);
}

pub fn thrown(out: &mut Narrator, names: ItemNames, item: &Item, to: Pos) {
    out.emit(GameEvent::Thrown { from: out.here, to, figure: names.figure(item) });
}

pub fn blocked(out: &mut Narrator, at: Pos) {
    out.emit(GameEvent::Blocked { who: 0, at });
}

pub fn hurt(
    out: &mut Narrator,
    who: &ActorSnapshot,
    by: Option<&ActorSnapshot>,
    damage: i32,
    cause: &Cause,
) {
    let (content, Some(id)) = (out.content, who.visible_id) else { return };
    let is_harmless_attack =
        matches!(cause, Cause::Blow { attack, .. } if content.attacks[attack].damage == 0);
    if !is_harmless_attack {
        out.emit(GameEvent::Hurt { who: id, at: who.at, damage });
    }
    let meant_harm = match cause {
        Cause::Blow { attack, .. } => content.attacks[attack].damage > 0,
        Cause::Rule(_) | Cause::Slam => true,
        Cause::PlayerMove(_) | Cause::Abandoned => false,
    };
    let tone = if who.monster.is_none() { Tone::Bad } else { Tone::Plain };
    let result = Beat::Result { damage };
    match cause {
        // Someone who is proof against an element would be told so in every turn.
        Cause::Rule(Source::Element(_)) if damage == 0 => {}
        _ if meant_harm && damage == 0 => out.log_if_seen(who, Tone::Plain, "log.unhurt", &[]),
        Cause::Blow { attack, .. } => {
            log_beat(out, &content.attacks[attack].beats, result, by, Some(who))
        }
        Cause::PlayerMove(id) => log_beat(out, &content.moves[id].beats, result, by, Some(who)),
        Cause::Rule(Source::Monster(monster)) if who.monster.as_ref() == Some(monster) => {
            out.log_if_seen(who, tone, "log.self_harmed", &[("amount", &damage)])
        }
        Cause::Rule(source) => {
            let name = source_name(content, source);
            out.log_if_seen(who, tone, "log.harmed", &[("amount", &damage), ("name", &name)]);
        }
        Cause::Slam => out.log_if_seen(who, tone, "log.slammed", &[("amount", &damage)]),
        Cause::Abandoned => {}
    }
}

pub fn died(out: &mut Narrator, who: &ActorSnapshot) {
    tell_of_death(out, who, "log.died");
}

pub fn fell(out: &mut Narrator, who: &ActorSnapshot, into: Pos) {
    out.emit_if_seen(who, |id| GameEvent::Moved {
        who: id,
        from: who.at,
        to: into,
        gait: Gait::Pushed,
    });
    tell_of_death(out, &ActorSnapshot { at: into, ..who.clone() }, "log.fell");
}

pub fn move_learnt(out: &mut Narrator, id: &Id, carried: bool) {
    let learnt = &out.content.moves[id];
    let (name, text) = (learnt.name.clone(), describe(&learnt.text, &learnt.rules));
    out.log(Tone::Notable, "log.learnt", &[("name", &name), ("text", &text)]);
    if !carried {
        out.log(Tone::Plain, "log.no_place", &[("name", &name)]);
    }
    let (id, figure) = (id.to_string(), learnt.figure.clone());
    out.emit(GameEvent::Learnt { id, name, figure, text, carried });
}

pub fn moves_swapped(out: &mut Narrator, [one, other]: &[Id; 2]) {
    let moves = &out.content.moves;
    out.log(
        Tone::Plain,
        "log.swapped_moves",
        &[("name", &moves[one].name), ("other", &moves[other].name)],
    );
}

pub fn move_carried(out: &mut Narrator, id: &Id, instead_of: &Id) {
    let moves = &out.content.moves;
    out.log(
        Tone::Plain,
        "log.carried",
        &[("name", &moves[id].name), ("old", &moves[instead_of].name)],
    );
}

/// Flashes those of the tiles that are in sight, and logs the attack as it is made.
fn announce(out: &mut Narrator, who: &ActorSnapshot, beats: &Beats, tiles: &[Pos]) {
    let tiles: Vec<_> = tiles.iter().copied().filter(|&tile| out.sees(tile)).collect();
    if !tiles.is_empty() {
        let colour = out.content.hues[&beats.hue].result.clone();
        let from = who.visible_id.map(|_| who.at);
        out.emit(GameEvent::Attacked { by: who.visible_id, from, tiles, colour });
    }
    log_beat(out, beats, Beat::Announce, Some(who), None);
}

/// Logs one beat, if the attacker or the defender is in sight.
fn log_beat(
    out: &mut Narrator,
    beats: &Beats,
    beat: Beat,
    attacker: Option<&ActorSnapshot>,
    defender: Option<&ActorSnapshot>,
) {
    let hue = &out.content.hues[&beats.hue];
    let (template, colour, damage) = match beat {
        Beat::Telegraph => (&beats.telegraph, &hue.telegraph, 0),
        Beat::Announce => (&beats.announce, &hue.announce, 0),
        Beat::Result { damage } => (&beats.result, &hue.result, damage),
    };
    if attacker.into_iter().chain(defender).any(|actor| actor.visible_id.is_some()) {
        out.log_in_colour(
            colour,
            &Sentence { template, attacker, defender, damage }.render(out.content),
        );
    }
}

fn tell_of_death(out: &mut Narrator, who: &ActorSnapshot, key: &str) {
    let figure = match (&who.monster, &who.companion) {
        (Some(id), _) => &out.content.monsters[id].figure,
        (_, Some(id)) => &out.content.companions[id].figure,
        _ => out.player_figure,
    };
    out.emit_if_seen(who, |id| GameEvent::Died { who: id, at: who.at, figure: figure.clone() });
    out.log_if_seen(who, if who.monster.is_none() { Tone::Bad } else { Tone::Good }, key, &[]);
}
