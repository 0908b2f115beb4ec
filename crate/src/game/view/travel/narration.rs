//! Narrates why Explore or travel stops, and whether it goes on.

use crate::game::rules::StopReason;
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownDescent;
use crate::game::view::shared::{Narrator, Tone};

/// Tells why Explore or travel has no step to take.
pub fn stopped(out: &mut Narrator, descent: KnownDescent, reason: &StopReason) {
    let (key, monster) = match reason {
        StopReason::AtExit if descent.is_on_last_floor() => ("log.at_last_exit", None),
        StopReason::AtExit if !descent.ways().is_empty() => ("log.at_ways", None),
        StopReason::AtExit => ("log.at_exit", None),
        StopReason::NothingLeft => ("log.nothing_left", None),
        // The puzzle's own narration says what it is.
        StopReason::Puzzle(_) => return,
        StopReason::InTheWay(monster) => ("log.in_the_way", Some(monster)),
        StopReason::GuardianBars(monster) => ("log.guardian_bars", Some(monster)),
        StopReason::KeeperHasKey(monster) => ("log.keeper_has_key", Some(monster)),
        StopReason::KeeperFlies(monster) => ("log.keeper_flies", Some(monster)),
    };
    let name = monster.map_or("", |id| &out.content.monsters[id].name);
    out.log(Tone::Plain, key, &[("name", &name)]);
}

pub fn progressed(out: &mut Narrator, go_on: bool) {
    out.emit(GameEvent::Progress { go_on });
}
