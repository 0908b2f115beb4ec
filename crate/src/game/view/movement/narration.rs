//! Narrates steps, pushes and flight, and why travel stops.

use crate::game::rules::{Actor, Gait, Halt};
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownDescent;
use crate::game::view::shared::{Narrator, Tone};
use crate::grid::Pos;

pub fn moved(out: &mut Narrator, who: &Actor, to: Pos, gait: Gait) {
    if who.is_player() || out.sees(to) {
        out.emit_if_seen(who, |id| GameEvent::Moved { who: id, from: who.at, to, gait });
    }
}

pub fn resisted_push(out: &mut Narrator, who: &Actor) {
    out.log_if_seen(who, Tone::Plain, "log.unmoved", &[]);
}

pub fn flight_ended(out: &mut Narrator) {
    out.log(Tone::Plain, "log.came_down", &[]);
}

/// Tells why Explore or travel has no step to take.
pub fn halted(out: &mut Narrator, descent: KnownDescent, halt: &Halt) {
    let (key, monster) = match halt {
        Halt::AtExit if descent.is_on_last_floor() => ("log.at_last_exit", None),
        Halt::AtExit => ("log.at_exit", None),
        Halt::NothingLeft => ("log.nothing_left", None),
        Halt::InTheWay(monster) => ("log.in_the_way", Some(monster)),
        Halt::GuardianBars(monster) => ("log.guardian_bars", Some(monster)),
        Halt::KeeperHasKey(monster) => ("log.keeper_has_key", Some(monster)),
        Halt::KeeperFlies(monster) => ("log.keeper_flies", Some(monster)),
    };
    let name = monster.map_or("", |id| &out.content.monsters[id].name);
    out.log(Tone::Plain, key, &[("name", &name)]);
}

pub fn progressed(out: &mut Narrator, go_on: bool) {
    out.emit(GameEvent::Progress { go_on });
}
