//! A run, as the rest of the program may know it: actions go in, and only gated reads come out.

#[cfg(feature = "full-view")]
pub mod drafting;
mod replacing;
mod rules;
mod view;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

use crate::profile::{Day, Edit, PastRun};
use serde::{Deserialize, Serialize};

pub use rules::{Action, Order, STEADY};
pub use view::*;

use crate::cave::drawn_floor::MOST_FLOORS;
use crate::content::{Content, Id};
use crate::dice::Seed;
use crate::profile::{Profile, RunReport};
use crate::sheet::Floor;
use rules::{DungeonFault, Event, Stage, State};

/// The log keeps this many lines.
const LOG_LENGTH: usize = 100;
/// The story keeps this many of its latest.
const STORY_LENGTH: usize = 80;

/// Its serialised form is for saving, and is opaque.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    state: State,
    log: Vec<Line>,
    /// Its turning points, for the history.
    story: Vec<String>,
    #[serde(skip)]
    profile: Profile,
    /// Made to the profile since a slot last stored it.
    #[serde(skip)]
    edits: Vec<Edit>,
    /// The typed line that was warned of, which typing it again confirms.
    #[serde(skip)]
    pub(crate) warned: Option<Action>,
}

impl Run {
    /// A run that starts deeper than depth 1 is a practice run.
    pub fn new(seed: Seed, depth: u32) -> Result<Self, GameError> {
        Self::under_vows(seed, depth, &[])
    }

    /// Whether the player has earned them is for the caller to ask, since the rules read no profile.
    pub fn under_vows(seed: Seed, depth: u32, vows: &[Id]) -> Result<Self, GameError> {
        let content = Content::builtin();
        if let Some(id) = vows.iter().find(|&id| !content.vows.contains_key(id)) {
            let name: String = id.chars().take(40).collect();
            return Err(GameError::new(&content, "bad_vow", &[("name", &name)]));
        }
        if !(1..=content.last_depth()).contains(&depth) {
            return Err(GameError::bad_depth());
        }
        Ok(Self::begin(State::new(content, seed, depth, vows)))
    }

    /// A practice run through drawn floors, which is won at the last one's exit.
    pub fn in_dungeon(seed: Seed, floors: &[Floor]) -> Result<Self, GameError> {
        let content = Content::builtin();
        if !(1..=MOST_FLOORS).contains(&floors.len()) {
            return Err(GameError::new(&content, "dungeon_size", &[("most", &MOST_FLOORS)]));
        }
        let state = State::in_dungeon(content.clone(), seed, floors);
        state.map(Self::begin).map_err(|fault| match fault {
            DungeonFault::Floor(index, problem) => GameError::new(
                &content,
                "bad_dungeon",
                &[("floor", &(index + 1)), ("why", &problem.sentence(&content))],
            ),
            DungeonFault::TooLarge => GameError::new(&content, "dungeon_too_large", &[]),
        })
    }

    /// A walk through a given cave, with all of it on the map.
    #[cfg(feature = "full-view")]
    pub fn touring(content: std::sync::Arc<Content>, seed: Seed, cave: crate::cave::Cave) -> Self {
        let geology = crate::geology::Geology::new(&content, &seed).into();
        let mut state = State::in_cave(content, seed, geology, 1, cave);
        state.practice = true;
        state.arrive();
        state.reveal(crate::content::rule::Secret::Map);
        Self::begin(state)
    }

    /// For measuring what one Artifact is worth.
    #[cfg(feature = "full-view")]
    pub fn grant(&mut self, artifact: &Id) {
        self.state.hold(artifact.clone());
    }

    /// This run as it would be now with that Artifact gone, if it is held.
    #[cfg(feature = "full-view")]
    pub fn without(&self, artifact: &Id) -> Option<Self> {
        let place = self.state.player.artifacts.iter().position(|held| held.id == *artifact)?;
        let mut run = self.clone();
        run.state.player.artifacts.remove(place);
        Some(run)
    }

    fn begin(mut state: State) -> Self {
        let events = state.take_events();
        let mut run = Self {
            state,
            log: vec![],
            story: vec![],
            profile: Profile::default(),
            edits: vec![],
            warned: None,
        };
        run.tell(&events);
        run
    }

    /// A refused action leaves the run exactly as it was.
    pub fn step(&mut self, action: &Action) -> Result<Vec<GameEvent>, GameError> {
        let events = self.state.step(action).map_err(|refusal| self.known().refusal(&refusal))?;
        Ok(self.tell(&events))
    }

    pub fn snapshot(&self) -> Snapshot {
        self.known().snapshot()
    }

    pub fn read(&self, query: &Query) -> Result<Answer, GameError> {
        let known = self.known();
        Ok(match *query {
            Query::Examine { x, y } => known.examine(crate::grid::Pos::new(x, y)),
            Query::Preview { ref action } => known.preview(action)?,
            Query::Log => Answer::Log { lines: self.log.clone() },
            Query::Journal => known.journal(),
            Query::Facts { spoilers, ref search } => {
                view::gate(&self.state, &self.profile, spoilers).facts(search.as_deref())
            }
            Query::Briefing => known.briefing(&self.log),
            Query::Vows => known.vows_answer(),
            Query::Character => known.character(),
            Query::Recipes => known.recipes(),
            Query::Recipe { ref id, ref slots } => known.recipe(id, slots)?,
            Query::House => known.house_answer(),
            Query::Blueprints { plot } => known.blueprints(plot)?,
            Query::Barter { ware, ref slots } => known.barter(ware, slots.as_deref())?,
            Query::Hire { ref slots } => known.hire(slots.as_deref())?,
        })
    }

    pub fn content(&self) -> &Content {
        &self.state.content
    }

    /// Lets the journal and the character sheet show this player's earlier runs. The rules never read it.
    pub fn set_profile(&mut self, profile: Profile) {
        self.profile = profile;
    }

    /// Writes in the profile. A slot keeps that when it next stores the run.
    pub fn write(&mut self, edit: Edit) -> Result<(), GameError> {
        self.known().check_edit(&edit)?;
        if self.profile.edit(&edit).is_ok() {
            self.edits.push(edit);
        }
        Ok(())
    }

    pub(crate) fn take_edits(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.edits)
    }

    pub fn aliases(&self) -> &std::collections::BTreeMap<String, String> {
        self.known().aliases()
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.known().setting(name)
    }

    pub fn seed(&self) -> &str {
        self.state.seed.as_str()
    }

    pub fn is_practice(&self) -> bool {
        self.state.practice
    }

    /// Once it is over.
    pub fn keepsake(&self, day: Day) -> Option<PastRun> {
        self.known().past_run(day, &self.story)
    }

    /// What this run adds to its player's profile.
    pub fn report(&self) -> RunReport {
        self.known().report()
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.state.stage, Stage::Dead(_))
    }

    /// Whether a run that was read from a save holds together.
    pub(crate) fn is_sound(&self) -> bool {
        self.state.is_sound()
    }

    fn known(&self) -> view::Known<'_> {
        view::gate(&self.state, &self.profile, Spoilers::None)
    }

    fn tell(&mut self, events: &[Event]) -> Vec<GameEvent> {
        let told = self.known().narrate(events);
        for event in &told {
            // Tapping Explore again where it has nowhere to go does not fill the log.
            if let GameEvent::Said { line } = event
                && !(matches!(events.first(), Some(Event::Halted(_)))
                    && self.log.last() == Some(line))
            {
                self.log.push(line.clone());
            }
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        let turning_points = self.known().turning_points(events);
        self.story.extend(turning_points);
        self.story.drain(..self.story.len().saturating_sub(STORY_LENGTH));
        told
    }
}
