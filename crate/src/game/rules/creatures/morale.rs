//! The last of a group is shaken. A lone creature is a routine, so this ends the fight soon after
//! its decisions do, and makes it a choice whom to leave until last.

use crate::game::rules::{Section, State, Who};

impl Section {
    /// The indexes of the hunters that count as a group, which summoned ones do not.
    pub(in crate::game::rules) fn group_of_hunters(&self) -> impl Iterator<Item = usize> {
        let hunters = self.living_creatures().filter(|(_, one)| one.is_hunting() && !one.summoned);
        hunters.map(|(index, _)| index)
    }
}

impl State {
    /// Call it when a group has lost a hunter.
    pub(in crate::game::rules) fn shake_last_hunter(&mut self) {
        let [last] = Vec::from_iter(self.section.group_of_hunters())[..] else { return };
        if !self.actors().monster(last).is_guardian() {
            let content = self.content.clone();
            let tuning = &content.tuning.creatures;
            self.actors_mut().afflict(Who::Creature(last), &tuning.shaken, tuning.shaken_turns);
        }
    }
}
