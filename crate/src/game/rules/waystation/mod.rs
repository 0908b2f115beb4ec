//! The safe places between networks, and the player's dealings with people. No creature lives in a
//! waystation, so no fight can start there.

mod barter;
mod books;
mod boundaries;
mod bounty;
mod building;
mod talk;

pub use bounty::Bounty;
pub use building::WaystationBuilder;
use serde::{Deserialize, Serialize};
pub use talk::{Talk, TalkAction};

use super::{Item, Section, ThingKind};
use crate::content::{Content, Id, Time, Waystation};
use crate::grid::Pos;
use crate::sheet::{RIM, glyphs};

/// What changes in a waystation during a visit. The rest is its `Waystation` entry in content/.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WaystationState {
    pub id: Id,
    /// What the trader has left.
    pub wares: Vec<Item>,
    #[serde(rename = "pledged")]
    pub bounty_taken: bool,
}

impl Section {
    /// The content entry of the waystation that this section is, if it is one.
    pub fn waystation_entry<'c>(&self, content: &'c Content) -> Option<&'c Waystation> {
        self.waystation.as_ref().map(|state| &content.waystations.stations[&state.id])
    }

    /// Sends each person to their place for this time of day, unless that is among the `occupied`.
    pub fn move_people(&mut self, content: &Content, time: Time, occupied: &[Pos]) {
        let Some(entry) = self.waystation_entry(content) else { return };
        for (&letter, id) in &entry.people {
            // A waystation's drawing marks a person's place by day with a capital letter.
            let letter = if time == Time::Day { letter } else { letter.to_ascii_lowercase() };
            let place =
                glyphs(&entry.rows).find(|&(_, glyph)| glyph == letter).map(|(at, _)| at + RIM);
            let Some(place) = place.filter(|at| self.can_stand_on(*at) && !occupied.contains(at))
            else {
                continue;
            };
            let person = ThingKind::Person(id.clone());
            for thing in self.things.iter_mut().filter(|thing| thing.kind == person) {
                thing.at = place;
            }
        }
    }
}
