//! Narrates changes of power, sleep and fainting.

use super::power::nearest_stop;
use crate::game::rules::STEADY;
use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};

pub fn power_changed(out: &mut Narrator, level: i32) {
    let stop = &out.content.tuning.power.stops[nearest_stop(out.content, level)];
    let key = match level {
        STEADY => "log.power_usual",
        _ if stop.level == level => "log.power_stop",
        _ => "log.power",
    };
    out.emit(GameEvent::PowerChanged { level });
    out.log(Tone::Plain, key, &[("name", &stop.name.to_lowercase()), ("level", &level)]);
}

pub fn slept(out: &mut Narrator) {
    out.log(Tone::Plain, "log.slept", &[]);
}

pub fn held_breath(out: &mut Narrator) {
    out.log(Tone::Plain, "log.held_breath", &[]);
}

pub fn passed_out(out: &mut Narrator) {
    out.log(Tone::Bad, "log.passed_out", &[]);
}

pub fn quickened(out: &mut Narrator) {
    out.log(Tone::Good, "log.quickened", &[]);
}

pub fn made_last_stand(out: &mut Narrator) {
    out.log(Tone::Notable, "log.last_stand", &[]);
}
