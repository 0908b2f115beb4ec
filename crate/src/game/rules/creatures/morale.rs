//! The last of a group faints. A lone creature is a routine, so this ends the fight when its
//! decisions do, and makes it a choice whom to leave until last.

use crate::content::Habit;
use crate::game::rules::{Event, Section, State, Who};

impl Section {
    /// The indexes of the hunters that count as a group, which summoned ones do not.
    pub(in crate::game::rules) fn group_of_hunters(&self) -> impl Iterator<Item = usize> {
        let hunters = self.living_creatures().filter(|(_, one)| one.is_hunting() && !one.summoned);
        hunters.map(|(index, _)| index)
    }
}

/// Call it when a group has lost a hunter.
pub fn frighten_last_hunter(state: &mut State) {
    let [last] = Vec::from_iter(state.section.group_of_hunters())[..] else { return };
    let (actors, who) = (state.actors(), Who::Creature(last));
    // A cannon with no crew falls silent instead.
    if !actors.monster(last).is_guardian() && !actors.has_habit(who, Habit::Seizable) {
        state.actors_mut().announce(who, |who| Event::LostNerve { who });
        state.knock_out(last);
    }
}
