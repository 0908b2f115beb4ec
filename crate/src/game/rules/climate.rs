//! The glow and the weather. The glow goes by new ground, so waiting for a better hour gains nothing.

use super::{Event, Mind, State, Who};
use crate::content::rule::Rule;
use crate::content::{Content, Id, Season};

impl State {
    /// An index into the phases of the glow.
    pub fn phase(&self) -> usize {
        let climate = &self.content.climate;
        (self.ground_seen / climate.hour + self.phases_slept) as usize % climate.glow.len()
    }

    pub fn season(&self) -> &Season {
        let seasons = &self.content.climate.seasons;
        &seasons[self.seed.dice("season", 0).index(seasons.len())]
    }

    pub fn draw_weather(&self) -> Option<Id> {
        let mut roll = self.seed.dice("weather", self.depth).between(1, 100);
        let drawn = self.season().weathers.iter().find(|(_, chance)| {
            roll -= **chance;
            roll <= 0
        });
        drawn.filter(|_| self.depth > 1).map(|(id, _)| id.clone())
    }

    pub fn climate_rules<'c>(
        &self,
        content: &'c Content,
    ) -> impl Iterator<Item = &'c [Rule]> + use<'c> {
        let weather =
            self.section.weather.as_ref().map(|id| &content.climate.weathers[id].rules[..]);
        weather.into_iter().chain([&content.climate.glow[self.phase()].rules[..]])
    }

    /// From day to night, or from night to day.
    pub fn sleep_the_glow_on(&mut self) {
        if !std::mem::replace(&mut self.section.slept, true) {
            self.phases_slept += self.content.climate.glow.len() as u32 / 2;
        }
    }

    pub fn turn_the_glow(&mut self) {
        self.emit(Event::GlowTurned);
        self.keep_hours();
    }

    /// Puts creatures to sleep or wakes them, and sends people to their places.
    pub fn keep_hours(&mut self) {
        let content = self.content.clone();
        let glow = &content.climate.glow[self.phase()];
        self.keep_schedules(glow.time);
        for index in (0..self.section.creatures.len()).filter(|_| glow.rouses) {
            let (wakes, is_out_cold) =
                (self.monster(index).wakes, self.is_unconscious(Who::Creature(index)));
            let creature = &mut self.section.creatures[index];
            if let Some(time) = wakes.filter(|_| !creature.is_hunting() && !is_out_cold) {
                creature.mind =
                    if time == glow.time { Mind::Unaware } else { Mind::Asleep { stirred: false } };
            }
        }
    }
}
