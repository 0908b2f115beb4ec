//! The way into the rules.

use super::turn::Turn;
use super::{Action, Event, Refusal, State, auto_repeat};

impl State {
    /// Plans and plays one action, and returns all that happened. A refusal changes nothing.
    pub fn step(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let plan = self.plan(action)?;
        let (from, ground_seen) = (self.here(), self.sightings.ground_seen);
        Turn::new(&plan.action, self).play(self);
        let found_ground = self.sightings.ground_seen > ground_seen;
        if let Some(go_on) = auto_repeat::should_repeat(self, action, &plan, from, found_ground) {
            self.emit(Event::Progress { go_on });
        }
        Ok(self.take_events())
    }
}
