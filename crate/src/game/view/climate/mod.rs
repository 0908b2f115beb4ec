//! The glow, which is the cave's day and night, and the weather.

pub mod narration;

use serde::Serialize;
use tsify::Tsify;

use super::gate::KnownClimate;
use super::shared::{Slots, Words};
use crate::content::rule::describe;
use crate::content::{Content, Figure};

/// The present phase of the glow, which is the cave's day and night.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct GlowView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
    /// A sentence on when the next phase comes and what season it is.
    pub outlook: String,
    /// The percentage of this phase that has passed.
    pub percent: u32,
}

/// The weather in the present cave.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct WeatherView {
    pub id: String,
    pub name: String,
    pub figure: Figure,
    pub text: String,
}

pub fn glow_view(content: &Content, climate: KnownClimate) -> GlowView {
    let (phases, phase_length) = (&content.climate.glow, content.climate.hour);
    let (phase, elapsed) = (climate.glow_phase(), climate.glow_elapsed());
    let (glow, next) = (&phases[phase], &phases[(phase + 1) % phases.len()]);
    let tiles = content.counted("artifact.tiles", phase_length.get() - elapsed);
    let outlook: &Slots =
        &[("next", &next.name), ("tiles", &tiles), ("season", &climate.season_name())];
    GlowView {
        id: glow.id.to_string(),
        name: glow.name.clone(),
        figure: glow.figure.clone(),
        text: describe(&glow.text, &glow.rules),
        outlook: content.say("camp.outlook", outlook),
        percent: elapsed * 100 / phase_length,
    }
}

pub fn weather_view(content: &Content, climate: KnownClimate) -> Option<WeatherView> {
    let id = climate.weather()?;
    let weather = &content.climate.weathers[id];
    Some(WeatherView {
        id: id.to_string(),
        name: weather.name.clone(),
        figure: weather.figure.clone(),
        text: describe(&weather.text, &weather.rules),
    })
}
