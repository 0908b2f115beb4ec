//! The glow, which is the caves' day and night, and each cave's weather. What either does to the
//! player is a content rule.

use serde::{Deserialize, Serialize};

use super::actors::ActorsMut;
use super::{Awareness, Event, Refusal, Section, State};
use crate::content::{Content, Id, Season};
use crate::dice::Seed;

/// The glow goes by new ground and not by turns, so waiting for a better hour gains nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Glow {
    /// The phases that sleep has skipped.
    pub phases_slept: u32,
}

impl Glow {
    /// An index into the phases in content/climate.toml.
    pub fn phase(&self, content: &Content, ground_seen: u32) -> usize {
        let climate = &content.climate;
        (ground_seen / climate.hour + self.phases_slept) as usize % climate.glow.len()
    }
}

pub fn check_sleep(section: &Section) -> Result<(), Refusal> {
    if section.has_hunter() {
        Err(Refusal::Hunted)
    } else if section.slept {
        Err(Refusal::NotTired)
    } else {
        Ok(())
    }
}

/// Turns day and night about, which the player can do once in each cave.
pub fn sleep(state: &mut State) {
    state.section.slept = true;
    state.glow.phases_slept += state.content.climate.glow.len() as u32 / 2;
    state.emit(Event::Slept);
}

/// A run has one season, which sets the odds of each weather.
pub fn season<'c>(content: &'c Content, seed: &Seed) -> &'c Season {
    let seasons = &content.climate.seasons;
    &seasons[seed.dice("season", 0).index(seasons.len())]
}

/// The weather of the generated cave at `depth`. The first cave never has any.
pub fn weather(content: &Content, seed: &Seed, depth: u32) -> Option<Id> {
    let mut roll = seed.dice("weather", depth).between(1, 100);
    let drawn = season(content, seed).weathers.iter().find(|(_, chance)| {
        roll -= **chance;
        roll <= 0
    });
    drawn.filter(|_| depth > 1).map(|(id, _)| id.clone())
}

/// Sends people to their places for this phase of the glow, and wakes creatures or puts them to
/// sleep.
pub fn apply_time_of_day(phase: usize, actors: ActorsMut) {
    let (content, read) = (actors.content, actors.read());
    let glow = &content.climate.glow[phase];
    let occupied: Vec<_> = read.everyone().map(|who| read.position(who)).collect();
    actors.section.move_people(content, glow.time, &occupied);
    for creature in actors.section.creatures.iter_mut().filter(|_| glow.rouses) {
        if let Some(wakes) = content.monsters[&creature.monster].wakes
            && !creature.is_hunting()
            && !creature.body.has(&content.tuning.creatures.unconscious)
        {
            let asleep = Awareness::Asleep { stirred: false };
            creature.awareness = if wakes == glow.time { Awareness::Unaware } else { asleep };
        }
    }
}
