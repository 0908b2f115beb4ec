//! A lever hall: a block of small rooms with grilles between them, a lever in each room but one,
//! and a switch in that one. A lever swings every grille that has its mark.

mod generator;
mod search;
#[cfg(test)]
mod tests;

pub use generator::generate_hall;
use serde::{Deserialize, Serialize};

use crate::content::{Content, Id};

/// What a lever shares with the grilles that it swings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    /// The emblem of the lock itself, which a drawn lever has unless its author gives it another.
    #[default]
    OfLock,
    /// These three are the emblems of `pool_emblems` in content/puzzles.toml.
    First,
    Second,
    Third,
}

impl Mark {
    /// The marks that have emblems of their own.
    pub const OWN: [Self; 3] = [Self::First, Self::Second, Self::Third];

    /// Its bit in a setting, which is the set of marks that have been pulled an odd number of times.
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    pub fn is_of_lock(&self) -> bool {
        *self == Self::OfLock
    }

    /// Its emblem, unless that is its lock's.
    pub fn emblem(self, content: &Content) -> Option<&Id> {
        content.puzzles.pool_emblems.get((self as usize).checked_sub(1)?)
    }

    pub fn with_emblem(content: &Content, emblem: &Id) -> Option<Self> {
        Self::OWN.into_iter().find(|mark| mark.emblem(content) == Some(emblem))
    }
}

/// Rooms are numbered in reading order. The hall is entered from the south, and left to the north.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeverHall {
    pub columns: usize,
    /// The mark of each room's lever. The `goal` has none, and its entry means nothing.
    pub levers: Vec<Mark>,
    pub grilles: Vec<HallGrille>,
    /// The room of the bottom row that is entered first.
    pub entrance: usize,
    /// The room of the top row that holds the switch.
    pub goal: usize,
    /// The fewest pulls that lead from the one to the other.
    pub par: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HallGrille {
    pub rooms: [usize; 2],
    pub mark: Mark,
    pub open_at_first: bool,
}

impl LeverHall {
    pub const MOST_ROOMS: usize = 9;

    pub fn rooms_with_levers(&self) -> impl Iterator<Item = usize> {
        (0..self.levers.len()).filter(|&room| room != self.goal)
    }
}
