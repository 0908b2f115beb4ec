//! Narrates what creatures do apart from attacking, and what becomes of their corpses.

use crate::content::Id;
use crate::game::rules::{ActorSnapshot, CorpseEnd, Item};
use crate::game::view::event::GameEvent;
use crate::game::view::pack::ItemNames;
use crate::game::view::shared::{Narrator, Slots, Tone, monster_with_article};
use crate::grid::Pos;

pub fn sighted(out: &mut Narrator, who: &ActorSnapshot) {
    if let Some(monster) = &who.monster {
        out.log(
            Tone::Plain,
            "log.sighted",
            &[("name", &monster_with_article(out.content, monster))],
        );
    }
}

pub fn noticed_player(out: &mut Narrator, who: &ActorSnapshot) {
    out.emit_if_seen(who, |id| GameEvent::Noticed { who: id, at: who.at });
    out.log_if_seen(who, Tone::Bad, "log.noticed", &[]);
}

pub fn fell_asleep(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Good, "log.fell_asleep", &[]);
}

pub fn two_left(out: &mut Narrator) {
    out.log(Tone::Notable, "log.two_left", &[]);
}

pub fn lost_nerve(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Notable, "log.lost_nerve", &[]);
}

pub fn gave_up(out: &mut Narrator, who: &ActorSnapshot) {
    out.log_if_seen(who, Tone::Plain, "log.gave_up", &[]);
}

pub fn swallowed(out: &mut Narrator, names: ItemNames, who: &ActorSnapshot, item: &Item) {
    out.log_if_seen(who, Tone::Plain, "log.swallowed", &[("name", &names.name(item))]);
}

/// `heard` is the number of creatures that answer the call.
pub fn called_for_help(out: &mut Narrator, at: Pos, heard: usize) {
    if out.sees(at) {
        out.log(Tone::Bad, if heard == 0 { "log.unanswered" } else { "log.answered" }, &[]);
    }
}

pub fn stole(out: &mut Narrator, names: ItemNames, thief: &ActorSnapshot, item: &Item) {
    out.emit(GameEvent::Thrown { from: out.here, to: thief.at, figure: names.figure(item) });
    out.log_if_seen(thief, Tone::Bad, "log.stolen", &[("name", &names.name(item))]);
}

pub fn phase_began(out: &mut Narrator, who: &ActorSnapshot, phase: u8) {
    if let (Some(monster), Some(id)) = (&who.monster, who.visible_id) {
        out.emit(GameEvent::PhaseBegan { who: id, at: who.at });
        out.log_text(
            Tone::Notable,
            &out.content.monsters[monster].phases[usize::from(phase) - 1].text,
        );
    }
}

/// A corpse that is `missed` held something that the player knew of, so its end is told even when
/// it is out of sight.
pub fn corpse_gone(out: &mut Narrator, at: Pos, monster: &Id, end: &CorpseEnd, missed: bool) {
    if !missed && !out.sees(at) {
        return;
    }
    let slots: &Slots = &[("name", &out.content.monsters[monster].name)];
    match end {
        CorpseEnd::Rots => out.log(Tone::Plain, "log.rots", slots),
        CorpseEnd::Burns => out.log(Tone::Plain, "log.burns", slots),
        CorpseEnd::EatenBy(who) => out.log_if_seen(who, Tone::Bad, "log.eaten", slots),
    }
}
