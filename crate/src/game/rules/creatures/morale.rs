//! The last of a group faints. A lone creature is a routine, so this ends the fight when its
//! decisions do, and makes it a choice whom to leave until last.

use crate::content::Habit;
use crate::game::rules::{Event, Section, State, ThingKind, Who};

/// No cave takes this many turns.
const FOR_GOOD: i32 = 99_999;

impl Section {
    /// The indexes of the hunters that count as a group, which summoned ones do not.
    pub(in crate::game::rules) fn group_of_hunters(&self) -> impl Iterator<Item = usize> {
        let hunters = self.living_creatures().filter(|(_, one)| one.is_hunting() && !one.summoned);
        hunters.map(|(index, _)| index)
    }
}

/// Call it when a group has lost a hunter. The last one neither wakes nor keeps its loot, so nothing
/// is gained by walking over to finish it.
pub fn frighten_last_hunter(state: &mut State) {
    let [last] = Vec::from_iter(state.section.group_of_hunters())[..] else { return };
    if !can_faint(state, last) {
        return;
    }
    state.actors_mut().announce(Who::Creature(last), |who| Event::LostNerve { who });
    state.knock_out(last, FOR_GOOD);
    let creature = &mut state.section.creatures[last];
    let at = creature.body.at;
    for item in creature.take_everything() {
        state.leave_near(at, ThingKind::found_item(item));
    }
    state.drop_key(last);
}

/// Call it when a group has lost a hunter, so that the faint is foretold.
pub fn warn_of_last_two(state: &mut State) {
    let group = Vec::from_iter(state.section.group_of_hunters());
    if group.len() == 2 && group.iter().all(|&index| can_faint(state, index)) {
        state.emit(Event::TwoLeft);
    }
}

/// A cannon with no crew falls silent instead.
fn can_faint(state: &State, index: usize) -> bool {
    let actors = state.actors();
    !actors.monster(index).is_guardian() && !actors.has_habit(Who::Creature(index), Habit::Seizable)
}
