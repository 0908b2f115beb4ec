//! Finding and clearing the camps in side branches, and taking over their cannons.

use super::{Actors, Event, Gait, Section, State, ThingKind, Who};
use crate::cave::{Camp, CampState, FORCED_BRANCH};
use crate::content::Habit;
use crate::content::rule::Trigger;
use crate::grid::Pos;

impl State {
    /// Reports each camp that the player has just found or cleared.
    pub(super) fn update_camps(&mut self) {
        for branch in 0..self.section.layout.branches.len() as u8 {
            let Some(state) = camp_state(self.actors(), branch) else { continue };
            let camp = self.section.layout.branches[usize::from(branch)].camp.clone();
            let Some(Camp { kind, .. }) = camp.filter(|camp| camp.state < state) else { continue };
            let camp = Camp { kind: kind.clone(), state };
            self.section.layout_mut().branches[usize::from(branch)].camp = Some(camp);
            if state == CampState::Cleared {
                self.emit(Event::CampCleared { kind });
                self.fire(Trigger::Clears, Who::Player, None);
                self.abandon_cannons(branch);
            } else {
                self.emit(Event::CampFound { kind });
            }
            if branch == FORCED_BRANCH {
                self.update_bounty(state);
            }
        }
    }

    /// With its crew beaten, a cannon fires no more, and is there to be used.
    fn abandon_cannons(&mut self, branch: u8) {
        if is_defended(self.actors(), branch) {
            return;
        }
        let left = self.section.living_creatures().filter(|&(index, one)| {
            one.camp == Some(branch)
                && self.actors().has_habit(Who::Creature(index), Habit::Seizable)
        });
        for index in left.map(|(index, _)| index).collect::<Vec<_>>() {
            self.disarm_cannon(index);
        }
    }

    /// Turns a cannon from a creature into a thing that can be stood on, and returns its tile.
    fn disarm_cannon(&mut self, index: usize) -> Pos {
        let body = &mut self.section.creatures[index].body;
        let at = body.at;
        body.health = 0;
        self.section.put(at, ThingKind::Cannon { shots: self.content.camps.shots });
        self.drop_key(index);
        at
    }

    /// The player walks into a cannon, and takes it over.
    pub(super) fn seize_cannon(&mut self, index: usize) {
        let at = self.disarm_cannon(index);
        self.emit(Event::Seized { at });
        if !self.actors().is_rooted(Who::Player) {
            self.relocate(Who::Player, at, Gait::Step);
        }
    }
}

impl Section {
    pub fn has_loaded_cannon(&self, at: Pos) -> bool {
        self.things_at(at).any(|thing| matches!(thing, ThingKind::Cannon { shots: 1.. }))
    }

    pub fn spend_shot(&mut self, at: Pos) {
        for thing in self.things_at_mut(at) {
            if let ThingKind::Cannon { shots } = thing {
                *shots = shots.saturating_sub(1);
            }
        }
    }
}

/// How the camp in `branch` stands now, if the player has been to it and it was not yet cleared. A
/// camp is cleared by beating its people, or by opening all its strongboxes.
fn camp_state(actors: Actors, branch: u8) -> Option<CampState> {
    let Actors { content, section, .. } = actors;
    let place = &section.layout.branches[usize::from(branch)];
    let camp = place.camp.as_ref().filter(|camp| camp.state != CampState::Cleared)?;
    let (centre, radius) = (place.camp_centre?, content.camps.kinds[&camp.kind].radius + 1);
    let is_in_camp =
        |at| section.layout.area(at).branch == Some(branch) && centre.within(radius, at);
    if camp.state != CampState::Visited && !is_in_camp(actors.here()) {
        return None;
    }
    let boxes_opened = section.things.iter().filter_map(|thing| match thing.kind {
        ThingKind::Strongbox { opened, .. } if is_in_camp(thing.at) => Some(opened),
        _ => None,
    });
    let is_robbed = boxes_opened.min() == Some(true);
    Some(if is_defended(actors, branch) && !is_robbed {
        CampState::Visited
    } else {
        CampState::Cleared
    })
}

fn is_defended(actors: Actors, branch: u8) -> bool {
    let fights_on = |who| !actors.is_unconscious(who) && !actors.has_habit(who, Habit::Seizable);
    (actors.section.living_creatures())
        .any(|(index, one)| one.camp == Some(branch) && fights_on(Who::Creature(index)))
}
