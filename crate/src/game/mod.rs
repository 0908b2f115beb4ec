//! A run as the rest of the program sees it. Actions go in to the `rules`, and only what the `view`
//! lets the player know comes out.

pub mod designer;
mod replacing;
mod rules;
mod view;

#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;

use crate::profile::{Day, Edit, PastRun};
use serde::{Deserialize, Serialize};

pub use rules::{Action, Order, RunSetup, STEADY};
pub use view::*;

use crate::cave::drawn_floor::MOST_FLOORS;
use crate::content::Content;
use crate::dice::Seed;
use crate::profile::{Profile, RunReport};
use crate::sheet::Floor;
use rules::{DungeonError, Event, Refusal, RunPhase, State};

/// The log keeps this many lines.
const LOG_LENGTH: usize = 100;
/// The story keeps this many of its latest lines.
const STORY_LENGTH: usize = 80;

/// One game, from the first cave to death or victory. Its serialised form is only for saving.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    state: State,
    log: Vec<Line>,
    /// The run's turning points, which go into the history when it ends.
    story: Vec<String>,
    #[serde(skip)]
    profile: Profile,
    /// The edits made to the profile since a save slot last stored it.
    #[serde(skip)]
    edits: Vec<Edit>,
    /// The action that text mode has just warned of. Typing it again confirms it.
    #[serde(skip)]
    pub(crate) pending_confirmation: Option<Action>,
}

impl Run {
    /// A run that starts deeper than depth 1 is a practice run.
    pub fn new(seed: Seed, depth: u32) -> Result<Self, GameError> {
        Self::start(seed, &RunSetup { depth, ..RunSetup::default() })
    }

    /// The caller must check that the player has earned the vows and the origin, because the rules read no
    /// profile.
    pub fn start(seed: Seed, setup: &RunSetup) -> Result<Self, GameError> {
        let content = Content::builtin();
        if let Some(id) = setup.vows.iter().find(|&id| !content.vows.contains_key(id)) {
            let name: String = id.chars().take(40).collect();
            return Err(GameError::new(&content, "bad_vow", &[("name", &name)]));
        }
        if let Some(id) = setup.origin.as_ref().filter(|&id| !content.origins.contains_key(id)) {
            let name: String = id.chars().take(40).collect();
            let known: Vec<String> = content.origins.keys().map(|id| id.to_string()).collect();
            return Err(GameError::new(
                &content,
                "bad_origin",
                &[("name", &name), ("known", &content.list(&known))],
            ));
        }
        if setup.short && setup.depth != 1 {
            return Err(GameError::new(&content, "short_from_the_top", &[]));
        }
        if !(1..=content.last_depth()).contains(&setup.depth) {
            return Err(GameError::bad_depth());
        }
        Ok(Self::begin(State::new(content, seed, setup)))
    }

    /// Starts a practice run through drawn floors, which is won at the last one's exit.
    pub fn in_dungeon(seed: Seed, floors: &[Floor]) -> Result<Self, GameError> {
        let content = Content::builtin();
        if !(1..=MOST_FLOORS).contains(&floors.len()) {
            return Err(GameError::new(&content, "dungeon_size", &[("most", &MOST_FLOORS)]));
        }
        let state = State::in_dungeon(content.clone(), seed, floors);
        state.map(Self::begin).map_err(|fault| match fault {
            DungeonError::Floor(index, problem) => GameError::new(
                &content,
                "bad_dungeon",
                &[("floor", &(index + 1)), ("why", &problem.sentence(&content))],
            ),
            DungeonError::TooLarge => GameError::new(&content, "dungeon_too_large", &[]),
        })
    }

    /// Starts a practice run in a given cave, with all of it on the map.
    pub fn touring(content: std::sync::Arc<Content>, seed: Seed, cave: crate::cave::Cave) -> Self {
        let geology = crate::geology::Geology::new(&content, &seed).into();
        let mut state = State::in_cave(content, seed, geology, 1, cave);
        state.practice = true;
        state.arrive();
        state.reveal(crate::content::rule::Secret::Map);
        Self::begin(state)
    }

    /// Gives the player an Artifact, so that a bot can measure what it is worth.
    pub fn grant(&mut self, artifact: &crate::content::Id) {
        self.state.artifacts.add(artifact.clone(), self.state.depth);
    }

    /// Returns a copy of this run without an Artifact, or `None` if the player does not hold it.
    pub fn without(&self, artifact: &crate::content::Id) -> Option<Self> {
        let place = self.state.artifacts.held().iter().position(|held| held.id == *artifact)?;
        let mut run = self.clone();
        run.state.artifacts.remove(place);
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
            pending_confirmation: None,
        };
        run.record(&events);
        run
    }

    /// A refused action leaves the run exactly as it was.
    pub fn step(&mut self, action: &Action) -> Result<Vec<GameEvent>, GameError> {
        let events = self
            .state
            .step(action)
            .map_err(|refusal| view::refusal_error(&self.known(), &refusal))?;
        Ok(self.record(&events))
    }

    pub fn snapshot(&self) -> Snapshot {
        view::snapshot(&self.known())
    }

    pub fn read(&self, query: &Query) -> Result<Answer, GameError> {
        let known = view::gate(&self.state, &self.profile, query.spoilers());
        view::answer(&known, query, &self.log)
            .map_err(|refusal| view::refusal_error(&known, &refusal))
    }

    pub fn content(&self) -> &Content {
        &self.state.content
    }

    /// Lets the journal and the character sheet show this player's earlier runs. The rules never
    /// read it.
    pub fn set_profile(&mut self, profile: Profile) {
        self.profile = profile;
    }

    /// Edits the profile. A save slot keeps the edit when it next stores the run.
    pub fn write(&mut self, edit: Edit) -> Result<(), GameError> {
        view::check_edit(self.content(), self.known().profile, &edit)?;
        if self.profile.edit(&edit).is_ok() {
            self.edits.push(edit);
        }
        Ok(())
    }

    pub(crate) fn take_edits(&mut self) -> Vec<Edit> {
        std::mem::take(&mut self.edits)
    }

    pub fn aliases(&self) -> &std::collections::BTreeMap<String, String> {
        self.known().profile.aliases()
    }

    pub fn setting(&self, name: &str) -> Option<&str> {
        self.known().profile.setting(name)
    }

    pub fn seed(&self) -> &str {
        self.state.seed.as_str()
    }

    /// Whether this is the run that its seed gives when nothing is chosen but the setting and vows.
    pub(crate) fn is_as_seeded(&self) -> bool {
        let State { content, seed, origin, route, .. } = &self.state;
        !route.short && origin == rules::origin_of_seed(content, seed)
    }

    pub fn is_practice(&self) -> bool {
        self.state.practice
    }

    /// Returns the history's entry for this run, or `None` while it is still going.
    pub fn history_entry(&self, day: Day) -> Option<PastRun> {
        view::past_run(&self.known(), day, &self.story)
    }

    /// Returns what this run adds to its player's profile.
    pub fn report(&self) -> RunReport {
        self.known().profile.report()
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.state.phase, RunPhase::Dead(_))
    }

    /// Checks that a run that was read from a save is consistent.
    pub(crate) fn is_valid(&self) -> bool {
        self.state.is_valid()
    }

    /// Returns whether the player's tile has nothing to pick up, as against things that do not fit.
    pub(crate) fn has_nothing_to_take(&self) -> bool {
        self.known().planner.plan(&Action::Take) == Err(Refusal::NothingHere)
    }

    fn known(&self) -> view::Known<'_> {
        view::gate(&self.state, &self.profile, Spoilers::None)
    }

    /// Narrates the rules' events, and adds them to the log and the story.
    fn record(&mut self, events: &[Event]) -> Vec<GameEvent> {
        let told = view::narrate(&self.known(), events);
        for event in &told {
            // Tapping Explore again where it has nowhere to go does not fill the log.
            if let GameEvent::Said { line } = event
                && !(matches!(events.first(), Some(Event::Stopped(_)))
                    && self.log.last() == Some(line))
            {
                self.log.push(line.clone());
            }
        }
        self.log.drain(..self.log.len().saturating_sub(LOG_LENGTH));
        let turning_points = view::story_lines(&self.known(), events);
        self.story.extend(turning_points);
        self.story.drain(..self.story.len().saturating_sub(STORY_LENGTH));
        told
    }
}
