//! Starting a run, in generated caves or in a drawn dungeon.

use std::sync::Arc;

use super::{Route, generate_cave};
use crate::cave::Location;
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
    /// Without one, the run has the origin that its seed gives.
    pub origin: Option<Id>,
    /// The short descent has five caves and no waystation.
    pub short: bool,
}

impl Default for RunSetup {
    fn default() -> Self {
        Self { depth: 1, vows: vec![], gentle: false, origin: None, short: false }
    }
}

/// The origin of a run for which none is chosen: the day's for a daily seed, and otherwise the first.
pub fn origin_of_seed<'c>(content: &'c Content, seed: &Seed) -> &'c Id {
    let drawn = || content.origins.keys().nth(seed.dice("origin", 0).index(content.origins.len()));
    seed.is_daily().then(drawn).flatten().unwrap_or(&content.tuning.player.origin)
}

impl State {
    pub fn new(content: Arc<Content>, seed: Seed, setup: &RunSetup) -> Self {
        let &RunSetup { depth, ref vows, gentle, ref origin, short } = setup;
        let geology = Arc::new(Geology::new(&content, &seed));
        let (mut route, location) =
            (Route { short, ..Route::default() }, Location::at_depth(&content, &seed, depth));
        let cave = generate_cave(&content, &geology, &seed, &mut route, location, None);
        let origin = origin.as_ref().unwrap_or_else(|| origin_of_seed(&content, &seed)).clone();
        let mut state =
            Self { route, origin, ..Self::in_cave(content, seed, geology, depth, cave) };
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

    /// A run starts with its origin's kit. One that starts deeper gets a kit like that which a player would have gathered by then.
    fn give_starting_kit(&mut self) {
        let content = self.content.clone();
        let Some(kit) = content.tuning.kits.iter().rfind(|kit| kit.depth <= self.depth) else {
            for id in &content.origins[&self.origin].items {
                self.inventory_mut().put_away(Item::new(&content, id));
            }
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
