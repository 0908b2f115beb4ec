//! Narrates the glow and the weather.

use super::{GlowView, WeatherView, glow_view, weather_view};
use crate::game::view::event::GameEvent;
use crate::game::view::gate::KnownClimate;
use crate::game::view::shared::{Narrator, Tone};

pub fn glow_turned(out: &mut Narrator, climate: KnownClimate) {
    let GlowView { name, figure, text, .. } = glow_view(out.content, climate);
    out.log(Tone::Plain, "log.glow", &[("text", &text)]);
    out.emit(GameEvent::GlowTurned { name, figure, text });
}

/// Tells the weather of the cave that the player has just arrived in, if it has any.
pub fn weather(out: &mut Narrator, climate: KnownClimate) {
    if let Some(WeatherView { name, text, .. }) = weather_view(out.content, climate) {
        out.log(Tone::Plain, "log.climate", &[("name", &name), ("text", &text)]);
    }
}
