//! What a dungeon drawn in the designer adds to the rules: a list of floors, zones and curios.

mod curios;
mod save_size;
mod zones;

use std::sync::Arc;
pub use zones::forget_zone_notes;

use save_size::SaveSize;
pub use save_size::can_be_saved;
use serde::{Deserialize, Serialize};

use super::Section;
use crate::cave::Cave;
use crate::cave::drawn_floor::{self, Problem};
use crate::content::Content;
use crate::dice::Seed;
use crate::geology::Geology;
use crate::sheet::Floor;

/// How far a run has come through its drawn floors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dungeon {
    /// The name of the present floor.
    pub name: String,
    /// The number of the present floor, from 1.
    pub number: u32,
    pub ahead: Arc<Vec<Floor>>,
}

pub enum DungeonError {
    /// The index of a floor, and what is wrong with it.
    Floor(usize, Problem),
    TooLarge,
}

impl Dungeon {
    /// Builds every floor once, so that none can fail later, and returns the first one's cave too.
    /// There must be at least one floor. The minerals and fish that they draw join `geology`.
    pub fn begin(
        content: &Content,
        geology: &mut Arc<Geology>,
        seed: &Seed,
        floors: &[Floor],
    ) -> Result<(Self, Cave), DungeonError> {
        if floors.iter().map(Floor::text_bytes).sum::<usize>() > drawn_floor::MOST_BYTES {
            return Err(DungeonError::TooLarge);
        }
        let (mut first, mut ahead, mut size) = (None, vec![], SaveSize::default());
        for (index, floor) in floors.iter().enumerate() {
            // The first floor is played as it is built here, so its pars get a search of their own.
            let among = if index == 0 { 1 } else { floors.len() };
            let cave = drawn_floor::build_one_of(content, geology, seed, floor, among)
                .map_err(|problem| DungeonError::Floor(index, problem))?
                .cave;
            let floor = floor.without_spare_readables();
            size.add_floor(&floor, &Section::new(content, cave.clone(), seed, floor.depth));
            if !size.fits() {
                return Err(DungeonError::TooLarge);
            }
            match first {
                None => first = Some(cave),
                Some(_) => ahead.push(floor),
            }
        }
        let dungeon = Self { name: floors[0].name.clone(), number: 1, ahead: ahead.into() };
        Ok((dungeon, first.expect("a dungeon has a floor")))
    }

    /// Moves on to the next floor, if there is one, and returns its section and its depth.
    pub fn next_floor(
        &mut self,
        content: &Content,
        geology: &mut Arc<Geology>,
        seed: &Seed,
    ) -> Option<(Section, u32)> {
        self.ahead.first()?;
        let floor = Arc::make_mut(&mut self.ahead).remove(0);
        let cave = drawn_floor::rebuild(content, geology, seed, &floor).ok()?;
        (self.name, self.number) = (floor.name, self.number + 1);
        let mut section = Section::new(content, cave, seed, floor.depth);
        section.weather = floor.weather;
        Some((section, floor.depth))
    }
}
