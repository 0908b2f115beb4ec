//! Narrates changes of power, and sleep.

use super::power::nearest_stop;
use crate::game::view::event::GameEvent;
use crate::game::view::shared::{Narrator, Tone};

pub fn power_changed(out: &mut Narrator, level: i32) {
    let stop = &out.content.tuning.power.stops[nearest_stop(out.content, level)];
    let key = if stop.level == level { "log.power_stop" } else { "log.power" };
    out.emit(GameEvent::PowerChanged { level });
    out.log(Tone::Plain, key, &[("name", &stop.name.to_lowercase()), ("level", &level)]);
}

pub fn slept(out: &mut Narrator) {
    out.log(Tone::Plain, "log.slept", &[]);
}

pub fn woke(out: &mut Narrator) {
    out.log(Tone::Plain, "log.woke", &[]);
}
