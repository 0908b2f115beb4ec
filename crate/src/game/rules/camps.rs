//! Finding and clearing camps, and their cannons.

use super::{Event, Gait, State, What, Who};
use crate::cave::{CampState, FORCED_BRANCH};
use crate::content::Habit;
use crate::content::rule::Trigger;

impl State {
    pub fn tend_camps(&mut self) {
        for branch in 0..self.section.layout.branches.len() as u8 {
            let Some(state) = self.camp_state(branch) else { continue };
            let Some(camp) = self.section.layout.branches[usize::from(branch)]
                .camp
                .as_mut()
                .filter(|camp| camp.state < state)
            else {
                continue;
            };
            camp.state = state;
            let kind = camp.kind.clone();
            if state == CampState::Cleared {
                self.emit(Event::CampCleared { kind });
                self.fire(Trigger::Clears, Who::Player, None);
            } else {
                self.emit(Event::CampFound { kind });
            }
            if branch == FORCED_BRANCH {
                self.note_bounty(state);
            }
        }
    }

    /// A camp is cleared by beating its people, or by opening all its strongboxes.
    fn camp_state(&self, branch: u8) -> Option<CampState> {
        let layout = &self.section.layout;
        let plan = &layout.branches[usize::from(branch)];
        let (camp, centre) = plan
            .camp
            .as_ref()
            .filter(|camp| camp.state != CampState::Cleared)
            .zip(plan.camp_centre)?;
        let is_in_camp = |at| {
            layout.area(at).branch == Some(branch)
                && centre.within(self.content.camps.kinds[&camp.kind].radius + 1, at)
        };
        let fights_on = |who| !self.is_unconscious(who) && !self.has_habit(who, Habit::Seizable);
        let is_held = self
            .living_creatures()
            .any(|(index, one)| one.camp == Some(branch) && fights_on(Who::Creature(index)));
        let boxes = self.section.things.iter().filter(|thing| is_in_camp(thing.at));
        let is_robbed = boxes
            .filter_map(|thing| {
                if let What::Strongbox { opened, .. } = thing.what { Some(opened) } else { None }
            })
            .min();
        match camp.state == CampState::Visited || is_in_camp(self.here()) {
            true if !is_held || is_robbed == Some(true) => Some(CampState::Cleared),
            true => Some(CampState::Visited),
            false => None,
        }
    }

    pub fn seize(&mut self, index: usize) {
        let body = &mut self.section.creatures[index].body;
        let at = body.at;
        body.health = 0;
        self.section.put(at, What::Cannon { shots: self.content.camps.shots });
        self.emit(Event::Seized { at });
        self.drop_key(index);
        if !self.is_rooted(Who::Player) {
            self.relocate(Who::Player, at, Gait::Step);
        }
    }

    pub fn has_a_shot(&self) -> bool {
        self.section.things_at(self.here()).any(|what| matches!(what, What::Cannon { shots: 1.. }))
    }

    pub fn spend_shot(&mut self) {
        let here = self.here();
        for thing in self.section.things.iter_mut().filter(|thing| thing.at == here) {
            if let What::Cannon { shots } = &mut thing.what {
                *shots = shots.saturating_sub(1);
            }
        }
        self.make_noise(here, self.content.camps.shot_noise);
    }
}
