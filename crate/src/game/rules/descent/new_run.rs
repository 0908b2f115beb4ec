//! Starting a run, in generated caves or in a drawn dungeon.

use std::sync::Arc;

use super::generate_cave;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::game::rules::{Artifacts, Dungeon, DungeonError, Item, State, Who, climate};
use crate::geology::Geology;
use crate::sheet::Floor;

/// What the player chooses as a run in generated caves begins.
#[derive(Clone, Debug, PartialEq)]
pub struct RunSetup {
    /// A run that starts deeper than depth 1 is a practice run.
    pub depth: u32,
    pub vows: Vec<Id>,
    /// The Gentle setting gives more health and food.
    pub gentle: bool,
}

impl Default for RunSetup {
    fn default() -> Self {
        Self { depth: 1, vows: vec![], gentle: false }
    }
}

impl State {
    pub fn new(content: Arc<Content>, seed: Seed, setup: &RunSetup) -> Self {
        let &RunSetup { depth, ref vows, gentle } = setup;
        let geology = Arc::new(Geology::new(&content, &seed));
        let cave = generate_cave(&content, &geology, &seed, depth, None);
        let mut state = Self::in_cave(content, seed, geology, depth, cave);
        state.vows.extend(vows.iter().cloned());
        state.player.gentle = gentle;
        state.player.body.health = state.actors().max_health(Who::Player);
        state.give_starting_kit();
        state.section.weather = climate::weather(&state.content, &state.seed, depth);
        state.arrive();
        state
    }

    /// A practice run through `floors`, of which there must be at least one.
    pub fn in_dungeon(
        content: Arc<Content>,
        seed: Seed,
        floors: &[Floor],
    ) -> Result<Self, DungeonError> {
        let mut geology = Arc::new(Geology::new(&content, &seed));
        let (dungeon, cave) = Dungeon::begin(&content, &mut geology, &seed, floors)?;
        let mut state = Self::in_cave(content, seed, geology, floors[0].depth, cave);
        state.practice = true;
        state.section.weather = floors[0].weather.clone();
        state.dungeon = Some(dungeon);
        state.give_starting_kit();
        state.arrive();
        Ok(state)
    }

    /// A run that starts deeper gets a kit like that which a player would have gathered by then.
    fn give_starting_kit(&mut self) {
        let content = self.content.clone();
        let Some(kit) = content.tuning.kits.iter().rfind(|kit| kit.depth <= self.depth) else {
            return;
        };
        let count = kit.artifacts.min(Artifacts::places(&content, self.rulebook()));
        for id in self.artifacts.draw(&content, self.seed.dice("kit", self.depth), count, false) {
            self.artifacts.add(id, self.depth);
        }
        for id in &kit.moves {
            self.player.learn(&content, id, &mut vec![]);
        }
        for id in &kit.items {
            self.inventory_mut().put_away(Item::new(&content, id));
        }
    }
}
