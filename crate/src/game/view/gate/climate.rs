//! The glow, the season and the weather.

use crate::content::{Id, Time};
use crate::game::rules::{State, season};

#[derive(Clone, Copy)]
pub struct KnownClimate<'a> {
    pub(super) state: &'a State,
}

impl<'a> KnownClimate<'a> {
    /// Returns the index of the glow's present phase.
    pub fn glow_phase(self) -> usize {
        self.state.glow_phase()
    }

    /// Returns how many tiles of new ground the present phase has lasted.
    pub fn glow_elapsed(self) -> u32 {
        self.state.sightings.ground_seen % self.state.content.climate.hour
    }

    /// Whether the phase that sleep leads to is one in which creatures that wake at `wakes` sleep.
    pub fn sleep_would_lull(self, wakes: Time) -> bool {
        let phases = &self.state.content.climate.glow;
        let after = &phases[(self.glow_phase() + phases.len() / 2) % phases.len()];
        after.rouses && after.time != wakes
    }

    pub fn season_name(self) -> &'a str {
        &season(&self.state.content, &self.state.seed).name
    }

    pub fn weather(self) -> Option<&'a Id> {
        self.state.section.weather.as_ref()
    }
}
